"""Stamps a page of strips: each shape of strip is laid out once, and then drawn wherever it is wanted."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from generator.press.document import DocumentPart, Requests
from generator.press.forms.slots import Slot
from generator.press.forms.stamping.stencils import Specimens, stamped_page
from generator.press.forms.stamping.text_writer import Stamp, Unstampable, joined, paint
from generator.press.pdf.parts import PrintedPage
from generator.press.rendering.request import RenderRequest
from generator.press.rendering.result import PIXELS_PER_MM, Tag
from generator.press.rendering.store import Renderings
from generator.press.text.strips import Strip


def _shape_of(strip: Strip) -> Hashable:
    """Returns a key that is equal for strips which differ only in their text."""
    return strip.height, strip.width, strip.look, *((slot.box, slot.value is None) for slot in strip.slots)


class StripStamper:
    """Stamps parts whose context has `columns`, each a left edge and strips, and `count`, the page number's slot."""

    def __init__(self, requests: Requests, renderings: Renderings, is_tagged: bool) -> None:
        self._requests, self._renderings, self._is_tagged = requests, renderings, is_tagged
        self._samples: dict[Hashable, tuple[str, Strip]] = {}
        """For each shape: the key of a layout, and the strip in it that has that shape."""

    def needs(self, part: DocumentPart) -> list[RenderRequest]:
        """Returns the layouts that `stamp` will need."""
        new_strips = {}
        for _, strips in part.context["columns"]:
            for strip in strips:
                if not strip.is_gap and (shape := _shape_of(strip)) not in self._samples:
                    new_strips[shape] = strip
        if not new_strips:
            return [self._frame(part)]
        request, samples = self._stacked(part, list(new_strips.values()))
        self._samples |= {shape: (request.key, sample) for shape, sample in zip(new_strips, samples, strict=True)}
        return [self._frame(part), request]

    def stamp(self, part: DocumentPart) -> list[PrintedPage]:
        """Stamps a part's one page. Raises Unstampable."""
        key = self._frame(part).key
        frame = self._renderings[key]
        if not frame.stencil:
            raise Unstampable
        positions = frame.stencil.positions.get("count", ())
        stamps = [paint(part.context["count"], position) for position in positions]
        columns = part.context["columns"]
        for left, strips in columns:
            x = (left - columns[0][0]) * PIXELS_PER_MM
            top = 0.0
            for strip in strips:
                matrix = b"1 0 0 1 %.2f %.2f cm" % (x, -top * PIXELS_PER_MM)
                painted = self._paint(strip, f"strip {len(stamps)}")
                stamps += [stamp._replace(matrix=matrix) for stamp in painted if stamp.operators]
                top += strip.height
        page = frame.pages[0]
        tags = [*page.tags, *(Tag("P", [stamp.slot]) for stamp in stamps if stamp.slot)] if self._is_tagged else []
        return [stamped_page(key, 0, page, stamps, tags)]

    def _paint(self, strip: Strip, name: str) -> Iterator[Stamp]:
        """Yields a strip's background, and then its slots, which are read aloud as one called `name`."""
        if strip.is_gap:
            return
        key, sample = self._samples[_shape_of(strip)]
        rendering = self._renderings[key]
        stencil = rendering.stencil
        # A group's styles may hide a strip or a slot.
        if not stencil or len(rendering.pages) > 1 or sample.id not in stencil.cutouts:
            raise Unstampable
        if any(slot.id not in stencil.positions for slot in sample.slots):
            raise Unstampable
        positions = [stencil.positions[slot.id][0] for slot in sample.slots]
        yield Stamp(0, stencil.cutouts[sample.id][1])
        slots = joined(list(map(paint, strip.slots, positions)), 0)
        yield slots._replace(slot=name) if slots.texts else slots

    def _frame(self, part: DocumentPart) -> RenderRequest:
        """Asks for the page without its strips."""
        specimens = Specimens()
        count: Slot = part.context["count"]
        empty = part.with_context(bookmark=part.ANY_NAME, columns=[], count=specimens.add("count", count.box))
        return self._requests.stencil(empty, specimens.slots, ())

    def _stacked(self, part: DocumentPart, strips: Sequence[Strip]) -> tuple[RenderRequest, list[Strip]]:
        """Asks for strips on top of each other, so that no drawing depends on which other strips are new."""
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
        stacked = part.with_context(bookmark="", columns=[(left, [sample]) for sample in samples])
        return self._requests.stencil(stacked, specimens.slots, [sample.id for sample in samples]), samples
