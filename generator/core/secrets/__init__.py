"""Finds the comments and secrets in any text that a user writes. `scanner` is the place to start."""
