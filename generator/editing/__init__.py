"""Merges two people's changes to a character or a text, and edits YAML and CSV files in place."""
