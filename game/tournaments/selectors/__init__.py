"""Reading tournaments, for the pages and the API."""
