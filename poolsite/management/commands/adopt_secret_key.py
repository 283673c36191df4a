from typing import Any

from django.conf import settings

from accounts.management.base import SiteCommand
from poolsite.ops import secret_keys
from poolsite.server import locks


class Command(SiteCommand):
    help = (
        "Make this data folder's secret key the site's, after the old one was lost or leaked. "
        "Everybody is logged out, and guests cannot log in again. Stop the server first."
    )
    upgrades_database = True

    def execute(self, *args: Any, **options: Any) -> Any:
        with locks.alone():
            return super().execute(*args, **options)

    def handle(self, *args: Any, **options: Any) -> None:
        secret_keys.record(settings.SECRET_KEY)
        self.stdout.write(f"The site's secret key is {settings.DATA_DIR / 'secret_key'}.")
