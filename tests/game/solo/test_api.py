"""Playing alone over HTTP, held to the schema, with the audit after each test."""

import json
from dataclasses import asdict
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from accounts.models import Player
from accounts.personal_data import services as personal_data_services
from adminpanel import figures
from game.jobs import clock, today
from game.play import jobs as play_jobs
from game.play.models import LogEntry, Match, Seat, Table
from game.play.services import own_tables, presence, states
from game.replays.audit import matches
from game.rules import rule_set
from game.solo.logic import upgrades
from game.solo.logic.shots import catalogue
from game.solo.logic.shots.links import Link
from game.solo.logic.shots.puzzles import Puzzle, solve
from game.solo.models import SoloRecord
from game.solo.services import records
from league.trophies import achievements
from tests.game.solo.logic.helpers import TAP, good_stroke
from tests.support.fixtures import PASSWORD

DAY = 24 * 3600


class SoloPlayer:
    """A player in a browser."""

    def __init__(self, player=None):
        self.client = Client()
        if player:
            self.client.force_login(player)
        else:
            self.client.post("/accounts/guest/")
        self.id = int(self.client.session["_auth_user_id"])

    def get(self, path):
        return self.client.get(f"/api/{path}").json()

    def post(self, path, **body):
        return self.client.post(f"/api/{path}", body, "application/json").json()

    def start(self, kind, key=None):
        self.seen = self.post("solo/", kind=kind, key=key)
        return self.goal

    def do(self, action, **body):
        self.seen = self.post(f"tables/{self.seen['id']}/{action}", **body)
        return self.goal

    def look(self):
        self.seen = self.get(f"tables/{self.seen['id']}/get_status")
        return self.goal

    def miss(self):
        return self.do("shoot", **asdict(TAP))

    def pot(self):
        match = states.current(self.seen["id"]).match
        return self.do("shoot", **asdict(match.config.goal.hint or good_stroke(match)))

    def pot_to_the_end(self):
        while not self.goal["outcome"]:
            self.pot()
        return self.goal["outcome"]

    def figure(self, label):
        return next(it["value"] for it in self.goal["figures"] if it["label"] == label)

    @property
    def goal(self):
        assert "code" not in self.seen, self.seen
        return self.seen["goal"]


@pytest.fixture
def me(ann):
    yield SoloPlayer(ann.player)
    call_command("audit", stdout=StringIO())


def lapse():
    presence.current.flush()
    Seat.objects.update(seen_at=0)
    play_jobs.sweep()
    assert not Seat.objects.exists()


def test_the_tutorial_is_offered_once_and_leads_from_step_to_step(me, conforms):
    assert me.get("solo/")["offer_tutorial"]
    goal, steps = me.start("tutorial"), []
    assert not me.get("solo/")["offer_tutorial"]
    while goal["kind"] == "tutorial":
        conforms("Snapshot", me.seen)
        steps.append((goal["step"], me.pot()["outcome"]["stars"]))
        conforms("Snapshot", me.seen)
        goal = me.start(goal["next"]["kind"], goal["next"]["key"])
    assert steps == [(f"{number} of 5", 3) for number in range(1, 6)]
    conforms("SoloCatalogue", shelf := me.get("solo/"))
    assert all(step["solved"] for step in shelf["tutorial"])
    assert achievements.of(me.id).counts["tutorial_steps"] == 5


def test_declining_the_tutorial_is_remembered(me, client):
    assert me.client.post("/api/solo/decline-tutorial/").status_code == 204
    assert not me.get("solo/")["offer_tutorial"]
    assert client.get("/api/solo/").json()["offer_tutorial"]


def test_misses_follow_a_player_who_walks_away_and_a_best_never_gets_worse(me):
    first, second = (drill.key for drill in catalogue.drills()[:2])
    me.start("drill", first)
    me.miss()
    me.start("drill", second)
    me.start("drill", f" {first.upper()} ")
    assert me.pot()["outcome"]["score"] == 2
    for misses, is_record in ((0, True), (3, False)):
        me.do("start_game")
        for _ in range(misses):
            me.miss()
        assert me.pot()["outcome"]["is_record"] is is_record
    drill = me.get("solo/")["drills"][0]
    assert (drill["best"], drill["stars"]) == (1, 3)
    assert me.start("drill")["key"] == second


