"""The game's tables and procedures."""
