"""From templates to pages. Knows no game."""

ENDINGS = (".pdf", ".html", ".png")
