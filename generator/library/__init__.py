"""Loads content, house rules and characters; merges, validates and derives."""
