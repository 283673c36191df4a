from datetime import date, timedelta

import pytest
from django.db import IntegrityError, transaction

from accounts import players
from accounts.wallet import ledger, statement, top_up
from accounts.wallet.audit import ledger_faults
from accounts.wallet.models import Account, Transfer

pytestmark = pytest.mark.django_db
TODAY = date(2030, 1, 1)


def wallet(name, balance):
    return players.register(name, None, balance=balance).wallet_id


def pay(key, source, target, amount):
    return ledger.transfer(
        key, source=source, target=target, amount=amount, reason=Transfer.Reason.STAKE
    )


def test_a_transfer_takes_and_gives_the_same_amount():
    a, b = wallet("a", 100), wallet("b", 5)
    pay("k", a, b, 30)
    assert (ledger.balance_of(a), ledger.balance_of(b)) == (70, 35)
    assert ledger.balance_of(ledger.mint_id()) == -105
    assert not list(ledger_faults())


def test_a_key_pays_once():
    a, b = wallet("a", 100), wallet("b", 0)
    assert pay("k", a, b, 100) == pay("k", a, b, 100)
    assert ledger.balance_of(b) == 100


def test_a_key_cannot_be_used_for_another_transfer():
    a, b = wallet("a", 100), wallet("b", 0)
    pay("k", a, b, 10)
    with pytest.raises(ledger.KeyReused):
        pay("k", a, b, 11)


def test_an_overdraft_is_refused():
    a, b = wallet("a", 10), wallet("b", 0)
    with pytest.raises(ledger.NotEnoughCoins, match="10, which is less than 11"):
        pay("k", a, b, 11)
    assert ledger.balance_of(a) == 10


@pytest.mark.parametrize("kind", [Account.Kind.WALLET, Account.Kind.ESCROW])
def test_the_database_refuses_a_negative_balance(kind):
    account = ledger.open_account(kind)
    with pytest.raises(IntegrityError), transaction.atomic():
        Account.objects.filter(pk=account.pk).update(balance=-1)


@pytest.mark.parametrize("amount", [0, -5])
def test_the_database_refuses_an_amount_that_is_not_positive(amount):
    a, b = wallet("a", 10), wallet("b", 10)
    with pytest.raises(IntegrityError):
        pay("k", a, b, amount)
    assert (ledger.balance_of(a), ledger.balance_of(b)) == (10, 10)


def test_the_audit_finds_an_edited_balance():
    a = wallet("a", 10)
    Account.objects.filter(pk=a).update(balance=11)
    assert list(ledger_faults()) == [
        f"Account {a} (wallet) holds 11, but its history gives 10.",
        "The balances sum to 1, not zero.",
    ]


def test_the_audit_finds_an_edited_transfer():
    wallet("a", 10)
    Transfer.objects.update(amount=9)
    assert "but its history gives 9" in " ".join(ledger_faults())


def test_the_statement_shows_each_change_and_the_balance_after_it():
    a, b = wallet("a", 100), wallet("b", 100)
    pay("1", a, b, 30)
    pay("2", b, a, 5)
    assert [(line.change, line.balance) for line in statement.lines(a)] == [
        (5, 75),
        (-30, 70),
        (100, 100),
    ]


def test_a_broke_player_is_topped_up_once_a_day():
    a, b = wallet("a", 49), wallet("b", 0)
    top_up.claim(a, TODAY)
    assert ledger.balance_of(a) == 149
    pay("lost", a, b, 149)
    with pytest.raises(top_up.NoTopUp, match="today's"):
        top_up.claim(a, TODAY)
    top_up.claim(a, TODAY + timedelta(days=1))
    assert ledger.balance_of(a) == 100


def test_a_player_who_can_play_gets_no_top_up():
    with pytest.raises(top_up.NoTopUp, match="under 50"):
        top_up.claim(wallet("a", 50), TODAY)


def test_coins_at_stake_count_against_the_top_up():
    a, escrow = wallet("a", 60), ledger.open_account(Account.Kind.ESCROW).pk
    pay("stake", a, escrow, 60)
    assert not top_up.is_broke(a)
    pay("payout", escrow, wallet("b", 0), 60)
    assert top_up.is_broke(a)
