"""Chooses the size of a handout's type, so that a few lines fill a page and a few too many still fit on it.

Lengths are in mm and type sizes in points, both before large print enlarges them. The heights are estimates, which
follow the styles for handouts. If one is too low, the text runs on to another page.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from markdown_it.tree import SyntaxTreeNode as Node

from generator.core.fonts import BOOK_FONTS, SERIF, Font
from generator.core.papers import POINT, Paper
from generator.library.handouts.model import LETTER, NOTICE, PLAIN
from generator.press.book.chapter import plain_text
from generator.press.book.inline_html import MM_TO_A_PIXEL


@dataclass(frozen=True)
class Style:
    smallest: float
    usual: float
    """For text that needs several pages."""
    largest: float
    """These three are for A4."""
    leading: float
    title: float
    """The size of a title, in ems."""
    under_title: float
    """In ems, the height of the rule under a title, with its gaps."""
    inset: float
    """From the paper's side to the text, as a share of its width. The top and bottom have the same."""


STYLES = {
    LETTER: Style(smallest=10.5, usual=12.5, largest=18, leading=1.5, title=1.45, under_title=2.5, inset=0.14),
    NOTICE: Style(smallest=11, usual=14, largest=30, leading=1.3, title=4.4, under_title=1.9, inset=0.14),
    PLAIN: Style(smallest=10.5, usual=12, largest=13, leading=1.42, title=2, under_title=1.7, inset=0.12),
}
PICTURE_SHARE = 0.42
"""The most of a page's height that a picture in the text takes."""
_A4_WIDTH = 210
_LEAST_SIZE, _LEAST_IN_LARGE_PRINT = 9.5, 7.5
_STEP = 0.25
_SAFE_SHARE = 0.97
_TIGHT_LEADING = 1.25
_NOTICES_EMPHASIS = 1.45
"""In ems, the size of a notice's subheadings, and of its lines that are all in bold."""
# In ems: the gap after a paragraph, what a list or a box takes from the width, and a notice's spacing of capitals.
_GAP, _INDENT, _TRACKING = 0.75, 2, 0.05
_TITLE_LEADING, _MOST_SHRINKING = 1.1, 0.78
_TITLE_SHARE = 0.28
"""The most of a page's height that a title takes."""
_SMALL_CAPITALS = 0.9
"""Their width, as a share of that of full capitals."""


@dataclass(frozen=True)
class TextPage:
    """The room on a page for one style of text."""

    paper: Paper
    style: str

    @property
    def inset(self) -> float:
        return self.paper.width * STYLES[self.style].inset

    @property
    def width(self) -> float:
        return self.paper.width - 2 * self.inset

    @property
    def height(self) -> float:
        return self.paper.height - 2 * self.inset

    def size_for(self, on_a4: float) -> float:
        """Scales a size of type to this paper."""
        size = on_a4 * self.paper.width / _A4_WIDTH
        return max(round(size / _STEP) * _STEP, self.paper.either(_LEAST_SIZE, _LEAST_IN_LARGE_PRINT))

    @property
    def table_size(self) -> float:
        return self.size_for(0.92 * STYLES[self.style].usual)


@dataclass(frozen=True)
class Contents:
    """What has to fit."""

    titles: Sequence[str]
    blocks: Sequence[Node]
    footnotes: Sequence[Node]
    pictures: Sequence[tuple[float, float]]
    """The width and height of each, in pixels."""


@dataclass(frozen=True)
class TypeSize:
    text: float
    title: float
    leading: float
    spare: float
    """The height that is left on its page, or 0 if it takes several."""


def type_size(contents: Contents, page: TextPage) -> TypeSize:
    """Returns the largest size that keeps the text on one page, or the style's usual size if none does."""
    style = STYLES[page.style]
    usual = _Ruler(contents, page, page.size_for(style.usual), style.leading)
    has_breaks = any(block.type == "page_break" for block in contents.blocks)
    if not has_breaks and usual.height() < 3 * page.height:
        for size, leading in _settings_to_try(page):
            ruler = _Ruler(contents, page, size, leading)
            height = ruler.height()
            if height <= _SAFE_SHARE * page.height and ruler.keeps_words_whole():
                return TypeSize(size, ruler.title_size, leading, page.height - height)
    return TypeSize(page.size_for(style.usual), usual.title_size, style.leading, 0)


def _settings_to_try(page: TextPage) -> Iterator[tuple[float, float]]:
    """Yields sizes from the largest to the smallest, each with its leading, and last the smallest set tight."""
    style = STYLES[page.style]
    size, smallest = page.size_for(style.largest), page.size_for(style.smallest)
    while size >= smallest:
        yield size, style.leading
        size -= _STEP
    yield smallest, (style.leading + _TIGHT_LEADING) / 2
    yield smallest, _TIGHT_LEADING


