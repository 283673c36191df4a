import pytest
from django.db import OperationalError, connection
from prometheus_client.parser import text_string_to_metric_families

from game.computer import jobs as computer_jobs
from game.jobs import clock
from game.play import jobs as play_jobs
from poolsite.common.metrics import REGISTRY
from tests.support.fixtures import glance


@pytest.fixture
def scrape(client, settings, table):
    settings.METRICS_TOKEN = "sesame"

    def read(name, **labels):
        text = client.get("/metrics", headers={"Authorization": "Bearer sesame"}).text
        samples = (s for family in text_string_to_metric_families(text) for s in family.samples)
        return next((s.value for s in samples if (s.name, s.labels) == (name, labels)), None)

    return read


@pytest.mark.parametrize("header", ["", "Bearer ", "Bearer sesame"])
def test_without_a_token_set_there_are_no_metrics(client, db, header):
    assert client.get("/metrics", headers={"Authorization": header}).status_code == 404


@pytest.mark.parametrize("header", ["", "Bearer ", "Bearer sesam", "Bearer sésame", "sesame"])
def test_not_even_an_admin_sees_them_without_the_token(scrape, panel, header):
    response = panel.get("/metrics", headers={"Authorization": header})
    assert response.status_code == 401
    assert "pool_" not in response.text


def test_live_tables_are_counted_by_mode(scrape, pair):
    assert scrape("pool_live_tables", mode="house") == 1
    assert scrape("pool_live_tables", mode="room") == 0


def test_the_sweepers_lag_is_the_age_of_a_deadline_that_it_has_missed(scrape, pair, table, time):
    assert scrape("pool_sweeper_lag_seconds") == 0
    table.refresh_from_db()
    while clock.current.tick() < table.due_at + 4:
        time.wall += 1
    assert scrape("pool_sweeper_lag_seconds") == pytest.approx(4, abs=1)
    play_jobs.sweep()
    assert scrape("pool_sweeper_lag_seconds") == 0


def test_the_computers_queue_holds_the_moves_it_has_yet_to_find(scrape, ann, fake_workers):
    ann.make(game="8-ball", mode="ai", level="beginner")
    if glance(ann.table)["turn"] == 0:
        ann.do("shoot", angle=3, speed=0.1)
    assert scrape("pool_computer_queue") == 1
    turns = computer_jobs.Turns()
    turns.poll()
    fake_workers.work()
    turns.poll()
    assert scrape("pool_computer_queue") == 0


def test_http_calls_are_timed_and_their_refusals_counted(client, ann, table):
    def counts():
        timed = ("pool_command_seconds_count", {"action": "concede", "via": "http"})
        refused = ("pool_refusals_total", {"code": "not_seated", "via": "http"})
        return [REGISTRY.get_sample_value(*sample) or 0 for sample in (timed, refused)]

    before = counts()
    client.post(f"/api/tables/{table.pk}/concede", {}, "application/json", headers=ann.headers)
    assert counts() == [count + 1 for count in before]


def test_a_process_still_reports_on_itself_when_the_database_is_away(scrape):
    def fail(*query):
        raise OperationalError

    assert scrape("pool_database_up") == 1
    with connection.execute_wrapper(fail):
        assert scrape("pool_database_up") == 0
        assert scrape("pool_sockets", kind="table") == 0
