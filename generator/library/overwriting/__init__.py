"""Decides which files a run may replace, and which of them it keeps a copy of."""
