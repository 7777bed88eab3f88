"""The specimens that a stencil is laid out with, and the pages that are stamped from it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from generator.core.text import Run
from generator.press.forms.slots import Box, Slot
from generator.press.forms.stamping.ink import Ink
from generator.press.layouts.result import CELL_ROLES, Kid, LaidOutPage, Tag
from generator.press.pdf.parts import PrintedPage, slot_comment
from generator.press.text.fitting import FittedText
from generator.press.text.measuring import TextLine

_PROBES = {"sans": (Run("a"), Run("1", bold=True), Run("c", italic=True)), "serif": (Run("a1"),)}


class Specimens:
    """The slots that a stencil is laid out with.

    The first of each style holds a few letters, to check that a layout puts text where a stamp would.
    """

    def __init__(self) -> None:
        self.slots: dict[str, Slot] = {}
        self._probed_styles: set[tuple[Any, ...]] = set()

    def add(self, slot_id: str, box: Box) -> Slot:
        style = (box.size, box.face, box.align, box.look)
        probe = None
        if box.kind in ("text", "prose") and style not in self._probed_styles:
            self._probed_styles.add(style)
            probe = FittedText([TextLine(_PROBES[box.face])], box.size)
        self.slots[slot_id] = Slot(slot_id, box, False if box.kind == "tick" else "", probe, is_model=True)
        return self.slots[slot_id]


def stamped_page(key: str, number: int, stencil: LaidOutPage, inks: Sequence[Ink], tags: Sequence[Kid]) -> PrintedPage:
    """Makes a page of the layout `key`. If it has `tags`, each ink takes the place that its slot has among them."""
    texts = defaultdict(list)
    for ink in inks:
        for file, text in ink.texts:
            texts[file].append(text)
    letters = {file: "".join(set("".join(pieces))) for file, pieces in texts.items()}
    pictures = [picture for ink in inks for picture in ink.pictures]
    if not tags:
        return PrintedPage(key, number, (), [(ink.matrix, ink.operators) for ink in inks], letters, pictures)

    slots_with_tags = set(_slot_ids(tags))
    marks: dict[str, Kid] = {}
    stamps, inserts = [], {}
    for ink in inks:
        opening = b"/Artifact BMC"
        if ink.slot in slots_with_tags:
            mark = stencil.mark_count + len(marks)
            marks[ink.slot] = Tag("Figure", [mark], ink.description) if ink.description else mark
            opening = b"/Span<</MCID %d>>BDC" % mark
        operators = b"%s\n%sEMC\n" % (opening, ink.operators)
        if ink.slot and not (ink.description or ink.matrix):
            inserts[slot_comment(ink.slot)] = operators
        else:
            stamps.append((ink.matrix, operators))
    return PrintedPage(key, number, _filled(tags, marks), stamps, letters, pictures, inserts)


def _slot_ids(kids: Sequence[Kid]) -> Iterator[str]:
    for kid in kids:
        if isinstance(kid, Tag):
            yield from _slot_ids(kid.kids)
        elif isinstance(kid, str):
            yield kid


def _filled(kids: Sequence[Kid], marks: dict[str, Kid]) -> list[Kid]:
    """Replaces each slot's id with its mark, and drops the tags that are left with nothing to read."""
    filled: list[Kid] = []
    for kid in kids:
        if isinstance(kid, Tag):
            inner = _filled(kid.kids, marks)
            if inner or kid.role in CELL_ROLES:
                filled.append(kid._replace(kids=inner))
        elif not isinstance(kid, str):
            filled.append(kid)
        elif kid in marks:
            filled.append(marks[kid])
    return filled
