"""Whatever is wrong with a backup, `restore` says so in a line and changes nothing."""

import json
import random
import struct
import subprocess
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from poolsite.ops.backups import BackupError, archive, sqlite
from tests.poolsite.ops.backups.sites import (
    RELEASED,
    altered,
    execute,
    key_of,
    load_released,
    refusal,
)
from tests.support import backends
from tests.support.server import LiveServer

GOOD = RELEASED / "sqlite.zip"
# What is done to the database inside a backup, and what `restore` then says.
SPOILED_DATABASES = [
    ("DELETE FROM django_migrations WHERE app = 'game'", "not Poolsite's"),
    ("UPDATE django_migrations SET name = '9999' WHERE app = 'sessions'", "later release"),
    ("CREATE TABLE poolsite_keyfingerprint (taken integer)", "cannot be upgraded"),
    ("DROP TABLE django_admin_log", "lacks django_admin_log"),
    ("ALTER TABLE django_admin_log DROP COLUMN object_repr", "lacks django_admin_log.object_repr"),
]
ANOTHER_PROGRAM = (
    "CREATE TABLE django_migrations (id integer, app text, name text, applied text)",
    "INSERT INTO django_migrations VALUES (1, 'recipes', '0001_initial', '2020-01-01')",
    "CREATE TABLE recipes (name text)",
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    server = LiveServer(tmp_path_factory.mktemp("site"))
    server.add_player("ann")
    server.run("restore", "missing.zip", "--replace")  # Leaves the lock files.
    return server


def files_of(server):
    return {path.name: path.read_bytes() for path in server.data_dir.iterdir()}


def members(**changes):
    return lambda bad: altered(GOOD, bad, **changes)


def manifest(**changes):
    return members(manifest=lambda content: json.dumps({**json.loads(content), **changes}))


def directory_field(offset, value):
    """Overwrite a field in the entry of `database`, which is the last in the zip's directory."""

    def spoil(bad):
        content = bytearray(GOOD.read_bytes())
        struct.pack_into("<H", content, content.rindex(b"PK\1\2") + offset, value)
        bad.write_bytes(content)

    return spoil


def bomb(bad):
    altered(GOOD, bad, database=None)
    with zipfile.ZipFile(bad, "a", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("database", sqlite.SIGNATURE + bytes(1 << 20))
        packed.getinfo("database").file_size = 1 << 60


def sql(*statements, empty=False):
    def change(content):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "db").write_bytes(b"" if empty else content)
            execute(f"sqlite:///{folder}/db", *statements)
            return Path(folder, "db").read_bytes()

    return members(database=change)


SPOILED = {
    "missing": (lambda bad: None, "No such file"),
    "a folder": (Path.mkdir, "Is a directory"),
    "empty": (Path.touch, "not a zip file"),
    "truncated": (lambda bad: bad.write_bytes(GOOD.read_bytes()[:-200]), "damaged"),
    "encrypted": (directory_field(8, 1), "is encrypted"),
    "Deflate64": (directory_field(10, 9), "compressed with deflate64"),
    "a later zip": (directory_field(6, 99), "zip file version 9.9"),
    "a wrong checksum": (directory_field(16, 0), "Bad CRC"),
    "a bomb": (bomb, "has room for"),
    "a bomb of a key": (members(secret_key=lambda _: b"k" * 10**7), "secret_key is over"),
    "no key": (members(secret_key=None), "no item named 'secret_key'"),
    "an empty key": (members(secret_key=lambda _: "\n"), "key is empty"),
    "a key that is not text": (members(secret_key=lambda _: b"\xff"), "can't decode"),
    "a nested manifest": (members(manifest=lambda _: "[" * 200_000), "nested too deeply"),
    "another manifest": (members(manifest=lambda _: '{"name": "Recipes"}'), "manifest is not"),
    "odd migrations": (manifest(migrations=[7]), "damaged"),
    "a later format": (manifest(format=2), "later release"),
    "PostgreSQL's": (manifest(database="postgresql"), "this site uses sqlite"),
    "no database": (members(database=lambda _: b""), "not a sqlite database"),
    "half a database": (members(database=lambda data: data[:9000]), "damaged"),
    "another program's": (sql(*ANOTHER_PROGRAM, empty=True), "not Poolsite's"),
    **{change: (sql(change), complaint) for change, complaint in SPOILED_DATABASES},
}


@pytest.mark.parametrize("fault", SPOILED)
def test_a_bad_backup_is_refused_and_the_site_is_untouched(site, tmp_path, fault):
    spoil, complaint = SPOILED[fault]
    before = files_of(site)
    spoil(tmp_path / "bad.zip")
    assert complaint in refusal(site, "restore", tmp_path / "bad.zip", "--replace")
    assert files_of(site) == before


def test_a_bad_backup_of_postgresql_is_rolled_back(new_database, tmp_path):
    good, url = RELEASED / "postgresql.zip", new_database("postgresql")
    site = LiveServer(tmp_path / "site", DATABASE_URL=url)
    site.add_player("ann")
    key = key_of(site)

    def complaint_about(change):
        bad = altered(good, tmp_path / "bad.zip", database=change)
        complaint = refusal(site, "restore", bad, "--replace")
        assert (execute(url, "SELECT username FROM accounts_player"), key_of(site)) == (
            [("ann",)],
            key,
        )
        return complaint

    def dump_after(*statements, empty=False):
        source = new_database("postgresql")
        if not empty:
            load_released(LiveServer(tmp_path / "source", DATABASE_URL=source), "postgresql")
        execute(source, *statements)
        dump = [backends.program("pg_dump"), "--format=custom", source]
        return lambda _: subprocess.run(dump, capture_output=True, check=True).stdout

    assert "pg_restore failed" in complaint_about(lambda dump: dump[:-3000])
    assert "not Poolsite's" in complaint_about(dump_after(*ANOTHER_PROGRAM, empty=True))
    for change, complaint in SPOILED_DATABASES:
        assert complaint in complaint_about(dump_after(change))
    execute(url, "CREATE SEQUENCE tickets")
    assert "already exists" in complaint_about(dump_after("CREATE SEQUENCE tickets"))


def test_another_programs_database_is_neither_replaced_nor_backed_up(kind, new_database, tmp_path):
    url = new_database(kind)
    execute(url, *ANOTHER_PROGRAM)
    server = LiveServer(tmp_path / "data", DATABASE_URL=url)
    assert "another program's" in refusal(server, "restore", RELEASED / f"{kind}.zip", "--replace")
    assert "another program's" in refusal(server, "backup", tmp_path / "recipes.zip")
    assert execute(url, "SELECT count(*) FROM recipes") == [(0,)]


def test_a_changed_byte_is_refused_or_changes_nothing(tmp_path):
    good, chance = GOOD.read_bytes(), random.Random(0)
    bad, database = tmp_path / "bad.zip", tmp_path / "database"
    whole = (archive.unpack(GOOD, database, sqlite.SIGNATURE), database.read_bytes())
    # The first entry's header, and the directory.
    for place in [*range(45), *range(good.index(b"PK\1\2"), len(good))]:
        bad.write_bytes(good[:place] + chance.randbytes(1) + good[place + 1 :])
        with suppress(BackupError):
            assert (archive.unpack(bad, database, sqlite.SIGNATURE), database.read_bytes()) == whole
