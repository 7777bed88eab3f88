"""The commands `odds` and `spell`."""
