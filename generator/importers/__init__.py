"""Reads characters from other formats, with one module or package for each format."""
