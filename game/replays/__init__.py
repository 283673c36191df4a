"""Finished matches: history, shared links, previews, exports and the audit."""
