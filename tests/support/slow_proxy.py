"""A loopback proxy that passes every request on at once, and can hold back the answers to POSTs."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


class SlowProxy(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.target = server
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.held = None  # The path, and the event that lets its answers go.
        self.posts = 0  # To that path.
        self.answers = 0  # That are being held.

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    @contextmanager
    def holding(self, path):
        self.posts = self.answers = 0
        self.held = (path, gate := threading.Event())
        try:
            yield
        finally:
            self.held = None
            gate.set()


class _Connection(socketserver.BaseRequestHandler):
    gate = None

    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.target.port)) as upstream:
            threading.Thread(target=self._answer, args=[upstream], daemon=True).start()
            with suppress(OSError):
                while data := self.request.recv(65536):
                    if (held := self.server.held) and data.startswith(f"POST {held[0]}".encode()):
                        self.gate = held[1]
                        self.server.posts += 1
                    upstream.sendall(data)
                upstream.shutdown(socket.SHUT_RDWR)

    def _answer(self, upstream):
        with suppress(OSError):
            while data := upstream.recv(65536):
                if gate := self.gate:
                    self.gate = None
                    self.server.answers += 1
                    gate.wait()
                self.request.sendall(data)
            self.request.shutdown(socket.SHUT_RDWR)
