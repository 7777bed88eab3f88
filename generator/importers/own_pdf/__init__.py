"""Reads characters back from our own sheets, and matches them with those in the GM's file."""
