"""The admins' panel: django.contrib.admin's lists and forms, over the other apps' services."""
