import logging

from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.models import Table

logger = logging.getLogger(__name__)


@require_safe
@never_cache
def check_health(request: HttpRequest) -> JsonResponse:
    try:
        Table.objects.exists()
    except DatabaseError:
        logger.exception("The health check could not read the database")
        return JsonResponse({"status": "database unavailable"}, status=503)
    return JsonResponse({"status": "ok"})
