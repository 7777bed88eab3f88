"""Reads Markdown as GMs and their programs write it."""
