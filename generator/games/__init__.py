"""The games' rules. Pure: no input or output."""
