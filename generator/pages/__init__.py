"""Lays a game's record out on pages, as rows and panels of widgets."""
