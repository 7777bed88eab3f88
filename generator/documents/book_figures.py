"""Draws a figure that a chapter has asked for."""

from markupsafe import Markup

from generator.documents.directives import Directives
from generator.press.book.block_html import HOUSE_MARK
from generator.press.templating import render
from generator.press.user_styles import UserStyles


def figure_html(key: str, in_force: Directives, usual: Directives, user_styles: UserStyles) -> Markup:
    """The HTML for a figure's placeholder. It is marked as a house rule unless `usual` has made the same figure."""
    figure = in_force.figures[int(key)]
    changed = bool(in_force.rule_set.files) and figure not in usual.figures
    mark = HOUSE_MARK if changed else ""
    return Markup(render("book/figures/figure.html.j2", user_styles, figure=figure, mark=mark))
