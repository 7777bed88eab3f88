"""Writes a pack's title, the date and running page numbers into the footers of pages that are already laid out."""
