"""A character's derived values."""
