"""Reads a cast: the people whom the party only talks to, who need nothing but a name."""