def test_a_hint_bars_a_record_that_day_and_the_next_wherever_it_was_seen(me, time):
    me.start("trick")
    hint = me.do("show_me")["hint"]
    assert me.look()["hint"] == hint
    lapse()
    Table.objects.filter(mode="solo").delete()
    me.start("trick")
    for _ in range(2):
        outcome = me.do("shoot", **hint)["outcome"]
        assert (outcome["solved"], outcome["is_record"]) == (True, False)
        assert me.do("start_game")["hinted"]
    trick = me.get("solo/")["tricks"][0]
    assert (trick["solved"], trick["stars"], trick["best"]) == (True, 1, None)
    assert not achievements.of(me.id).counts.get("tricks")
    for is_record in (False, True):
        me.do("leave_table")
        time.wall += DAY
        me.start("trick", trick["key"])
        assert me.pot()["outcome"]["is_record"] is is_record


def test_a_hint_that_is_still_on_show_days_later_bars_the_next_try_too(me, time):
    me.start("drill")
    me.do("show_me")
    me.do("leave_table")
    time.wall += 5 * DAY
    assert me.start("drill")["hint"]
    me.pot()
    assert me.do("start_game")["hinted"]


def test_no_export_gives_the_stroke_away(me, tmp_path):
    me.start("daily")
    match, steps = me.seen["match"]["id"], list(catalogue.daily(today.number()).steps)
    me.miss()
    me.do("leave_table")
    transcript = me.get(f"matches/{match}/export")
    for export in (transcript, me.client.get("/accounts/data/").json()):
        assert json.dumps(steps) not in json.dumps(export)
    (path := tmp_path / "daily.json").write_text(json.dumps(transcript))
    call_command("audit", path, "--strict", stdout=StringIO())


def test_the_limit_on_strokes_wipes_out_no_misses(ann, monkeypatch):
    monkeypatch.setattr(rule_set, "MOST_STROKES", 3)
    me = SoloPlayer(ann.player)
    me.start("daily")
    while not me.goal["outcome"]:
        me.miss()
    me.do("start_game")
    outcome = me.pot()["outcome"]
    assert (outcome["score"], outcome["stars"]) == (4, 1)
    call_command("audit", stdout=StringIO())


@pytest.mark.parametrize(("late", "streak"), [(3, 1), (5, 0)])
def test_a_daily_shot_in_play_at_midnight_has_a_while_to_finish(
    me, time, monkeypatch, late, streak
):
    monkeypatch.setattr(records, "DAILY_GRACE", 4)
    time.wall = today.ends_at(today.number()).timestamp() - clock.GRACE - 1
    time.passes(int(clock.GRACE))
    me.start("daily")
    time.passes(1 + late)
    if me.look()["outcome"]:
        me.do("start_game")
    assert me.pot()["outcome"]["solved"]
    assert me.get("solo/")["daily"]["streak"] == streak


def test_the_daily_shot_keeps_a_streak_and_only_the_first_solve_on_its_day_counts(me, time):
    first_day = today.number()
    me.start("daily")
    me.pot()
    time.wall += DAY
    me.start("daily")
    me.miss()
    shared = me.pot()["outcome"]["share"]
    assert shared.endswith(f"#{first_day + 1} ★★☆\nSolved in 2 attempts. 2 days running.")
    me.do("start_game")
    assert not me.pot()["outcome"]["is_record"]
    daily = me.get("solo/")["daily"]
    assert (daily["stars"], daily["streak"], daily["share"]) == (2, 2, shared)

    time.wall += 2 * DAY
    me.start("daily", str(first_day + 2))
    assert me.pot()["outcome"]["solved"]
    daily = me.get("solo/")["daily"]
    assert (daily["solved"], daily["streak"], daily["longest_streak"]) == (False, 0, 2)


def test_last_years_shot_is_no_way_to_rehearse_todays(me):
    day = today.number()
    assert catalogue.daily(day - 371).balls == catalogue.daily(day).balls
    assert "last 28 days" in me.post("solo/", kind="daily", key=str(day - 371)).get("detail", "")
    assert me.start("daily", str(day - 28))["key"] == str(day - 28)
    assert me.get(f"solo/leaders/?kind=daily&key={day - 371}")["results"] == []


def test_a_puzzle_is_played_from_its_link(me):
    puzzle = Puzzle.checked({"cue": (0.4, 0.4), "1": (0.2, 0.2)}, "1", None)
    token = Link(puzzle, solve(puzzle).cueing).token
    assert me.start("puzzle", token)["key"] == token
    assert me.pot()["outcome"]["solved"]
    assert me.post("solo/", kind="puzzle", key=token[:-3])["code"] == "damaged_link"


