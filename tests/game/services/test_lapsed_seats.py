from game.models import Seat
from game.services import personal_data
from tests.house import glance


def test_deleting_an_account_frees_a_seat_that_has_lapsed_and_not_been_swept(ann):
    ann.make(game="9-ball", mode="room")
    Seat.objects.update(seen_at=0)
    personal_data.delete_account(ann.player)
    assert glance(ann.table)["seats"] == [None, None]
