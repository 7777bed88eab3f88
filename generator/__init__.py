"""dicepress: tabletop characters, from plain-text files to paper."""

__version__ = "0.1.0"