def test_the_minute_ends_once_on_the_servers_clock_which_skips_an_outage(me, time):
    me.start("challenge", "minute")
    time.passes(4)
    me.pot()
    time.passes(10)
    time.wall += 600
    time.passes(int(clock.GRACE) + 1)
    assert me.look()["clock"] == {"seconds": 50, "running": True, "counts": "down"}
    time.passes(49)
    assert me.look()["outcome"] is None
    time.passes(3)
    assert me.look()["outcome"]["score"] == me.figure("Potted") > 0
    time_outs = [e for entry in LogEntry.objects.all() for e in entry.events if e["at"]]
    assert [event["what"] for event in time_outs] == ["shot", "time_foul"]
    assert me.get("solo/")["challenges"][0]["best"] == me.figure("Potted")


def test_starting_again_cannot_overtake_a_time_out_that_has_not_been_swept(me, time, monkeypatch):
    me.start("challenge", "minute")
    me.pot()
    monkeypatch.setattr(play_jobs, "sweep", lambda: None)
    time.passes(61)
    score = me.do("start_game")["outcome"]["score"]
    assert me.do("start_game")["outcome"] is None
    assert me.figure("Best").startswith(f"{score} ball")


def test_a_running_clock_is_not_saved_but_a_perfect_run_is(me):
    me.start("challenge", "perfect")
    me.pot()
    potted = me.figure("Potted")
    me.start("challenge", "clearance")
    assert me.miss()["clock"]["running"]
    assert not me.start("challenge", "clearance")["clock"]["running"]
    me.start("challenge", "perfect")
    assert me.miss()["outcome"]["score"] == potted > 0


def test_leaders_are_the_quickest_people_and_the_audit_holds_them_to_it(me, bob, conforms):
    others = [SoloPlayer(), SoloPlayer(bob.player)]
    times = {}
    for player in (me, *others):
        player.start("challenge", "clearance")
        times[player.seen["me"]["username"]] = player.pot_to_the_end()["score"]
    conforms("SoloLeaders", board := me.get("solo/leaders/?kind=challenge&key=clearance"))
    listed = [(row["username"], row["score"]) for row in board["results"]]
    assert listed == sorted(times.items(), key=lambda pair: pair[1])
    assert board["me"] == next(row for row in board["results"] if row["username"] == "ann")
    Player.objects.filter(pk=others[0].id).update(is_active=False)
    Player.objects.filter(pk=bob.id).update(kind="bot", owner=me.id)
    board = me.get("solo/leaders/?kind=challenge&key=clearance")
    assert board["results"] == [board["me"]]

    record = SoloRecord.objects.get(player=me.id)
    SoloRecord.objects.filter(pk=record.pk).update(best=record.best - 1)
    assert "a record was entered" in next(matches.match_faults(record.match))
    record.save()
    entry = record.match.log.filter(events__0__what="shot").latest("version")
    hurried = [{**entry.events[0], "at": entry.events[0]["at"] - 1}, *entry.events[1:]]
    LogEntry.objects.filter(pk=entry.pk).update(events=hurried)
    assert "before the last had stopped" in next(matches.match_faults(record.match))
    entry.save()


def test_a_run_outlasts_its_seat_and_its_shots_keep_their_pockets(
    me, conforms, monkeypatch, tmp_path
):
    monkeypatch.setattr(upgrades, "draw", lambda *_: tuple(upgrades.UPGRADES)[:3])
    me.start("run")
    while not me.goal["offers"]:
        me.pot()
    conforms("Snapshot", me.seen)
    narrow, last = me.seen["config"]["geometry"], me.seen["moves"]
    me.do("choose", option="wide_jaws")
    me.miss()
    before, match = me.seen, me.seen["match"]["id"]
    wide = before["config"]["geometry"]
    assert wide["pockets"][0]["radius"] > narrow["pockets"][0]["radius"]
    assert me.post("solo/", kind="run")["version"] == before["version"]

    lapse()
    for number, geometry in ((last, narrow), (last + 1, wide)):
        conforms("Film", film := me.get(f"matches/{match}/shots/{number}"))
        code = me.post("shares/", match=match, shot=number)["code"]
        assert film["geometry"] == me.get(f"shares/{code}/")["config"]["geometry"] == geometry
    (path := tmp_path / "run.json").write_text(json.dumps(me.get(f"matches/{match}/export")))
    call_command("audit", path, "--strict", stdout=StringIO())
    Table.objects.filter(mode="solo").delete()
    so_far = {"table": 2, "lives": me.figure("Lives"), "upgrades": ["Wide jaws"]}
    assert me.get("solo/")["run"]["in_progress"] == so_far
    me.start("run")
    assert all(me.seen[field] == before[field] for field in ("balls", "config", "goal"))

    while not me.goal["outcome"]:
        me.miss()
    run = me.get("solo/")["run"]
    assert (run["best_text"], run["in_progress"]) == ("1 table", None)
    assert achievements.of(me.id).counts["run_tables"] == 1
    me.do("start_game")
    assert (me.seen["config"]["geometry"], me.figure("Lives")) == (narrow, 3)


