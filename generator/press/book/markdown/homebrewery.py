"""Rewrites the Homebrewery's boxes and stat blocks as ours, and drops what only decorates its pages."""

import re

from generator.press.book.markdown.boxes import PLAIN, READ_ALOUD, SECRET, STAT_BLOCK, UNPRINTED, WIDE, is_secret
from generator.press.book.markdown.hidden import title_in
from generator.press.book.markdown.numbered import NumberedText
from generator.press.book.markdown.web import with_html_as_markdown

_SETTINGS = re.compile(r"\A\s*```(?:metadata|css)\n(.*?)^```[ \t]*\n", re.DOTALL | re.MULTILINE)
_DECORATION = re.compile("pagenumber|footnote|toc|logo|watermark|(?:skip|reset)counting")
_KINDS = {"monster": STAT_BLOCK, "descriptive": READ_ALOUD, "note": PLAIN, "quote": READ_ALOUD, "wide": WIDE}
# One of our directives has a space after its braces, or a dot or a bracket after its first word.
_BRACES = (
    r"(?P<directive>\{\{(?: |[a-z_]+[.(])[^\n]{0,2000}?\}\})"
    r"""|\{\{(?P<classes>(?:[^\s{}"]|"[^"\n]*")*+)[ \t]*|\}\}"""
)
_STYLES = r"""\{(?![{%#])(?:[^\s{}"]|"[^"\n]*")+\}"""
_OLD_DECORATION = r"""<div class=["'](?:pageNumber|footnote)[^<>]*>[^<]*</div>"""


def from_homebrewery(text: NumberedText) -> tuple[NumberedText, str]:
    """Returns the text in our own Markdown, and the title in its metadata."""
    title = ""
    while settings := _SETTINGS.match(text.text):
        title = title or title_in(settings[1])
        text = text.with_lines(text.lines()[settings[0].count("\n") :])
    text = with_html_as_markdown(text.sub(_OLD_DECORATION, ""))
    # A line of colons is empty space there. One of three may close a box of ours, if the file has any.
    has_our_boxes = re.search(r"^:::+ *\w", text.text, re.MULTILINE)
    text = text.sub(r"^[ \t]*::?[ \t]*$" if has_our_boxes else r"^[ \t]*:+[ \t]*$", "")
    text = _with_our_boxes(text)
    text = text.sub(rf"(?<=[)\]*]){_STYLES}|^[ \t]*{_STYLES}[ \t]*$", "")
    text = text.sub(r"^([^:\n][^\n]{0,200}?)[ \t]*(?<!:)::(?!:)[ \t]*(.*)", r"\1 \2  ")
    # In its older form, a quote under a rule is a stat block, and one that opens with a small heading is a note.
    text = text.sub(r"^(?:___[ \t]*\n){1,2}(?=>)|(?<=\n\n)(?=> ?## )", f"\n> [!{STAT_BLOCK}]\n>\n")
    return text.sub(r"(?<=\n\n)(?=> ?#{4,6} )", f"> [!{PLAIN}]\n>\n"), title


def _with_our_boxes(text: NumberedText) -> NumberedText:
    endings: list[str] = []

    def rewritten(match: re.Match[str]) -> str:
        if match["directive"]:
            return match[0]
        if match["classes"] is None:
            return endings.pop() if endings else ""
        kinds = _kinds(match["classes"].lower().split(","))
        endings.append("\n:::\n" * len(kinds))
        return "".join(f"\n::: {kind}\n" for kind in kinds)

    return text.sub(_BRACES, rewritten)


def _kinds(classes: list[str]) -> list[str]:
    """Returns the boxes that these classes stand for, from the outside in."""
    if any(is_secret(name) for name in classes if ":" not in name):
        return [SECRET]
    if any(_DECORATION.fullmatch(name) for name in classes):
        return [UNPRINTED]
    framed = [kind for name, kind in _KINDS.items() if name in classes and kind != WIDE]
    return [WIDE, *framed[:1]] if "wide" in classes else framed[:1]
