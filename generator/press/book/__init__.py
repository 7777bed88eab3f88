"""A book from Markdown."""

PLAIN, OBSIDIAN, HOMEBREWERY = DIALECTS = ("plain", "obsidian", "homebrewery")
"""The kinds of Markdown that can be asked for."""
