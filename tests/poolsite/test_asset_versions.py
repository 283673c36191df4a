"""Static files: compressed once, cached for good, and kept for pages that are still open."""

import gzip
import os

import pytest
from django.test import Client

from poolsite import asset_versions

SCRIPT = b'/** One\n * two */\nconst address = "/*"; /* stays */\n  /** @type {1} */ go("*/");\n'
SCRIPT += b'  // Why.\n  go("//");\n'
# Too short a file is smaller as it is.
FILLING = b"go();" * 50


def unpacked(answer):
    assert answer["Content-Encoding"] == "gzip"
    return gzip.decompress(answer.content).removesuffix(FILLING)


@pytest.fixture
def source(tmp_path, settings):
    folder = tmp_path / "source"
    folder.mkdir()
    (folder / "page.js").write_bytes(SCRIPT + FILLING)
    settings.DATA_DIR, settings.STATICFILES_DIRS = tmp_path, [folder]
    return folder


@pytest.fixture
def start(source, settings):
    """Starts the site on a version of its files, and gives a way to fetch from it."""

    def site(version):
        settings.STATIC_URL = f"/static/{version}/"
        browser = Client(headers={"Accept-Encoding": "gzip, br"})
        assert browser.get(f"/static/{version}/page.js").status_code == 200
        return browser.get

    return site


def test_a_script_is_sent_compressed_with_its_lines_in_place_and_is_cached_for_good(start):
    answer = start("one")("/static/one/page.js")
    assert unpacked(answer) == b'\n\nconst address = "/*"; /* stays */\n go("*/");\n\ngo("//");\n'
    assert "immutable" in answer["Cache-Control"]
    assert (answer["Vary"], answer["X-Content-Type-Options"]) == ("Accept-Encoding", "nosniff")


def test_a_picture_and_a_worker_keep_the_policy_and_a_library_its_comments(source, start):
    for name in ("logo.svg", "worker.js", "library.js"):
        (source / name).write_bytes(SCRIPT + FILLING)
    (source / "library.js.gz").write_bytes(gzip.compress(SCRIPT + FILLING))
    get = start("one")
    for name in ("logo.svg", "worker.js"):
        assert "default-src 'self'" in get(f"/static/one/{name}")["Content-Security-Policy"]
    assert unpacked(get("/static/one/library.js")) == SCRIPT


def test_an_open_page_keeps_its_files_for_a_few_upgrades(db, source, start, tmp_path):
    for version in range(asset_versions.KEPT + 1):
        (source / "page.js").write_text(f"version({version})")
        get = start(version)
        os.utime(tmp_path / "static" / str(version), (version, version))
    assert get("/static/0/page.js").status_code == 404
    for version in (1, asset_versions.KEPT):
        assert get(f"/static/{version}/page.js").text == f"version({version})"


def test_a_second_start_compresses_nothing(source, start):
    start("one")
    (source / "page.js").unlink()
    assert b"const address" in unpacked(start("one")("/static/one/page.js"))
