"""The commands `check`, `spell` and `modification`."""
