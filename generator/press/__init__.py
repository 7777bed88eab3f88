"""From templates to pages. Knows no game."""
