"""The site: settings, routes, the server, and what stands in front of every request."""
