"""Lays out a book's columns for WeasyPrint.

Its own layout sets each column three times or more, and evens columns out a pixel at a time, which can take minutes.
It can also lose a footnote at the bottom of a page, so text in one column is laid out here too.
"""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from weasyprint.layout import block, column

_IN_COLUMNS = "in-columns"
"""The class of an element that is laid out here. It must have a count of columns, and no padding or border."""
# These are in CSS pixels.
_LINE = 17
_TOO_SHORT_TO_DIVIDE = 5.5 * _LINE
_SMALL_GAP, _LARGE_GAP = 3.5 * _LINE, 9 * _LINE
_NOTHING = 0.5
_NO_FORCED_BREAK = {"break": "any", "page": None}


class _Columns(NamedTuple):
    boxes: list[Any]
    resume_at: Any
    """Where the next page goes on, or None if all the text is in these boxes."""
    next_page: dict[str, Any]


@dataclass(frozen=True)
class _Run:
    """What is left of an element's text, to be set in columns from `top` downwards."""

    context: Any
    box: Any
    top: float
    start: Any
    absolute_boxes: list[Any]
    fixed_boxes: list[Any]
    earlier_footnotes: list[Any]
    """Those that the page had before this text."""

    def fill(self, height: float, starts_page: bool = False) -> _Columns:
        """Sets as much as fits in columns of this height. At the start of a page, each takes something."""
        count, gap = self.box.style["column_count"], self.box.style["column_gap"].value
        width = (self.box.width - (count - 1) * gap) / count
        bottom_space = self.context.page_bottom - self.top - height
        boxes: list[Any] = []
        resume_at, next_page = self.start, _NO_FORCED_BREAK
        for number in range(count):
            empty = column._create_column_box(self.box, self.box, self.box.children, width, self.top)
            empty.position_x += number * (width + gap)
            filled, *rest = block.block_box_layout(
                self.context, empty, bottom_space, resume_at, self.box, starts_page,
                self.absolute_boxes, self.fixed_boxes, None, None, None, discard=False, max_lines=None,
            )  # fmt: skip
            if filled is None or not filled.children:
                break
            _trim_margins(filled)
            boxes.append(filled)
            resume_at, next_page = rest[:2]
            if resume_at is None:
                break
        self._restore_footnotes(boxes)
        return _Columns(boxes, resume_at, next_page)

    def _restore_footnotes(self, boxes: list[Any]) -> None:
        """When the rest of a paragraph fits nowhere, WeasyPrint drops the notes of its lines that did fit."""
        if not self.context.footnotes:
            return
        called = [inner.footnote for box in boxes for inner in box.descendants() if inner.footnote]
        for footnote in (*self.earlier_footnotes, *called):
            if footnote in self.context.footnotes and self.context.layout_footnote(footnote):
                self.context.report_footnote(footnote)

    def discard(self, columns: _Columns) -> None:
        block.remove_placeholders(self.context, columns.boxes, self.absolute_boxes, self.fixed_boxes)

    def fill_above_footnotes(self, room: float, starts_page: bool) -> tuple[_Columns, float]:
        """Fills the page, leaving room for the footnotes that the text brings. Returns the height that it had."""
        before, height = _footnotes_height(self.context), room
        while True:
            columns = self.fill(height, starts_page)
            excess = _tallest(columns) + _footnotes_height(self.context) - before - room
            if excess < _NOTHING or _footnotes_height(self.context) == before or height < _LINE:
                return columns, height
            self.discard(columns)
            # Shorter columns bring fewer footnotes, so half of the excess may be enough.
            height = min(height, _tallest(columns)) - max(excess / 2, min(excess, _LINE))

    def evened(self, columns: _Columns, room: float, starts_page: bool) -> _Columns:
        """Sets text that ends on this page again, in columns of about one length."""
        total = sum(box.height for box in columns.boxes)
        height, step = total / self.box.style["column_count"] + _LINE / 2, float(_LINE)
        if total < _TOO_SHORT_TO_DIVIDE or height + _LINE > _tallest(columns):
            return columns
        enough, too_little = _tallest(columns), height - step
        self.discard(columns)
        while enough - too_little > _LINE:
            # The steps grow until the text fits, and then halve what is left between the two.
            height = min(too_little + step, (too_little + enough) / 2 + _LINE / 2)
            columns = self.fill(height)
            fits = bool(columns.boxes) and columns.resume_at is None
            if fits and (_gap(columns) < _SMALL_GAP or height - too_little <= 2 * _LINE):
                return columns
            self.discard(columns)
            if fits:
                enough = room = height
                starts_page = False
            else:
                too_little, step = height, step * 1.5
        return self.fill(room, starts_page)


