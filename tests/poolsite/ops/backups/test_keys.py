"""Commands run from a shell that has the site's DATABASE_URL, but not its data folder."""

import os
import shutil
import zipfile

import pytest

from poolsite import paths
from tests.poolsite.ops.backups.sites import (
    FACTS,
    RELEASED,
    altered,
    execute,
    key_of,
    knows_the_guest,
    load_released,
    refusal,
)
from tests.support.server import LiveServer


@pytest.fixture
def site(kind, new_database, tmp_path):
    return load_released(LiveServer(tmp_path / "service", DATABASE_URL=new_database(kind)), kind)


@pytest.fixture
def shell(site, tmp_path):
    return LiveServer(tmp_path / "shell", DATABASE_URL=site.environment["DATABASE_URL"])


def test_another_folder_can_neither_back_up_nor_serve_nor_restore(site, shell, kind, tmp_path):
    backup = tmp_path / "site.zip"
    # No server has left a fingerprint, so the logins tell.
    assert "a different secret key" in refusal(shell, "backup", backup)
    assert "a different secret key" in refusal(shell, "serve", "--port", 0)
    assert not backup.exists()
    site.manage("backup", backup)
    assert zipfile.ZipFile(backup).read("secret_key").decode() == key_of(site)

    with site:
        site.add_player("latecomer")
        assert "Stop it first" in refusal(shell, "restore", backup, "--replace")
        assert "Stop it first" in refusal(shell, "adopt_secret_key")
        assert knows_the_guest(site, kind)
    assert "a different secret key" in refusal(shell, "serve", "--port", 0)

    execute(site.environment["DATABASE_URL"], "DELETE FROM django_session")
    assert "a different secret key" in refusal(shell, "backup", backup, "--replace")
    # This one's key would be written where the server does not look.
    strangers = altered(backup, tmp_path / "strangers.zip", secret_key=lambda key: "another key")
    assert "a different secret key" in refusal(shell, "restore", strangers, "--replace")
    assert "latecomer" in shell.manage("players", "list")

    # The server already has this one's key.
    shell.manage("restore", backup, "--replace")
    assert "latecomer" not in site.manage("players", "list")
    assert key_of(shell) == key_of(site)


def test_a_released_backup_is_restored_whole(kind, new_database, tmp_path):
    facts = FACTS[kind]
    server = LiveServer(tmp_path / "data", DATABASE_URL=new_database(kind))
    server.manage("restore", RELEASED / f"{kind}.zip")
    with server:
        assert knows_the_guest(server, kind)
        table = server.call(facts["token"], facts["table"], "get_status")[1]
        assert (table["phase"], table["balls"]) == ("playing", facts["balls"])
        assert server.call(facts["token"], facts["table"], "concede")[0] == 200
        audited = server.manage("audit")
        assert "All in order" in audited
        assert "shots: 2" in audited


def test_a_backup_that_holds_the_wrong_key_does_not_cost_the_right_one(site, kind, tmp_path):
    key = key_of(site)
    faulty = altered(RELEASED / f"{kind}.zip", tmp_path / "faulty.zip", secret_key=lambda _: "new")
    assert "has been kept" in site.manage("restore", faulty, "--replace")
    assert key_of(site) == key
    site.manage("backup", tmp_path / "sound.zip")


def test_a_wrong_key_in_a_backup_is_reported_and_can_be_put_right(tmp_path):
    good = RELEASED / "sqlite.zip"
    faulty = altered(good, tmp_path / "faulty.zip", secret_key=lambda _: "new")
    server = LiveServer(tmp_path / "data")
    assert "everybody is logged out" in server.manage("restore", faulty)
    zipfile.ZipFile(good).extract("secret_key", server.data_dir)
    assert "has been kept" in server.manage("restore", faulty, "--replace")


def test_a_site_whose_key_is_lost_adopts_a_new_one(new_database, tmp_path):
    server = load_released(
        LiveServer(tmp_path / "data", DATABASE_URL=new_database("sqlite")), "sqlite"
    )
    (server.data_dir / "secret_key").unlink()
    assert "adopt_secret_key" in refusal(server, "serve", "--port", 0)
    server.manage("adopt_secret_key")
    with server:
        assert not knows_the_guest(server, "sqlite")


def test_a_move_is_refused_under_a_server_of_another_folder(new_database, tmp_path):
    shell = LiveServer(tmp_path / "shell", DATABASE_URL=new_database("postgresql"))
    link = tmp_path / "link.sqlite3"
    with LiveServer(tmp_path / "service") as site:
        link.symlink_to(site.data_dir / "poolsite.sqlite3")
        assert "Stop it first" in refusal(shell, "move_to_postgresql", "--from", link)
        by_link = LiveServer(tmp_path / "shell", DATABASE_URL=f"sqlite:///{link}")
        assert "Stop it first" in refusal(by_link, "restore", RELEASED / "sqlite.zip", "--replace")
    shell.manage("move_to_postgresql", "--from", link)
    assert "a different secret key" in refusal(shell, "backup", tmp_path / "moved.zip")
    shutil.copy(site.data_dir / "secret_key", shell.data_dir)
    shell.manage("backup", tmp_path / "moved.zip")


def test_what_a_restore_writes_belongs_to_the_folders_owner(tmp_path):
    if os.geteuid() == 0:
        os.chown(tmp_path, 4321, 4321)
    LiveServer(tmp_path).manage("restore", RELEASED / "sqlite.zip")
    owners = {path.name: path.stat().st_uid for path in tmp_path.iterdir()}
    assert {"secret_key", "poolsite.sqlite3", "serve.lock"} <= set(owners)
    assert set(owners.values()) == {tmp_path.stat().st_uid}


def test_a_private_file_is_not_made_through_a_link(tmp_path):
    (tmp_path / "serve.lock").symlink_to(tmp_path / "elsewhere")
    paths.private_file(tmp_path / "serve.lock")
    assert not (tmp_path / "elsewhere").exists()
