"""The channel layer of a single process."""

import time

from channels.layers import InMemoryChannelLayer


class LocalChannelLayer(InMemoryChannelLayer):
    """Cleans up once a second. The stock layer scans every channel on each send and receive."""

    _cleaned_at = 0.0

    def _clean_expired(self) -> None:
        if (now := time.monotonic()) - self._cleaned_at >= 1:
            self._cleaned_at = now
            super()._clean_expired()  # type: ignore[misc]
