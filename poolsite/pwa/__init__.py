"""What lets a browser install the site, and keep the files for offline play."""
