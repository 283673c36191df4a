"""Offline play: the pure core as a browser runs it under Pyodide, in place of the server."""
