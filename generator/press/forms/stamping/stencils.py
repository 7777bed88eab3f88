"""The specimens that a stencil is laid out with, and the pages that are stamped from it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from generator.core.text import Run
from generator.press.forms.slots import Box, Slot
from generator.press.forms.stamping.text_writer import Stamp
from generator.press.pdf.parts import PrintedPage, slot_comment
from generator.press.rendering.result import CELL_ROLES, Kid, RenderedPage, Tag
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


def stamped_page(
    key: str, number: int, stencil: RenderedPage, stamps: Sequence[Stamp], tags: Sequence[Kid]
) -> PrintedPage:
    """Makes a page of the rendering `key`. If it has `tags`, each stamp takes its slot's place among them."""
    texts = defaultdict(list)
    for stamp in stamps:
        for file, text in stamp.texts:
            texts[file].append(text)
    letters = {file: "".join(set("".join(pieces))) for file, pieces in texts.items()}
    pictures = [picture for stamp in stamps for picture in stamp.pictures]
    if not tags:
        return PrintedPage(key, number, (), [(stamp.matrix, stamp.operators) for stamp in stamps], letters, pictures)

    slots_with_tags = set(_slot_ids(tags))
    marks: dict[str, Kid] = {}
    overlays, inserts = [], {}
    for stamp in stamps:
        opening = b"/Artifact BMC"
        if stamp.slot in slots_with_tags:
            mark = stencil.mark_count + len(marks)
            marks[stamp.slot] = Tag("Figure", [mark], stamp.description) if stamp.description else mark
            opening = b"/Span<</MCID %d>>BDC" % mark
        operators = b"%s\n%sEMC\n" % (opening, stamp.operators)
        if stamp.slot and not (stamp.description or stamp.matrix):
            inserts[slot_comment(stamp.slot)] = operators
        else:
            overlays.append((stamp.matrix, operators))
    return PrintedPage(key, number, _filled(tags, marks), overlays, letters, pictures, inserts)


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
