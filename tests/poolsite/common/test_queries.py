import pytest

from accounts import players
from accounts.models import Account, Player
from poolsite.common import queries

pytestmark = pytest.mark.django_db


def test_a_read_gives_what_the_orm_gives():
    ann = players.register("ann", None)
    read = queries.Read(lambda pk, name: Player.objects.filter(pk=pk, username=name), -1, "name")
    found = read.instance(ann.pk, "ann")
    assert (found.date_joined, found.preferences, found.is_active) == (ann.date_joined, {}, True)
    assert read.instance(ann.pk, "name") is read.instance(10**30, "ann") is None


@pytest.mark.parametrize("count", [0, 1, 2, 50, 51, 101])
def test_a_read_of_many_gives_each_row_once(count):
    wallets = Account.objects.bulk_create(Account(kind=Account.Kind.WALLET) for _ in range(110))
    wanted = [wallet.pk for wallet in wallets[:count]]
    read = queries.ReadMany(lambda ids: Account.objects.filter(pk__in=ids).values_list("pk"))
    assert sorted(pk for [pk] in read.rows(wanted * 2)) == wanted


def test_an_update_stores_only_the_fields_named():
    ann = players.register("ann", None)
    ann.preferences, ann.rank = {"sensitivity": 0.1 + 0.2, "guide": None}, "gold"
    queries.update(ann, ("preferences",))
    stored = Player.objects.get(pk=ann.pk)
    assert (stored.preferences, stored.rank) == (ann.preferences, "normal")
