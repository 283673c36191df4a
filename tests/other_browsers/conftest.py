import pytest

from tests.browser.game import Game
from tests.other_browsers import browsers
from tests.other_browsers.player import Player
from tests.support.server import LiveServer


@pytest.fixture(scope="module")
def display():
    with browsers.virtual_screen() as name:
        yield name


@pytest.fixture(scope="module")
def shared_game(display, tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("site")) as server:
        yield Game(server)


@pytest.fixture
def game(shared_game):
    with shared_game.in_play():
        yield shared_game


@pytest.fixture(scope="module", params=[browsers.webkit, browsers.firefox])
def browser(request, display, tmp_path_factory):
    with request.param(display, tmp_path_factory.mktemp("browser")) as driver:
        yield driver


@pytest.fixture
def player(browser, display, game, request):
    """A newcomer. An uncaught error in one of their pages fails the test."""
    newcomer = Player(browser, game.server, display)
    newcomer.open("/accounts/login/")
    browser.delete_all_cookies()
    newcomer.evaluate("() => { localStorage.clear(); sessionStorage.clear(); }")
    yield newcomer
    newcomer.photograph(request.node.originalname)
    assert newcomer.errors() == []
