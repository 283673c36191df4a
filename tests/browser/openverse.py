"""A stand-in for Openverse's audio search and for the host of its songs, on loopback."""

import io
import json
import threading
import wave
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

SECONDS = 120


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
        # None, "throttled" or "broken songs".
        self.trouble = None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A browser hangs up on a song that it no longer wants."""

    def page(self, genre):
        """One song that may be played, among others that a search should not have returned."""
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
            "genres": [genre],
            "duration": 1000 * SECONDS,
            "mature": False,
        }
        barred = [{"license": "by-nc"}, {"license": "by-nd"}, {"mature": True}]
        results = [song, *({**song, "title": "Barred", **each} for each in barred)]
        return {"result_count": 240, "page_count": 12, "page_size": 20, "results": results}


class Desk(BaseHTTPRequestHandler):
    def do_GET(self):
        stand_in, address = self.server, urlsplit(self.path)
        if address.path != "/v1/audio/":
            is_broken = stand_in.trouble == "broken songs"
            return self.answer(200, "audio/wav", b"no song" if is_broken else _silent_song())
        query = dict(parse_qsl(address.query))
        stand_in.searches.append(query)
        status, body = 200, stand_in.page(query["q"])
        if stand_in.trouble == "throttled":
            status, body = (
                429,
                {"detail": "Request was throttled. Expected available in 900 seconds."},
            )
        return self.answer(status, "application/json", json.dumps(body).encode())

    def answer(self, status, kind, body):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        # Like the real API, it exposes no header of its own to a page. Songs have no CORS at all.
        if kind == "application/json":
            self.send_header("Access-Control-Allow-Origin", "*")
        else:
            # Or the song could not be wound on. It is small enough to be fetched whole.
            self.send_header("Accept-Ranges", "bytes")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *message):
        pass
