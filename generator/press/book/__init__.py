"""A book from Markdown."""
