"""Stamps a page of strips: each shape of strip is laid out once, and then drawn wherever it is wanted."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from generator.press.document import DocumentPart
from generator.press.forms.slots import Slot
from generator.press.forms.stamping.ink import SlotPosition, Unstampable
from generator.press.forms.stamping.stencils import Specimens, StampedPage, Stencil, Stencils, make_stencil
from generator.press.text.strips import Strip
from generator.press.weasy.boxes import PIXELS_PER_MM
from generator.press.weasy.layout import Layouter

_StripDrawing = tuple[bytes, Sequence[SlotPosition]]
"""The operators for a strip's lines and fills, and where its slots lie, when it is at the top of the first column."""


def _shape_of(strip: Strip) -> Hashable:
    """Returns a key that is equal for strips which differ only in their text. It is None for a gap."""
    if strip.is_gap:
        return None
    return strip.height, strip.width, strip.look, *((slot.box, slot.value is None) for slot in strip.slots)


class StripStamper:
    """Stamps parts whose context has `columns`, each a left edge and strips, and `count`, the page number's slot."""

    def __init__(self, stencils: Stencils) -> None:
        self._stencils = stencils
        self._drawings: dict[Hashable, _StripDrawing | None] = {None: (b"", ())}
        """By shape. None for one that cannot be stamped."""

    def stamp(self, part: DocumentPart, layouter: Layouter, wait: bool) -> list[StampedPage] | None:
        """Stamps a part's one page. Returns None if it must be laid out."""
        columns, count = part.context["columns"], part.context["count"]
        shapes = [[_shape_of(strip) for strip in strips] for _, strips in columns]
        new_strips = {}
        for (_, strips), column_shapes in zip(columns, shapes, strict=True):
            for strip, shape in zip(strips, column_shapes, strict=True):
                if shape not in self._drawings:
                    new_strips[shape] = strip
        if new_strips:
            drawings = self._lay_out_strips(part, list(new_strips.values()), layouter)
            self._drawings.update(zip(new_strips, drawings, strict=True))
        frame = self._empty_page(part, count, layouter, wait)
        if not frame:
            return None
        try:
            painter = self._stencils.painter
            pieces = [(b"", painter.paint(count, position)) for position in frame.positions.get("count", ())]
            for (left, strips), column_shapes in zip(columns, shapes, strict=True):
                x = (left - columns[0][0]) * PIXELS_PER_MM
                top = 0.0
                for strip, shape in zip(strips, column_shapes, strict=True):
                    matrix = b"1 0 0 1 %.2f %.2f cm" % (x, -top * PIXELS_PER_MM)
                    pieces += [(matrix, operators) for operators in self._paint(shape, strip) if operators]
                    top += strip.height
        except Unstampable:
            return None
        return [StampedPage(frame.key, 0, pieces)]

    def _paint(self, shape: Hashable, strip: Strip) -> tuple[bytes, bytes]:
        """Returns the operators for a strip's background, and those for its slots."""
        drawing = self._drawings[shape]
        if not drawing:
            raise Unstampable
        background, positions = drawing
        return background, b"".join(map(self._stencils.painter.paint, strip.slots, positions))

    def _empty_page(self, part: DocumentPart, count: Slot, layouter: Layouter, wait: bool) -> Stencil | None:
        specimens = Specimens()
        empty = _with_context(part, columns=[], count=specimens.add("count", count.box))
        return self._stencils.get(empty, specimens, (), layouter, wait)

    def _lay_out_strips(
        self, part: DocumentPart, strips: Sequence[Strip], layouter: Layouter
    ) -> list[_StripDrawing | None]:
        """Lays strips out on top of each other, so that no drawing depends on which other strips are new."""
        specimens = Specimens()
        samples = []
        for strip_number, strip in enumerate(strips):
            slots = []
            for slot_number, slot in enumerate(strip.slots):
                specimen = specimens.add(f"s{strip_number}_{slot_number}", slot.box)
                specimen = replace(specimen, value=None if slot.value is None else "", is_model=False)
                specimens.slots[specimen.id] = specimen
                slots.append(specimen)
            samples.append(replace(strip, slots=slots, id=f"s{strip_number}"))
        left = part.context["columns"][0][0]
        stacked = _with_context(part, columns=[(left, [sample]) for sample in samples])
        pages = layouter.lay_out(stacked, keep_ids=True).pages
        stencil = make_stencil("", pages, specimens, {sample.id for sample in samples})
        if not stencil or stencil.pages > 1:
            return [None] * len(strips)
        return [_drawing_of(sample, stencil) for sample in samples]


def _drawing_of(strip: Strip, stencil: Stencil) -> _StripDrawing | None:
    """Finds a strip in a stencil. Returns None if the style sheet hid it, or any of its slots."""
    if strip.id not in stencil.cutouts or any(slot.id not in stencil.positions for slot in strip.slots):
        return None
    _, background = stencil.cutouts[strip.id]
    return background, [stencil.positions[slot.id][0] for slot in strip.slots]


def _with_context(part: DocumentPart, **context: object) -> DocumentPart:
    return replace(part, context={**part.context, "bookmark": "", **context})
