"""Where Django looks for the site's own date formats."""
