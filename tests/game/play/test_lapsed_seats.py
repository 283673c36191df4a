from accounts.personal_data import services as personal_data_services
from game.play.models import Seat
from tests.support.fixtures import glance


def test_deleting_an_account_frees_a_seat_that_has_lapsed_and_not_been_swept(ann):
    ann.make(game="9-ball", mode="room")
    Seat.objects.update(seen_at=0)
    personal_data_services.delete_account(ann.player)
    assert glance(ann.table)["seats"] == [None, None]
