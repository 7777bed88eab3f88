"""Reads a user's Markdown as paragraphs of styled words. Nothing in it becomes markup, a link or a picture."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.core.text import Paragraph, Run

_LOOK_BACK = 60
_OPEN_ITALICS = re.compile(r"(?<![\w*])\*[^\s*][^*]*[a-z]$")
_LATER_END_OF_ITALICS = re.compile(r"[^*]{0,200}[^\s*]\*(?!\w)")


def times_plugin(parser: MarkdownIt, around_numbers: str = "") -> None:
    """Makes a parser read the star in 2d6*10, STR*2 or 3*DEX as a times sign, and not as the start of italics.

    `around_numbers` are characters that count as a part of a number.
    """
    digit = rf"[\d{around_numbers}]"
    times = re.compile(
        rf"(?:(?<=[^\W_])|(?<=[)%{around_numbers}]))\*(?={digit})"
        rf"|(?<={digit})\*(?=[A-Z(]|d\d)|(?<=[a-z])\*(?=[A-Z]{{2}})"
        rf"|(?<={digit} )\*(?= {digit})"
    )

    def read(state: StateInline, silent: bool) -> bool:
        if not times.match(state.src, state.pos, state.posMax):
            return False
        before = state.src[max(0, state.pos - _LOOK_BACK) : state.pos]
        # As in "*fireball*3/day".
        if _OPEN_ITALICS.search(before) and not _LATER_END_OF_ITALICS.match(state.src, state.pos + 1):
            return False
        if not silent:
            # What is in braces, like {2d6*2}, is meant for a program, and stays as typed.
            state.pending += "*" if before.rfind("{") > before.rfind("}") else "×"
        state.pos += 1
        return True

    parser.inline.ruler.before("emphasis", "times", read)


# On paper an address is only of use if it is printed, so links stay as typed.
_AS_TYPED = ["link", "image", "autolink", "reference", "entity", "hr", "lheading", "code", "fence"]
# Past its nesting limit the parser drops text, so the limit is far beyond what anyone types.
_PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": 200}).disable(_AS_TYPED).use(times_plugin)
_INDENT = "\u2003"


def paragraphs(text: str) -> list[Paragraph]:
    """Returns a paragraph for each typed line, with any bullet or indent as part of its text."""
    found: list[Paragraph] = []
    marker, depth, heading = "", 0, False
    for token in _PARSER.parse(text):
        if token.type in ("list_item_open", "list_item_close", "blockquote_open", "blockquote_close"):
            depth += token.nesting
        if token.type == "list_item_open":
            marker += f"{token.info}{token.markup}\u00a0" if token.info else "•\u00a0"
        elif token.type.startswith("heading"):
            heading = token.nesting > 0
        elif token.type == "inline" or (token.type == "list_item_close" and marker):
            for runs in _lines(token.children or [], heading):
                # A bullet or a number takes the place of the last indent.
                opening = (_INDENT * max(0, depth - 1) + marker) if marker else _INDENT * depth
                found.append((Run(opening), *runs) if opening else runs)
                marker = ""
    return [paragraph for paragraph in found if paragraph]


def inline(text: str) -> Paragraph:
    """Reads bold and italics alone, for a cell in which "1." or "-" starts no list."""
    (token,) = _PARSER.parseInline(text)
    return tuple(run for runs in _lines(token.children or [], heading=False) for run in runs)


def _lines(tokens: Sequence[Token], heading: bool) -> Iterator[Paragraph]:
    """Splits inline tokens into lines of styled runs. A heading is bold."""
    runs: list[Run] = []
    depths = {"strong": int(heading), "em": 0}
    for token in tokens:
        if token.tag in depths:
            depths[token.tag] += token.nesting
        elif token.tag == "br":
            yield tuple(runs)
            runs = []
        elif token.content:
            runs.append(Run(token.content.replace("\t", " "), depths["strong"] > 0, depths["em"] > 0))
    yield tuple(runs)
