from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from game.play.models import Table

pytestmark = pytest.mark.django_db


def test_the_last_line_is_the_tables_id():
    printed = StringIO()
    call_command("add_table", "--game", "Club-8", "--stake", "70", stdout=printed)
    table = Table.objects.get(pk=int(printed.getvalue().splitlines()[-1]))
    assert (table.game, table.stake, table.min_balance, table.move_time) == ("club-8", 70, 70, 30)


@pytest.mark.parametrize(
    ("args", "complaint"),
    [
        ("--game chess", "invalid choice"),
        ("--stake 0", "must be from 1"),
        ("--move-time 4", "must be from 5 to 300"),
        ("--cloth green", "--cloth: Give a colour"),
        ("--ball-size 45", "must be from 18 to 44"),
        ("--stake 10 --min-balance 9", "at least the stake"),
    ],
)
def test_bad_arguments_are_named(args, complaint):
    with pytest.raises(CommandError, match=complaint):
        call_command("add_table", *args.split())
    assert not Table.objects.exists()