def _tallest(columns: _Columns) -> float:
    return max((float(box.height) for box in columns.boxes), default=0)


def _gap(columns: _Columns) -> float:
    """Returns how much shorter one column is than another. An only column stands beside an empty one."""
    shortest = min(float(box.height) for box in columns.boxes) if len(columns.boxes) > 1 else 0
    return _tallest(columns) - shortest


def _is_kept_to_one_page(box: Any) -> bool:
    return bool(box.style["break_inside"] == "avoid-page")


def _divisible(box: Any) -> Any:
    """Lets a block that must stay on one page be divided between its columns. WeasyPrint would not allow that."""
    if _is_kept_to_one_page(box):
        box = box.copy()
        box.style = box.style.copy()
        box.style["break_inside"] = "auto"
    return box


def _trim_margins(box: Any) -> None:
    """Drops the margins above a column's first block and below its last, so that the columns start level."""
    above = box.children[0].border_box_y() - box.content_box_y()
    for child in box.children:
        child.translate(dy=-above)
    last = box.children[-1]
    box.height = last.border_box_y() + last.border_height() - box.content_box_y()


def _footnotes_height(context: Any) -> float:
    area = context.current_footnote_area
    return 0 if area.height == "auto" else float(area.margin_height())


def _columns_layout(
    context: Any,
    box: Any,
    bottom_space: float,
    skip_stack: Any,
    containing_block: Any,
    page_is_empty: bool,
    absolute_boxes: list[Any],
    fixed_boxes: list[Any],
    adjoining_margins: list[float],
    *first_styles: Any,
) -> tuple[Any, ...]:
    """Takes and returns what WeasyPrint's `columns_layout` does."""
    is_ours = box.element is not None and _IN_COLUMNS in box.element.get("class", "").split()
    if not is_ours or not box.children or box.style["column_width"] != "auto" or box.style["column_gap"] == "normal":
        theirs: tuple[Any, ...] = column.columns_layout(
            context, box, bottom_space, skip_stack, containing_block, page_is_empty,
            absolute_boxes, fixed_boxes, adjoining_margins, *first_styles,
        )  # fmt: skip
        return theirs

    box = box.copy()
    if skip_stack:
        box.margin_top = 0
    box.position_y += block.collapse_margin([*adjoining_margins, box.margin_top]) - box.margin_top
    block.block_level_width(box, containing_block)
    footnotes = [*context.current_page_footnotes, *context.reported_footnotes]
    run = _Run(context, box, box.content_box_y(), skip_stack, absolute_boxes, fixed_boxes, footnotes)

    # While this is set, a footnote does not move the bottom of the page.
    context.in_column = True
    footnotes_before = _footnotes_height(context)
    columns, room = run.fill_above_footnotes(context.page_bottom - bottom_space - run.top, page_is_empty)
    if columns.boxes and columns.resume_at is None and box.style["column_fill"] == "balance":
        columns = run.evened(columns, room, page_is_empty)
        if _gap(columns) > _LARGE_GAP and any(map(_is_kept_to_one_page, box.children)):
            divisible = box.copy_with_children([_divisible(child) for child in box.children])
            columns = replace(run, box=divisible).evened(columns, room, page_is_empty)
    context.page_bottom -= _footnotes_height(context) - footnotes_before
    context.in_column = False

    if not columns.boxes:
        return None, {0: None}, dict(_NO_FORCED_BREAK), [], False
    box.children, box.height = columns.boxes, _tallest(columns)
    return box, columns.resume_at, dict(columns.next_page), [], False


def install() -> None:
    """Puts this layout in the place of a private function of WeasyPrint's."""
    block.columns_layout = _columns_layout
