"""daphne's server. Importing it installs the reactor."""

import asyncio

from daphne import server

CHECK_PERIOD = 2.0  # Seconds between looks at a connection's pings and time-outs.
SLICES = 40


class Server(server.Server):  # type: ignore[misc]
    def timeout_checker(self, turn: int = 0) -> None:
        """daphne pings every socket that is due in one pass, and shots would wait behind it."""
        loop = asyncio.get_event_loop()
        loop.call_later(CHECK_PERIOD / SLICES, self.timeout_checker, (turn + 1) % SLICES)
        if turn == 0:
            self._to_check = list(self.connections)
        for protocol in self._to_check[turn::SLICES]:
            if protocol in self.connections:
                protocol.check_timeouts()
