"""Who plays whom in a tournament. It is pure: no Django and no database."""
