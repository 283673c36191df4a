"""The career's opponents. It is pure: no Django and no database."""
