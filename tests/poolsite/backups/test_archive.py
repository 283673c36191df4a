import stat

import pytest

from tests.hall import Hall
from tests.poolsite.backups.round_trip import round_trip


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A stopped site with one player, and its backup."""
    folder = tmp_path_factory.mktemp("site")
    hall = Hall(folder / "data")
    hall.add_player("ann")
    hall.manage("backup", folder / "site.zip")
    return hall, folder / "site.zip"


def test_a_live_site_is_backed_up_and_restored(tmp_path):
    round_trip(Hall(tmp_path / "data"), tmp_path / "site.zip")
    assert list((tmp_path / "data").glob("poolsite.sqlite3.replaced-*"))


def test_a_backup_moves_a_site_to_a_new_folder_key_and_all(site, tmp_path):
    hall, backup = site
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    Hall(tmp_path).manage("restore", backup)
    assert "ann" in Hall(tmp_path).manage("players", "list")
    assert (tmp_path / "secret_key").read_text() == (hall.data_dir / "secret_key").read_text()


def test_a_backup_replaces_a_ruined_database(site, tmp_path):
    (tmp_path / "poolsite.sqlite3").write_bytes(b"ruined" * 1000)
    Hall(tmp_path).manage("restore", site[1], "--replace")
    assert "ann" in Hall(tmp_path).manage("players", "list")


def test_a_backup_overwrites_nothing_and_needs_a_site_and_a_folder(site, tmp_path):
    hall, backup = site
    assert "--replace" in hall.run("backup", backup).stderr
    assert "Cannot write" in hall.run("backup", tmp_path / "no" / "folder.zip").stderr
    assert "no site to back up" in Hall(tmp_path).run("backup", tmp_path / "empty.zip").stderr
