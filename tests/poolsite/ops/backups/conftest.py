from itertools import count

import pytest

from tests.poolsite.ops.backups.sites import execute
from tests.support import backends

_names = count()


@pytest.fixture(scope="module")
def postgresql_server():
    with backends.postgresql() as url:
        yield url


@pytest.fixture
def new_database(postgresql_server, tmp_path):
    """Makes an empty database of either kind, outside any data folder, and returns its URL."""

    def make(kind):
        name = f"site{next(_names)}"
        if kind == "sqlite":
            return f"sqlite:///{tmp_path}/{name}.sqlite3"
        execute(postgresql_server, f"CREATE DATABASE {name}")
        return f"{postgresql_server.rpartition('/')[0]}/{name}"

    return make


@pytest.fixture(params=["sqlite", "postgresql"])
def kind(request):
    return request.param
