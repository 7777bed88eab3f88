"""What sets one game's pages apart from another's."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Look:
    css_class: str = "game"
    """The class that gives a page these colours. A group's own styles may name it."""
    accent: str = "#1f3f7a"
    """The colour of headings and their rules, as CSS."""
    tint: str = "#eef2f9"
    """The pale colour behind the numbers that are used most."""
    emblem: Sequence[int] = (6, 6)
    """The faces of the dice on the book's title page. A sheet's masthead has the first two."""
    sheet_styles: str = ""
    """The name of the style sheet for the game's own widgets, if it has any."""
    templates_folder: str = ""
    """Its folder among the templates. That has `starter.yaml.j2`, a commented character file, and `sheet.html.j2`."""
