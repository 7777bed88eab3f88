"""The record of a game from a file: its fields, values and tables as parts, and how a sheet of them is read."""
