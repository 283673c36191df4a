import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.game import PASSWORD, Game
from tests.browser.openverse import StandIn
from tests.browser.own_table import OwnTable
from tests.browser.profiles import Profiles
from tests.browser.visitor import Visitor
from tests.support.server import TIMEOUT_S, LiveServer

# The first is the same engine without the browser around it, and needs half the CPU.
PROGRAMS = ("chromium-headless-shell", "chromium")

FLAGS = [
    "--no-proxy-server",
    # A camera and a microphone that need no leave, and calls over loopback.
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    "--allow-loopback-in-peer-connection",
    "--disable-features=WebRtcHideLocalIpsWithMdns",
]


def find_chromium():
    installed = filter(None, map(shutil.which, PROGRAMS))
    return os.environ.get("POOL_CHROMIUM") or next(installed, None)


@pytest.fixture(scope="package")
def chromium():
    """Closed with this package, since Playwright's event loop would upset the other tests."""
    if not (program := find_chromium()):
        pytest.skip("Chromium is not on PATH, and POOL_CHROMIUM does not name it.")
    expect.set_options(timeout=1000 * TIMEOUT_S)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture(scope="package")
def openverse():
    with StandIn() as stand_in:
        yield stand_in


@pytest.fixture(scope="package")
def shared_game(chromium, openverse, tmp_path_factory):
    """A server of these tests' own, which they may kill."""
    with LiveServer(
        tmp_path_factory.mktemp("browser-site"), POOL_RADIO_API=openverse.api
    ) as server:
        yield Game(server)


@pytest.fixture(scope="package")
def profiles(chromium, shared_game):
    return Profiles(chromium, shared_game.server.url)


@pytest.fixture(scope="package")
def logins(profiles, shared_game):
    """Each regular's cookies. They log in once, since logins are rate limited."""
    cookies = {}
    for name in shared_game.tokens:
        with profiles.wiped() as context:
            visitor = Visitor(context, shared_game.server)
            visitor.fill_in("/accounts/login/", username=name, password=PASSWORD)
            cookies[name] = context.cookies()
    return cookies


@pytest.fixture
def game(shared_game):
    with shared_game.in_play():
        yield shared_game


@pytest.fixture
def visit(profiles, game, logins):
    """Opens a browser, as a regular if one is named. Any error in its console fails the test."""
    visitors = []

    def open_browser(name=None, size=(1280, 720), fresh=False, **options):
        context = loans.enter_context((profiles.fresh if fresh else profiles.wiped)(**options))
        context.add_cookies(logins.get(name, []))
        visitors.append(Visitor(context, game.server))
        visitors[-1].page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        return visitors[-1]

    with ExitStack() as loans:
        yield open_browser
    assert [complaint for visitor in visitors for complaint in visitor.complaints] == []


@pytest.fixture
def ann(game, visit):
    """At her desk, with a full rack and ball in hand."""
    game.rack_up()
    visitor = visit("ann")
    visitor.go_to(game.table)
    visitor.await_turn()
    return visitor


@pytest.fixture
def timeless(visit):
    """Ann, whose pages' clocks move only when the test moves them. A context never forgets that."""
    visitor = visit("ann", fresh=True)
    visitor.page.clock.install(time=0)
    visitor.page.clock.pause_at(3600)
    return visitor


@pytest.fixture
def phone(visit):
    return visit("ann", size=(390, 844), has_touch=True, is_mobile=True, device_scale_factor=2)


@pytest.fixture
def small_phone(visit):
    """The tightest fit, and the cheapest to draw."""
    return visit("ann", size=(360, 640), has_touch=True, is_mobile=True)


@pytest.fixture
def own_table(game):
    """Makes a table of Ann's own, which everybody leaves afterwards. Aims there are exact."""
    tables = []

    def make(key, mode="hotseat", snap=False, **fields):
        tables.append(OwnTable(game, game=key, mode=mode, snap=snap, **fields))
        return tables[-1]

    yield make
    for table in tables:
        for token in game.tokens.values():
            game.server.call(token, table.id, "leave_table")
