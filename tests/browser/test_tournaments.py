import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.tournament_bots import Bots, add_bots
from tests.hall import wait_for

NAMES = [f"cup_bot{number}" for number in range(1, 9)]


@pytest.fixture(scope="module")
def tokens(regulars):
    return add_bots(regulars.hall, NAMES)


def test_eight_bots_play_a_tournament_to_its_champion_through_a_restart(regulars, visit, tokens):
    hall, host = regulars.hall, tokens[NAMES[0]]
    terms = {"game": "9-ball", "race_to": 1, "fee": 25, "allows_bots": True}
    cup = hall.api(host, "tournaments/", {"name": "Bot Open", **terms})[1]["id"]
    watcher = visit()
    watcher.expect_outage()
    page = watcher.page
    page.goto(f"{hall.url}/tournaments/{cup}/")
    for token in tokens.values():
        assert hall.api(token, f"tournaments/{cup}/enter", {})[0] == 200
    assert hall.api(host, f"tournaments/{cup}/start", {})[0] == 200

    def states():
        return [it["state"] for it in hall.api(host, f"tournaments/{cup}/")[1]["bracket"]]

    with Bots(hall, tokens, cup).playing() as bots:
        expect(page.get_by_role("link", name="Live · Watch")).to_have_count(4)
        bots.may_shoot.set()
        wait_for(lambda: "won" in states(), "the first result", timeout=120)
        hall.kill()
        hall.start()
        wait_for(lambda: states()[-1] == "won", "the final", timeout=300)

    finished = hall.api(host, f"tournaments/{cup}/")[1]
    expect(watcher.part("headline")).to_have_text(f"{finished['champion']} is the champion")
    expect(page.locator(".fixture[data-state=won]")).to_have_count(7)
    expect(watcher.part("standings").locator(".coins")).to_have_text(["100", "60", "20", "20"])
    assert hall.api(tokens[finished["champion"]], f"tournaments/{cup}/")[1]["me"]["balance"] == 575

    page.locator(".fixture").last.click()
    watcher.button("Continue as a guest").click()
    expect(page).to_have_url(f"{hall.url}/matches/{finished['bracket'][-1]['match']}/analysis/")
    expect(page.locator("h1")).to_contain_text(finished["champion"])


def test_a_player_makes_a_tournament_and_is_called_to_her_seat(regulars, visit, tokens):
    hall, zone = regulars.hall, "Asia/Kathmandu"
    ann = visit("ann", size=(360, 640), timezone_id=zone)
    page = ann.page
    start = (datetime.now(UTC) + timedelta(days=1)).replace(second=0, microsecond=0)
    page.goto(f"{hall.url}/tournaments/new/")
    page.get_by_label("Name").fill("Ann's Cup")
    page.get_by_label("Starts").fill(f"{start.astimezone(ZoneInfo(zone)):%Y-%m-%dT%H:%M}")
    page.get_by_label("Bots may enter").check()
    ann.button("Create").click()
    ann.button("Enter").click()
    path = page.url.removeprefix(f"{hall.url}/")
    assert hall.api(regulars.tokens["ann"], path)[1]["starts_at"] == start.isoformat()

    ann.button("Start early").click()
    ann.button("Open check-in").click()
    ann.part("summons-answer").click()
    expect(ann.part("headline")).to_have_text("You are checked in")
    for name in NAMES[:3]:
        hall.api(tokens[name], f"{path}enter", {})
    page.goto(hall.url)
    hall.api(regulars.tokens["ann"], f"{path}start", {})
    expect(ann.part("summons-title")).to_have_text("Your match is ready")
    ann.button("Take your seat").click()
    expect(page).to_have_url(re.compile(r"/tables/\d+/$"))
    for name in NAMES[:3]:
        hall.api(tokens[name], f"{path}sit", {})
    ann.table = int(page.url.split("/")[-2])
    wait_for(lambda: ann.snapshot()["phase"] == "playing", "the match to start")

    page.goto(f"{hall.url}/{path}")
    ann.button("Call off").click()
    ann.button("Call it off").click()
    expect(ann.part("headline")).to_have_text("Cancelled")
    expect(ann.part("summons-title")).to_be_hidden()
