"""The games' rules as data, and the example group."""
