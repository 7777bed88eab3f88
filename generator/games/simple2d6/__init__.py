"""Simple 2d6."""
