"""Makes a laid-out form fillable. What each slot holds is taken off the page, and becomes its field's appearance.

WeasyPrint's own fields are drawn by the viewer, in one style and without our line breaks. So this edits its boxes, and
wraps each page's `paint` to draw the slots' text into the fields.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydyf import Array, Dictionary, Stream, String

from generator.core.fonts import FACES, Font
from generator.press.forms import marks
from generator.press.forms.slots import Slot, paragraphs_of
from generator.press.layouts.request import SPARE
from generator.press.layouts.result import PIXELS_PER_MM, POINTS_PER_PIXEL
from generator.press.weasy import boxes

_PRINTS = 4
_READ_ONLY, _MULTILINE, _NO_SPELLING = 1, 1 << 12, 1 << 22
_ALIGNMENT_CODES = {"left": 0, "center": 1, "right": 2}
_NOTES_SIZE = 10
_WESTERN_LETTERS = {code: letter for code in range(32, 256) if (letter := bytes([code]).decode("cp1252", "ignore"))}
_FLIPPED = (1, 0, 0, -1, 0, 0)

Edges = tuple[float, float, float, float]


@dataclass
class _Widget:
    """One field, and where it lies on its page."""

    page: Any
    edges: Edges
    keys: dict[str, Any]
    face: str = ""
    size: float = 0
    colour: tuple[float, ...] = (0, 0, 0)
    text: Sequence[Any] = ()
    """The boxes that show its value."""
    mark: marks.MarkShape | None = None
    """The mark in a tick box, measured from the box's top left corner."""
    group: Any = field(default=None, init=False)
    """The stream that its text is drawn in, once the page has been painted."""


class Fields:
    """The form fields of one PDF."""

    def __init__(self) -> None:
        self._widgets: list[_Widget] = []

    def add(self, slots: Mapping[str, tuple[Slot, str]], pages: Sequence[Any]) -> None:
        """Turns slots into fields. Each is given by id, with its title. Call it before the pages are painted."""
        boxes_by_page = [list(boxes.with_ids(page, margins=False)) for page in pages]
        pages_with_id = Counter(name for found in boxes_by_page for name, _, _ in found)
        for page, found in zip(pages, boxes_by_page, strict=True):
            widgets: list[_Widget] = []
            for name, box, _ in found:
                if pages_with_id[name] > 1:
                    # A field cannot be broken across two pages, so this slot stays as print.
                    continue
                if name in slots:
                    slot, title = slots[name]
                    widgets += _slot_widgets(slot, title, box, page)
                elif name.startswith(SPARE) and len(box.children) > 1:
                    widgets.append(_notes_widget(name.removeprefix(SPARE), box, page))
            self._widgets += widgets
            _paint_appearances_with(page, widgets)

    def finish(self, pdf: Any, pages: Sequence[Any], zoom: float) -> None:
        """Adds the fields to the PDF that WeasyPrint has painted."""
        if not self._widgets:
            return
        scale = POINTS_PER_PIXEL * zoom
        references = Array()
        # Each of the kids is three items: an object's number, 0 and "R".
        object_numbers = pdf.pages["Kids"][::3]
        pdf_pages = {id(page): pdf.objects[number] for page, number in zip(pages, object_numbers, strict=True)}
        tick_drawings: dict[Any, Any] = {}
        for widget in self._widgets:
            left, top, right, bottom = widget.edges
            corners = left, widget.page.height - bottom, right, widget.page.height - top
            pdf_page = pdf_pages[id(widget.page)]
            annotation = Dictionary(
                {"Type": "/Annot", "Subtype": "/Widget", "F": _PRINTS, "P": pdf_page.reference, **widget.keys}
            )
            annotation["Rect"] = Array([round(length * scale, 2) for length in corners])
            colour = " ".join(f"{share:g}" for share in widget.colour)
            if widget.mark:
                size = round((right - left) / PIXELS_PER_MM, 2), round((bottom - top) / PIXELS_PER_MM, 2)
                path = f"{colour} RG {widget.mark.path}"
                if (size, path) not in tick_drawings:
                    tick_drawings[size, path] = {"Yes": _drawing(pdf, size, path), "Off": _drawing(pdf, size, "")}
                appearance = Dictionary(tick_drawings[size, path])
            else:
                annotation["DA"] = String(f"/{widget.face} {round(widget.size * zoom, 2):g} Tf {colour} rg")
                appearance = widget.group.reference if widget.group else _drawing(pdf, (1, 1), "")
            annotation["AP"] = Dictionary({"N": appearance})
            pdf.add_object(annotation)
            references.append(annotation.reference)
            pdf_page.setdefault("Annots", Array()).append(annotation.reference)
        fonts = Dictionary({face: _typing_font(pdf, font) for face, font in FACES.items()})
        pdf.catalog["AcroForm"] = Dictionary(
            {"Fields": references, "DR": Dictionary({"Font": fonts}), "DA": String("/sans 9 Tf 0 g")}
        )


def _slot_widgets(slot: Slot, title: str, box: Any, page: Any) -> Iterator[_Widget]:
    if slot.box.kind in ("tick", "pips", "tally"):
        yield from _tick_widgets(slot, title, box, page)
    elif slot.box.kind != "picture":
        yield _text_widget(slot, title, box, page)


