"""Files in and out. Knows no game."""
