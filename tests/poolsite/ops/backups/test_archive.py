import stat

import pytest

from tests.poolsite.ops.backups.round_trip import round_trip
from tests.support.server import LiveServer


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A stopped site with one player, and its backup."""
    folder = tmp_path_factory.mktemp("site")
    server = LiveServer(folder / "data")
    server.add_player("ann")
    server.manage("backup", folder / "site.zip")
    return server, folder / "site.zip"


def test_a_live_site_is_backed_up_and_restored(tmp_path):
    round_trip(LiveServer(tmp_path / "data"), tmp_path / "site.zip")
    assert list((tmp_path / "data").glob("poolsite.sqlite3.replaced-*"))


def test_a_backup_moves_a_site_to_a_new_folder_key_and_all(site, tmp_path):
    server, backup = site
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    LiveServer(tmp_path).manage("restore", backup)
    assert "ann" in LiveServer(tmp_path).manage("players", "list")
    assert (tmp_path / "secret_key").read_text() == (server.data_dir / "secret_key").read_text()


def test_a_backup_replaces_a_ruined_database(site, tmp_path):
    (tmp_path / "poolsite.sqlite3").write_bytes(b"ruined" * 1000)
    LiveServer(tmp_path).manage("restore", site[1], "--replace")
    assert "ann" in LiveServer(tmp_path).manage("players", "list")


def test_a_backup_overwrites_nothing_and_needs_a_site_and_a_folder(site, tmp_path):
    server, backup = site
    assert "--replace" in server.run("backup", backup).stderr
    assert "Cannot write" in server.run("backup", tmp_path / "no" / "folder.zip").stderr
    assert "no site to back up" in LiveServer(tmp_path).run("backup", tmp_path / "empty.zip").stderr