class _Ruler:
    """Estimates heights at one size of type."""

    def __init__(self, contents: Contents, page: TextPage, size: float, leading: float) -> None:
        self._contents, self._page, self._size, self._leading = contents, page, size, leading
        self._style = STYLES[page.style]
        self._em = size * POINT
        self._is_notice = page.style == NOTICE
        self._titles = [title if page.style == PLAIN else title.upper() for title in contents.titles]
        self.title_size = min(map(self._size_of_title, self._titles), default=size)

    def _size_of_title(self, title: str) -> float:
        """Shrinks a title a little if that puts it on one line, and otherwise until it fits."""
        size = self._size * self._style.title
        on_one_line = size * self._room_for_title(size) / (_width(title, SERIF, _TRACKING) + 0.1)
        if on_one_line >= _MOST_SHRINKING * size:
            return min(size, on_one_line)
        while size > self._size and not self._title_fits(title, size):
            size -= _STEP
        return size

    def _room_for_title(self, size: float) -> float:
        """Returns the width of a line, in ems of the title's capitals."""
        share = _SMALL_CAPITALS if self._page.style == LETTER else 1
        return self._page.width / (size * POINT * share)

    def _title_fits(self, title: str, size: float) -> bool:
        room = self._room_for_title(size)
        has_long_word = any(_width(word, SERIF, _TRACKING) > room for word in title.split())
        height = _count_lines(title, room, SERIF, _TRACKING) * _TITLE_LEADING * size * POINT
        return not has_long_word and height <= _TITLE_SHARE * self._page.height

    def keeps_words_whole(self) -> bool:
        """Says whether the longest word fits on a line. At the smallest size it may be broken."""
        words = (word for block in self._contents.blocks for word in plain_text(block).split())
        is_smallest = self._size <= self._page.size_for(self._style.smallest)
        return is_smallest or all(SERIF.width(word) * self._em <= self._page.width for word in words)

    def height(self) -> float:
        page, title_em = self._page, self.title_size * POINT
        height = self._blocks(self._contents.blocks, page.width)
        for title in self._titles:
            lines = _count_lines(title, self._room_for_title(self.title_size), SERIF, _TRACKING)
            height += lines * _TITLE_LEADING * title_em + self._style.under_title * self._em
        height += 1.4 * self._em * max(0, len(self._titles) - 1)
        for note in self._contents.footnotes:
            height += self._text(plain_text(note), page.width, BOOK_FONTS[0]) + _GAP * self._em
        for width, tall in self._contents.pictures:
            shown_width = page.width if self._is_notice else min(page.width, width * MM_TO_A_PIXEL)
            height += min(shown_width * tall / width, PICTURE_SHARE * page.height)
        return height

    def _text(self, text: str, width: float, font: Font, scale: float = 1) -> float:
        em = self._em * scale
        return _count_lines(text, width / em, font) * self._leading * em

    def _blocks(self, nodes: Sequence[Node], width: float) -> float:
        return sum(self._block(node, width) for node in nodes)

    def _block(self, node: Node, width: float) -> float:
        gap = _GAP * self._em
        match node.type:
            case "paragraph" | "inline":
                is_bold = any(inner.type == "strong" for inner in node.walk())
                scale = _NOTICES_EMPHASIS if self._is_notice and _kinds_in(node) == {"strong"} else 1
                height = self._text(_printed_words(node), width, SERIF if is_bold else BOOK_FONTS[0], scale)
                return height + (gap / 3 if node.type == "inline" or node.hidden else gap)
            case "heading":
                scale = _NOTICES_EMPHASIS if self._is_notice else 1.2
                # A heading is in small capitals, which are wider than the letters that are measured.
                lines = _count_lines(plain_text(node).upper(), width / (scale * self._em * _SMALL_CAPITALS), SERIF)
                return lines * 1.2 * scale * self._em + gap
            case "bullet_list" | "ordered_list" | "blockquote":
                return self._blocks(node.children, width - _INDENT * self._em) + gap
            case "box":
                return self._blocks(node.children, width - _INDENT * self._em) + 4 * gap
            case "list_item":
                return self._blocks(node.children, width)
            case "table":
                return self._table(node, width) + 2 * gap
            case "fence" | "code_block":
                return self._text(node.content, width * 0.7, SERIF) + gap
            case "insert":
                # Only its layout could tell how tall a table or a figure from the rules is.
                return self._page.height
        return 3 * gap

    def _table(self, table: Node, width: float) -> float:
        em = self._page.table_size * POINT
        height = 0.0
        for row in (row for section in table.children for row in section.children):
            room = width / len(row.children) / em
            height += max(_count_lines(plain_text(cell), room, BOOK_FONTS[0]) for cell in row.children) * 1.14 * em
            height += 0.7 * em
        return height


def _printed_words(node: Node) -> str:
    """Returns a paragraph's words, with the address of each link, since that is printed too."""
    addresses = [str(inner.attrs["href"]) for inner in node.walk() if inner.type == "link"]
    return "" if _kinds_in(node) <= {"image", "embed"} else " ".join([plain_text(node), *addresses])


def _kinds_in(paragraph: Node) -> set[str]:
    """Returns the types of a paragraph's outermost pieces."""
    inline = paragraph.children[0] if paragraph.type == "paragraph" else paragraph
    return {piece.type for piece in inline.children if piece.type != "text" or piece.content}


def _width(text: str, font: Font, tracking: float) -> float:
    return font.width(text) + tracking * len(text)


def _count_lines(text: str, room: float, font: Font, tracking: float = 0) -> int:
    """Counts the lines that text takes where each has `room` ems."""
    room = max(room, 1)
    space = _width(" ", font, tracking)
    count = 0
    for line in text.splitlines():
        count += 1
        used = 0.0
        for word in line.split():
            width = _width(word, font, tracking)
            if used and used + width > room:
                count += 1
                used = 0
            count += max(0, ceil(width / room) - 1)
            used += width % room + space
    return count
