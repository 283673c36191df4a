"""Two servers with a data directory each, on PostgreSQL and Redis, behind nginx."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from tests import backends
from tests.hall import Hall
from tests.processes.proxy import Proxy


@dataclass
class Site:
    postgresql: backends.Service
    redis: backends.Service
    halls: list[Hall]
    proxy: Proxy


def start_together(halls):
    with ThreadPoolExecutor() as threads:
        list(threads.map(Hall.start, halls))


@contextmanager
def open_site(folder):
    with ExitStack() as stack:
        postgresql = stack.enter_context(backends.postgresql_service())
        redis = stack.enter_context(backends.redis_service())
        shared = {"DATABASE_URL": postgresql.url, "REDIS_URL": redis.url, "POOL_BEHIND_PROXY": "1"}
        halls = [Hall(folder / name, **shared) for name in ("first", "second")]
        (folder / "secret_key").write_text("a key for tests " * 4)
        for hall in halls:
            shutil.copy(folder / "secret_key", hall.data_dir)
            stack.callback(hall.kill)
        start_together(halls)
        proxy = stack.enter_context(Proxy(folder / "nginx", [hall.port for hall in halls]))
        yield Site(postgresql, redis, halls, proxy)
