"""Writes the dateline into an HTML page."""

import re
from functools import cache
from html import unescape

from generator.core.text import dotted
from generator.press.dateline.spaces import PREFIX, WORDS, DatelineSpace
from generator.press.dateline.words import Dateline
from generator.press.phrase_styles import css_string
from generator.press.templating import environment
from generator.press.user_styles import NO_USER_STYLES

_SPACE = re.compile(rf'<div id="({PREFIX}[\w.]+)"( class="dateline[^>]*>)')
_GM_BANNER = re.compile(r'<p class="gm-banner">([^<]*)</p>')


def html_with_dateline(html: str, dateline: Dateline) -> str:
    """Fills each footer's space for words. The spaces lose their ids, which many pages share."""
    slots = environment(NO_USER_STYLES).get_template("slots.html.j2").module

    @cache
    def contents(space: DatelineSpace) -> str:
        if not dateline or space.purpose != WORDS:
            return ""
        return str(vars(slots)["draw"](dateline.fitted(space)))

    filled = _SPACE.sub(lambda found: f"<div{found[2]}{contents(DatelineSpace.from_id(found[1]))}", html)
    gm_copy = _GM_BANNER.search(html)
    if not dateline and not gm_copy:
        return filled
    # A browser that prints a book can put only a string in its margins.
    words = css_string(dotted(unescape(gm_copy[1]) if gm_copy else "", dateline.title, dateline.date))
    return filled.replace("</style>", f":root {{ --footer: {words}; }}\n</style>", 1)
