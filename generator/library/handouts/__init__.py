"""Reads the files that a GM hands to the players: Markdown, pictures and maps."""
