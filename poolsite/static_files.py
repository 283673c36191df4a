"""Serving the site's own scripts, styles and images."""

from django.http import HttpRequest, HttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    """Sends each file whole. Under ASGI, Django warns of WhiteNoise's stream and buffers it."""

    @staticmethod
    def serve(static_file: StaticFile, request: HttpRequest) -> HttpResponse:
        found = static_file.get_response(request.method, request.META)
        content = b""
        if found.file:
            content = found.file.read()
            found.file.close()
        return HttpResponse(content, status=int(found.status), headers=dict(found.headers))
