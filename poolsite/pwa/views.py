"""The manifest, its icons, the service worker and the list of what to download."""

import json
import re

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import path, reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from poolsite.pwa import icons
from poolsite.pwa.downloads import listing

_SHORTCUTS = {"solo_daily": "Daily shot", "solo": "Solo play", "offline": "Offline play"}
_WORKER_SCRIPTS = ("answering", "sweeping")
_for_a_day = cache_control(public=True, max_age=24 * 3600)


@require_safe
@_for_a_day
def show_manifest(request: HttpRequest) -> HttpResponse:
    lobby = reverse("lobby")
    manifest = {
        "id": lobby,
        "name": "Poolsite",
        "short_name": "Poolsite",
        "description": "Play pool and snooker against people or the computer, or practise offline.",
        "lang": "en-GB",
        "categories": ["games", "sports"],
        "start_url": lobby,
        "scope": lobby,
        "display": "standalone",
        "theme_color": icons.BAIZE,
        "background_color": icons.BAIZE,
        "icons": [
            {
                "src": reverse("icon", args=[name]),
                "sizes": f"{icon.pixels}x{icon.pixels}",
                "type": "image/png",
                "purpose": icon.purpose,
            }
            for name, icon in icons.ICONS.items()
            if icon.purpose
        ],
        "shortcuts": [{"name": name, "url": reverse(page)} for page, name in _SHORTCUTS.items()],
    }
    return JsonResponse(manifest, content_type="application/manifest+json")


@require_safe
@_for_a_day
def send_icon(request: HttpRequest, name: str) -> HttpResponse:
    if name not in icons.ICONS:
        raise Http404
    return HttpResponse(icons.png(icons.ICONS[name]), "image/png")


@require_safe
@cache_control(no_cache=True)
def send_service_worker(request: HttpRequest) -> HttpResponse:
    """It names the asset version, so a browser installs it afresh after an upgrade."""
    apology = render_to_string("offline/nothing.html")
    site = {
        "edition": settings.STATIC_URL,
        "menu": reverse("offline"),
        "listing": reverse("offline_listing"),
        "apology": apology,
        "apologyFiles": sorted(set(re.findall(f'"({settings.STATIC_URL}[^"]+)"', apology))),
    }
    scripts = [static(f"js/service-worker/{name}.js") for name in _WORKER_SCRIPTS]
    source = f"const site = {json.dumps(site)};\nimportScripts(...{json.dumps(scripts)});\n"
    return HttpResponse(source, "text/javascript")


@require_safe
@gzip_page
@cache_control(no_cache=True)
def show_listing(request: HttpRequest) -> HttpResponse:
    if (found := listing()) is None:
        raise Http404
    return JsonResponse(found)


urlpatterns = [
    path("manifest.webmanifest", show_manifest, name="manifest"),
    path("icons/<slug:name>.png", send_icon, name="icon"),
    path("service-worker.js", send_service_worker),
    path("offline/files.json", show_listing, name="offline_listing"),
]