def test_solo_play_keeps_out_of_the_rest_of_the_hall(me, bob, monkeypatch):
    me.start("challenge", "perfect")
    assert (me.seen["config"]["snap"], me.seen["coach"]) == (True, False)
    table, match = f"tables/{me.seen['id']}", f"matches/{me.seen['match']['id']}"
    assert me.post(f"{table}/snap", **asdict(good_stroke(states.current(me.seen["id"]).match)))[
        "ball"
    ]
    me.miss()
    for path in (f"{table}/coach", f"{match}/analysis", f"{match}/shots/1/retry"):
        assert me.post(path)["code"] == "coach_off"
    assert me.post("shares/", match=me.seen["match"]["id"])["code"] == "not_on_offer"
    assert SoloPlayer(bob.player).post(f"{table}/sit")["code"] == "not_admitted"
    assert (me.get("matches/")["count"], me.get("tables/")["count"]) == (0, 1)
    me.start("drill")
    assert (figures.now().live_racks, {bar.racks for bar in figures.racks_by_day()}) == (0, {0})
    assert me.post(f"tables/{me.seen['id']}/undo")["code"] == "not_practice"
    assert not me.seen["config"]["pot_chance"]
    assert me.post(f"tables/{me.seen['id']}/snap", angle=0, speed=1)["code"] == "snap_off"
    monkeypatch.setattr(own_tables, "MAX_TABLES", 1)
    assert me.post("tables/", game="9-ball", mode="practice")["phase"] == "playing"
    assert me.start("daily")["kind"] == "daily"


def test_a_guest_who_logs_in_brings_their_records_and_their_hints(me):
    first, second = (drill.key for drill in catalogue.drills()[:2])
    guest = SoloPlayer()
    for player, misses in ((me, 1), (guest, 0)):
        for kind in ("drill", "daily"):
            player.start(kind)
            for _ in range(misses):
                player.miss()
            player.pot()
    me.start("drill", second)
    guest.start("drill", second)
    guest.do("show_me")
    guest.start("run")
    guest.miss()
    guest.client.post("/accounts/login/", {"username": "ann", "password": PASSWORD})

    shelf = me.get("solo/")
    assert (shelf["drills"][0]["key"], shelf["drills"][0]["best"]) == (first, 1)
    assert (shelf["daily"]["best"], shelf["run"]["in_progress"]["table"]) == (2, 1)
    assert me.start("drill", second)["hinted"]
    assert not SoloRecord.objects.filter(player=guest.id).exists()


def test_records_are_exported_and_deleted_with_the_account(me, ann):
    me.start("daily")
    me.pot()
    me.start("run")
    me.miss()
    (record,) = me.client.get("/accounts/data/").json()["solo"]
    assert (record["kind"], record["stars"], record["best"]) == ("daily", 3, 1)
    personal_data_services.delete_account(ann.player)
    assert not SoloRecord.objects.exists()
    assert not Match.objects.filter(ended_at=None).exists()


@pytest.mark.parametrize(
    ("body", "code", "named"),
    [
        ({}, "invalid", "kind"),
        ({"kind": "chess"}, "not_on_offer", "kind"),
        ({"kind": "drill", "key": "nope"}, "not_on_offer", "key"),
        ({"kind": "challenge"}, "not_on_offer", "minute, perfect, clearance"),
        ({"kind": "daily", "key": "99999"}, "not_on_offer", "today"),
        ({"kind": "daily", "key": 3}, "invalid", "key"),
        ({"kind": "puzzle", "key": "x" * 201}, "invalid", "200"),
    ],
)
def test_a_bad_request_names_its_fault_and_makes_no_table(me, body, code, named):
    refused = me.post("solo/", **body)
    assert (refused["code"], named in refused["detail"]) == (code, True)
    assert not Table.objects.filter(mode="solo").exists()
