"""The `tables` and `players` commands."""

import json
import shlex
from io import StringIO

import pytest
from django.contrib.auth import authenticate
from django.core.management import CommandError, call_command

from accounts import tokens
from game.play.models import Table
from game.play.models.admin_log import HouseAction
from game.play.services import house_tables
from tests.support.fixtures import glance

pytestmark = pytest.mark.django_db(transaction=True)


def run(line):
    printed = StringIO()
    call_command(*shlex.split(line), stdout=printed)
    return printed.getvalue()


def rows(line):
    return [json.loads(row) for row in run(f"{line} --json").splitlines()]


def test_tables_are_listed(pair, table):
    house_tables.add_table(name="[red]Back room")
    assert rows("tables list")[0]["players"] == ["ann", "bob"]
    assert "[red]Back room" in run("tables list")


def test_a_table_is_edited_in_the_words_that_people_type(table):
    options = "--stake 1,000 --min-balance '2 000' --cloth 0A5 --size 8FT --no-pot-chance"
    run(f"tables edit {table.pk} {options}")
    seen = glance(table)
    config = seen["config"]
    assert (seen["stake"], config["min_balance"], config["cloth"]) == (1000, 2000, "#00aa55")
    assert (config["table"], config["pot_chance"], seen["time_limit"]) == ("8ft", False, 30)


def test_the_minimum_balance_rises_with_the_stake(table):
    run(f"tables edit {table.pk} --stake 100")
    assert glance(table)["config"]["min_balance"] == 100


def test_a_table_is_locked_closed_opened_and_deleted(pair, table):
    for verb, access in [("lock", "locked"), ("close", "closed"), ("open", "open")]:
        assert run(f"tables {verb} {table.pk}") == f"{table.name} is {access}.\n"
        assert glance(table)["access"] == access
    assert [visitor.balance for visitor in pair] == [1000, 1000]
    run(f"tables delete {table.pk}")
    assert not Table.objects.exists()


def test_a_player_is_ranked_paid_banned_and_unbanned(ann, bob):
    run("players rank ANN VIP")
    assert run("players coins ann -300 --reason 'A fine'") == "ann now has 700 coins.\n"
    run("players ban ann")
    [row] = rows("players list AN")
    assert (row["rank"], row["balance"], row["banned"]) == ("vip", 700, True)
    run("players unban ann")
    assert not rows("players list")[0]["banned"]
    assert HouseAction.objects.filter(player=ann.id, admin=None).count() == 4


def test_a_new_password_and_a_new_token_are_the_last_line(ann):
    password = run("players reset-password ann").splitlines()[-1]
    assert authenticate(username="ann", password=password) == ann.player
    token = run("players token ann").splitlines()[-1]
    assert tokens.from_header(f"Token {token}").player == ann.player


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("tables close 999999", "no table 999999"),
        ("tables edit {table}", "Name a setting"),
        ("tables edit {table} --min-balance 49", "at least the stake"),
        ("tables edit {table} --stake 1,5", "not a whole number"),
        ("tables edit {table} --name ''", "--name"),
        ("players ban nobody", "no player called nobody"),
        ("players rank ann king", "invalid choice"),
        ("players coins ann 5", "--reason"),
        ("players coins ann 5 --reason ' '", "Give a reason"),
        ("players coins ann -5000 --reason x", "less than 5,000"),
    ],
)
def test_a_bad_request_is_named_and_changes_nothing(ann, table, line, complaint):
    before = HouseAction.objects.count(), glance(table), ann.balance
    with pytest.raises(CommandError, match=complaint):
        run(line.format(table=table.pk))
    assert (HouseAction.objects.count(), glance(table), ann.balance) == before


def test_exit_codes_and_help(server):
    lines = ["players list", "players ban nobody", "players ban", "tables edit --help"]
    done = [server.run(*line.split()) for line in lines]
    assert [process.returncode for process in done] == [0, 1, 2, 0]
    assert "5–300 seconds" in done[-1].stdout
