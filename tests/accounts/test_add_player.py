from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from accounts import tokens
from accounts.models import ApiToken, Player

pytestmark = pytest.mark.django_db


def add_player(*args):
    printed = StringIO()
    call_command("add_player", *args, stdout=printed)
    return printed.getvalue().splitlines()[-1]


def test_the_last_line_is_a_token_that_is_not_stored():
    token = add_player("ann")
    player = tokens.from_header(f"Token {token}").player
    assert (player.username, player.wallet.balance, player.is_staff) == ("ann", 1000, False)
    assert not player.has_usable_password()
    assert token not in str(list(ApiToken.objects.values()))


def test_options():
    add_player("root", "--balance", "0", "--admin", "--password", "pw")
    player = Player.objects.get()
    assert (player.wallet.balance, player.is_superuser) == (0, True)
    assert player.check_password("pw")


@pytest.mark.parametrize(
    ("args", "complaint"),
    [
        (["ANN"], "is taken"),
        (["a b"], "Use letters"),
        (["bob", "--balance=-1"], "must be from 0"),
        (["bob", "--balance", "1.5"], "not a whole number"),
    ],
)
def test_bad_arguments_are_named(args, complaint):
    add_player("ann")
    with pytest.raises(CommandError, match=complaint):
        add_player(*args)
    assert Player.objects.count() == 1


def test_djangos_createsuperuser_gives_a_wallet():
    call_command("createsuperuser", "--username", "Root", "--noinput", stdout=StringIO())
    assert Player.objects.get_by_natural_key("root").wallet.balance == 0
