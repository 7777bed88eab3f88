"""Page numbers and even columns, worked out from an earlier layout of the same pages.

WeasyPrint can do both itself, but lays the book out many times over for it, which takes more than twice as long.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

CUT = "cut_"
"""Starts the id of a block at which a column may begin: `cut_CHAPTER_NUMBER`."""
_REFERENCE = re.compile(r'href="#([^"]+)" data-page="[^"]*"')
# In CSS pixels: the margins above and below the text, and what is kept in hand for a block that cannot break.
_TOP, _BOTTOM, _SPARE = 79, 76, 40


@dataclass(frozen=True)
class LaidOut:
    width: float
    height: float
    anchors: Mapping[str, Sequence[float]]
    """Each id's left and top."""


def numbered(html: str, pages: Sequence[LaidOut]) -> str:
    numbers = {name: number for number, page in reversed(list(enumerate(pages, 1))) for name in page.anchors}
    return _REFERENCE.sub(lambda found: f'href="#{found[1]}" data-page="{numbers.get(found[1], "")}"', html)


def _evenest(page: LaidOut, run: str) -> str | None:
    cuts = {name: spot for name, spot in page.anchors.items() if name.startswith(run)}
    top = cuts[f"{run}0"][1] if f"{run}0" in cuts else _TOP
    depth = page.height - _BOTTOM - top
    along = {name: y - top + depth * (x > page.width / 2) for name, (x, y, *_) in cuts.items()}
    whole = along.pop(f"{run}end")
    # The right column may be the longer, but only by a little.
    ways = {name: at for name, at in along.items() if 0.3 * whole < at < depth and whole - at < depth - _SPARE}
    return min(ways, key=lambda name: abs(ways[name] - 0.52 * whole), default=None)


def column_ends(pages: Sequence[LaidOut]) -> list[str]:
    """Where to end the first column on each chapter's last page."""
    runs = (
        (page, name.removesuffix("end"))
        for page in pages
        for name in page.anchors
        if re.fullmatch(f"{CUT}.*_end", name)
    )
    return [cut for page, run in runs if (cut := _evenest(page, run))]
