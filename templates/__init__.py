"""Jinja templates: shared macros, and one folder a game."""
