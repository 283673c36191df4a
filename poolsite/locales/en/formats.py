"""How a moment is written on every page, the admin panel's too."""

DATETIME_FORMAT = "j M Y, H:i e"
