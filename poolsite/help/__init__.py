"""The site's Help: the players' pages of the manual, and a reference to the API."""
