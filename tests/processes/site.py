"""Two servers with a data directory each, on PostgreSQL and Redis, behind nginx."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from tests.processes.proxy import Proxy
from tests.support import backends
from tests.support.server import LiveServer


@dataclass
class Site:
    postgresql: backends.Service
    redis: backends.Service
    servers: list[LiveServer]
    proxy: Proxy


def start_together(servers):
    with ThreadPoolExecutor() as threads:
        list(threads.map(LiveServer.start, servers))


@contextmanager
def open_site(folder):
    with ExitStack() as stack:
        postgresql = stack.enter_context(backends.postgresql_service())
        redis = stack.enter_context(backends.redis_service())
        shared = {"DATABASE_URL": postgresql.url, "REDIS_URL": redis.url, "POOL_BEHIND_PROXY": "1"}
        servers = [LiveServer(folder / name, **shared) for name in ("first", "second")]
        (folder / "secret_key").write_text("a key for tests " * 4)
        for server in servers:
            shutil.copy(folder / "secret_key", server.data_dir)
            stack.callback(server.kill)
        start_together(servers)
        proxy = stack.enter_context(Proxy(folder / "nginx", [server.port for server in servers]))
        yield Site(postgresql, redis, servers, proxy)
