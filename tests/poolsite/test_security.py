import re

import pytest
from django.conf import settings as site
from django.db import DatabaseError
from django.test import Client

from game.play.models import Table
from tests.support.fixtures import PASSWORD

pytestmark = pytest.mark.django_db


def log_in(client, route="/accounts/login/", **request):
    client.get(route, **request)
    return client.post(route, {"username": "boss", "password": PASSWORD}, **request)


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("pool.example", 200),
        ("POOL.example:8000", 200),
        ("example.org", 200),
        ("a.b.example.org", 200),
        ("www.pool.example", 403),
        ("badexample.org", 403),
        ("example.org.other.example", 403),
        ("localhost", 403),
        ("a b", 403),
    ],
)
def test_only_licensed_hosts_are_served(client, settings, host, status):
    settings.ALLOWED_HOSTS = ["pool.example", ".example.org"]
    for path in ("/", "/api/tables/", f"{settings.STATIC_URL}css/site.css"):
        headers = {"Host": host, "X-Forwarded-Host": "pool.example"}
        assert client.get(path, headers=headers).status_code == status


@pytest.mark.parametrize("secure", [True, False])
def test_cookies(client, admin, secure):
    cookies = log_in(client, secure=secure).cookies
    assert cookies.keys() == {"sessionid", "csrftoken"}
    for cookie in cookies.values():
        assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
        assert bool(cookie["secure"]) == secure


def test_a_forged_header_does_not_make_a_request_secure(client, admin):
    cookies = log_in(client, headers={"X-Forwarded-Proto": "https"}).cookies
    assert not cookies["sessionid"]["secure"]


@pytest.mark.parametrize("route", ["/accounts/login/", "/admin/login/"])
def test_each_login_gets_a_new_session_key(client, admin, route):
    keys = [client.session.session_key]
    for _ in range(2):
        keys.append(log_in(client, route).cookies["sessionid"].value)
    assert len(set(keys)) == 3
    stale = Client()
    stale.cookies["sessionid"] = keys[1]
    assert stale.get("/accounts/").status_code == 302


@pytest.mark.parametrize("path", ["/", "/admin/", "/api/tables/", "/missing", "/healthz"])
def test_headers(panel, path):
    headers = panel.get(path).headers
    assert headers["X-Frame-Options"] == "DENY"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "same-origin"
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert not re.search(r"unsafe|\*", headers["Content-Security-Policy"])


@pytest.mark.parametrize("name", ["secret_key", "poolsite.sqlite3", "manage.py", ".git/config", ""])
def test_no_data_file_is_served(client, name):
    for folder in ("/.data/", f"{site.DATA_DIR}/", "/static/", site.STATIC_URL):
        for climb in ("", "../", "../.data/", "%2e%2e/", "..%2f.data%2f"):
            assert client.get(f"{folder}{climb}{name}").status_code == 404


def test_health_follows_the_database(client, monkeypatch):
    assert client.get("/healthz").json() == {"status": "ok"}

    def fail():
        raise DatabaseError

    monkeypatch.setattr(Table.objects, "exists", fail)
    assert client.get("/healthz").status_code == 503
