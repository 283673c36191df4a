"""A stand-in for Openverse's audio search and for the host of its songs, on loopback."""

import io
import json
import threading
import wave
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

SECONDS = 120
PAGE_SIZE, DEPTH = 20, 240  # The most results for an anonymous caller.


def _silent_song():
    file = io.BytesIO()
    with wave.open(file, "wb") as song:
        song.setparams((1, 1, 8000, 0, "NONE", ""))
        song.writeframes(b"\x80" * 8000 * SECONDS)
    return file.getvalue()


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Desk)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.api = f"{self.origin}/v1/"
        self.searches = []
        # None, "throttled", "overloaded" or "broken songs".
        self.trouble = None
        self.genres = ["filmscore", "newage"]  # A song with none has null.

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A browser hangs up on a song that it no longer wants."""

    def search(self, query):
        """Return a status, a body and the seconds of `Retry-After`."""
        self.searches.append(query)
        page, size = int(query.get("page", 1)), int(query.get("page_size", PAGE_SIZE))
        if self.trouble == "throttled":
            return 429, {"detail": "Request was throttled. Expected available in 900 seconds."}, 900
        if self.trouble == "overloaded":
            return 503, {"detail": "Too busy to search."}, 5
        if size > PAGE_SIZE or page * size > DEPTH:
            return 401, {"detail": "That is more than an anonymous caller may have."}, None
        results = self._results(query["q"])
        counts = {"result_count": DEPTH, "page_count": DEPTH // size, "page_size": size}
        return 200, {**counts, "page": page, "results": results}, None

    def _results(self, word):
        """One song that may be played, among others that a search should not have returned.

        The word is matched in titles, descriptions and tags, and Jamendo's genres are in none of
        those. So a song's genres have nothing to do with it.
        """
        number = len(self.searches)
        song = {
            "title": f"<b>Song {number}</b>",
            "creator": f"Artist {number}",
            "creator_url": "javascript:void(0)",
            "foreign_landing_url": f"https://songs.example/{number}",
            "url": f"{self.origin}/songs/{number}.wav",
            "license": "by-sa",
            "license_version": "3.0",
            "license_url": "https://licences.example/by-sa/3.0/",
            "tags": [{"name": word}, {"name": "instrumental"}],
            "fields_matched": ["tags.name"],
            "genres": self.genres,
            "duration": 1000 * SECONDS,
            "mature": False,
        }
        barred = [{"license": "by-nc"}, {"license": "by-nd"}, {"mature": True}]
        return [song, *({**song, "title": "Barred", **each} for each in barred)]


class Desk(BaseHTTPRequestHandler):
    def do_GET(self):
        stand_in, address = self.server, urlsplit(self.path)
        if address.path != "/v1/audio/":
            song = b"no song" if stand_in.trouble == "broken songs" else _silent_song()
            # Songs have no CORS at all. Without ranges, one could not be wound on.
            return self.answer(200, {"Content-Type": "audio/wav", "Accept-Ranges": "bytes"}, song)
        status, body, wait = stand_in.search(dict(parse_qsl(address.query)))
        headers = {
            "Content-Type": "application/json",
            "Access-Control-Allow-Origin": "*",
            # As in the real API, a page may read neither Retry-After nor the limits.
            "Access-Control-Expose-Headers": "cf-cache-status, cf-ray, date",
            "X-RateLimit-Limit-anon_burst": "20/min",
            "X-RateLimit-Limit-anon_sustained": "200/day",
            **({"Retry-After": str(wait)} if wait else {}),
        }
        return self.answer(status, headers, json.dumps(body).encode())

    def answer(self, status, headers, body):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *message):
        pass
