import re

import pytest

from tests.browser.game import Game
from tests.hall import Hall
from tests.other_browsers import browsers
from tests.other_browsers.player import Player


@pytest.fixture(scope="module")
def display():
    with browsers.virtual_screen() as name:
        yield name


@pytest.fixture(scope="module")
def regulars(display, tmp_path_factory):
    with Hall(tmp_path_factory.mktemp("hall")) as hall:
        yield Game(hall)


@pytest.fixture
def game(regulars):
    with regulars.in_play():
        yield regulars


@pytest.fixture(scope="module", params=[browsers.webkit, browsers.firefox])
def browser(request, display, tmp_path_factory):
    """The driver, and a file that follows what the browser's console says."""
    folder = tmp_path_factory.mktemp("browser")
    path = folder / "console.log"
    with (
        path.open("a") as log,
        path.open(errors="replace") as console,
        request.param(display, folder, log) as driver,
    ):
        yield driver, console


@pytest.fixture
def player(browser, display, game, request):
    """A newcomer. An uncaught error in their console fails the test."""
    driver, console = browser
    newcomer = Player(driver, game.hall, display)
    newcomer.open("/accounts/login/")
    driver.delete_all_cookies()
    newcomer.evaluate("() => localStorage.clear()")
    console.read()
    yield newcomer
    newcomer.photograph(request.node.originalname)
    errors = re.compile(r"CONSOLE .*ERROR|JavaScript error: http")
    assert list(filter(errors.search, console)) == []