def _text_widget(slot: Slot, title: str, box: Any, page: Any) -> _Widget:
    """Makes a slot's text field, and takes the text off the page."""
    lines = ["".join(run.text for run in paragraph).rstrip() for paragraph in paragraphs_of(slot.value)]
    is_prose = slot.box.kind == "prose"
    is_wrapped = slot.setting is not None and len(slot.setting.lines) > 1
    flags = 0
    if slot.box.fixed:
        flags |= _READ_ONLY
    if is_prose or is_wrapped or len(lines) > 1 or slot.flow:
        flags |= _MULTILINE
    if not is_prose:
        flags |= _NO_SPELLING
    text = boxes.lines_of(box)
    boxes.remove_children(box, text)
    keys = _text_keys(slot.id, title, "\r".join(lines), flags) | {"Q": _ALIGNMENT_CODES[slot.box.align]}
    size = slot.setting.size if slot.setting else slot.box.size
    return _Widget(page, boxes.edges(box), keys, slot.box.face, size, boxes.colour_of(box), text)


def _text_keys(name: str, title: str, value: str, flags: int) -> dict[str, Any]:
    """Returns a text field's PDF keys. Its default is what was printed, so that an import can tell what changed."""
    return {
        "FT": "/Tx",
        "T": _pdf_string(name),
        "TU": _pdf_string(title),
        "Ff": flags,
        "V": _pdf_string(value),
        "DV": _pdf_string(value),
    }


def _pdf_string(text: str) -> bytes:
    """Encodes text in hexadecimal, since a bare line break in a PDF string would not be read back as it was."""
    encoded = text.encode() if text.isascii() else f"\ufeff{text}".encode("utf-16-be")
    return b"<%s>" % encoded.hex().encode()


def _notes_widget(name: str, box: Any, page: Any) -> _Widget:
    """Makes one field over a block of ruled lines. The block's first child is its heading."""
    left, top, right, _ = boxes.edges(box.children[1])
    *_, bottom = boxes.edges(box.children[-1])
    keys = _text_keys(name, box.element.get("title"), "", _MULTILINE)
    return _Widget(page, (left, top, right, bottom), keys, "sans", _NOTES_SIZE)


def _tick_widgets(slot: Slot, title: str, box: Any, page: Any) -> Iterator[_Widget]:
    """Makes a tick box for each mark. A lone one has its slot's name, and several are numbered after that name."""
    left, top, *_ = boxes.edges(box)
    alone = slot.box.kind == "tick"
    colour = boxes.colour_of(box) if slot.box.is_faint else (0, 0, 0)
    for number, square in enumerate(marks.squares(slot.box, slot.value), 1):
        state = "/Yes" if number <= marks.filled(slot.value) else "/Off"
        names = (slot.id, title) if alone else (f"{slot.id}_{number}", f"{title} {number}")
        keys = {
            "FT": "/Btn",
            "T": _pdf_string(names[0]),
            "TU": _pdf_string(names[1]),
            "V": state,
            "DV": state,
            "AS": state,
        }
        x, y, side = left + square.x * PIXELS_PER_MM, top + square.y * PIXELS_PER_MM, square.side * PIXELS_PER_MM
        mark = marks.filling(slot.box, marks.MarkShape(marks.SQUARE, 0, 0, square.side))
        yield _Widget(page, (x, y, x + side, y + side), keys, colour=colour, mark=mark)


def _paint_appearances_with(page: Any, widgets: Sequence[_Widget]) -> None:
    """Patches a page to draw its fields' text when it is painted, since only then do the letters get into its fonts."""
    paint = page.paint

    def with_appearances(stream: Any, scale: float) -> None:
        paint(stream, scale)
        for widget in widgets:
            if not widget.text:
                continue
            left, top, right, bottom = widget.edges
            widget.group = stream.add_group(left, top, right - left, bottom - top)
            # An appearance is no part of the page's tagged content.
            widget.group._tags = None
            del widget.group.extra["Group"]
            widget.group.extra["Matrix"] = Array(_FLIPPED)
            # Viewers replace what is marked like this when the value is changed.
            widget.group.stream.append(b"/Tx BMC")
            boxes.paint(widget.text, page, widget.group)
            widget.group.stream.append(b"EMC")

    page.paint = with_appearances


def _drawing(pdf: Any, size: tuple[float, float], operators: str) -> bytes:
    """Adds a drawing of this size to the PDF, and returns its reference."""
    keys = {"Type": "/XObject", "Subtype": "/Form", "BBox": Array([0, 0, *size]), "Matrix": Array(_FLIPPED)}
    pdf.add_object(stream := Stream([operators], keys | {"Resources": Dictionary()}))
    return bytes(stream.reference)


def _typing_font(pdf: Any, font: Font) -> bytes:
    """Embeds the font that a player types in, and returns its reference.

    It has Windows' Western encoding, which every viewer can use. A viewer finds a font for other letters itself.
    """
    from generator.press.pdf.subsets import subset

    font_subset = subset(font, list(_WESTERN_LETTERS.values()))
    name = "/" + font_subset.name.partition("+")[2] + "-Western"
    pdf.add_object(program := Stream([font_subset.data], {"Length1": len(font_subset.data)}, compress=True))
    numbers = {key: Array(value) if isinstance(value, list) else value for key, value in font_subset.descriptor.items()}
    descriptor = Dictionary({"Type": "/FontDescriptor", "FontName": name, "FontFile2": program.reference, **numbers})
    pdf.add_object(descriptor)
    widths = Array(
        [round(font.metrics.widths.get(_WESTERN_LETTERS.get(code, ""), 0) * 1000) for code in range(32, 256)]
    )
    pdf_font = Dictionary({"Type": "/Font", "Subtype": "/TrueType", "BaseFont": name, "Encoding": "/WinAnsiEncoding"})
    pdf_font |= {"FirstChar": 32, "LastChar": 255, "Widths": widths, "FontDescriptor": descriptor.reference}
    pdf.add_object(pdf_font)
    return bytes(pdf_font.reference)
