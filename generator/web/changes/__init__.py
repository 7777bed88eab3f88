"""The small changes that a form sends, and how each is made exactly once."""
