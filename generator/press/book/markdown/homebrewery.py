"""Rewrites the Homebrewery's boxes and stat blocks as ours, and drops what only decorates its pages."""

import re
from itertools import zip_longest

from generator.core.markdown_patterns import CODE
from generator.core.secrets.names import SECRET, is_secret
from generator.press.book.markdown.boxes import PLAIN, READ_ALOUD, STAT_BLOCK, UNPRINTED, WIDE
from generator.press.book.markdown.front_matter import title_in
from generator.press.book.markdown.numbered import NumberedText
from generator.press.book.markdown.typos import cells_of
from generator.press.book.markdown.web import with_html_as_markdown

_SETTINGS = re.compile(r"\A\s*```(?:metadata|css)\n(.*?)^```[ \t]*\n", re.DOTALL | re.MULTILINE)
_DECORATION = re.compile("pagenumber|footnote|toc|logo|watermark|(?:skip|reset)counting")
_KINDS = {"monster": STAT_BLOCK, "descriptive": READ_ALOUD, "note": PLAIN, "quote": READ_ALOUD, "wide": WIDE}
# One of our directives has a space after its braces, or a dot or a bracket after its first word.
_BRACES = (
    r"(?P<directive>\{\{(?: |[a-z_]+[.(])(?:(?!\{\{).){0,2000}?\}\})"
    r"""|\{\{ *(?P<classes>(?:[^\s{}"]|"[^"\n]*")*+)[ \t]*|\}\}"""
)
_STYLES = r"""\{(?![{%#])(?:[^\s{}"]|"[^"\n]*")+\}"""
_OLD_BOX = r"<div\b[^<>]{0,500}>"
_VARIABLE, _DEFINITION = r"\$\[(\w+)\]", r"^\[(\w+)\]: *(.{0,100})$"
_RAW = r"\{% *raw *%\}(?:(?!\{% *raw)[\s\S])*?\{% *endraw *%\}"
_TWO_ROWS_OF_HEADS = r"^(\|.*)\n(\|.*)(?=\n\|[-:| ]*+$)"


def from_homebrewery(text: NumberedText) -> tuple[NumberedText, str]:
    """Returns the text in our own Markdown, and the title in its metadata."""
    title = ""
    while settings := _SETTINGS.match(text.text):
        title = title or title_in(settings[1])
        text = text.with_lines(text.lines()[settings[0].count("\n") :])
    text = with_html_as_markdown(text.sub(_OLD_BOX, _in_braces).sub("</div>", "\n}}"))
    text = _with_variables_filled(text).sub(_TWO_ROWS_OF_HEADS, _as_one_row).sub(r"^(#{1,6})(?=\w)", r"\1 ")
    # Raised and lowered letters, and the pictures of dice.
    text = text.sub(r"(?<=\w)\^{1,2}(\w{1,9})\^{1,2}", r"\1").sub(r":df_(d\d+)\w*:", r"\1")
    # A line of colons is empty space there. One of three may close a box of ours, if the file has any.
    has_our_boxes = re.search(r"^:::+ *\w", text.text, re.MULTILINE)
    text = text.sub(r"^[ \t]*::?[ \t]*$" if has_our_boxes else r"^[ \t]*:+[ \t]*$", "")
    text = _with_our_boxes(text)
    text = text.sub(rf"(?<=[)\]*]){_STYLES}|^[ \t]*{_STYLES}[ \t]*$", "")
    text = text.sub(r"^([^:\n][^\n]{0,200}?)[ \t]*(?<!:)::(?!:)[ \t]*(.*)", r"\1 \2  ")
    # In its older form, a quote under a rule is a stat block, and one that opens with a small heading is a note.
    text = text.sub(r"^(?:___[ \t]*\n){1,2}(?=>)|(?<=\n\n)(?=> ?## )", f"\n> [!{STAT_BLOCK}]\n>\n")
    text = text.sub(r"(?<=\n\n)(?=> ?#{4,6} )", f"> [!{PLAIN}]\n>\n")
    return _with_braces_in_code_kept(text), title


def _with_braces_in_code_kept(text: NumberedText) -> NumberedText:
    """Between backquotes, braces show the Homebrewery's own marks, and are no directive of ours."""
    changes = []
    for code in re.finditer(rf"{_RAW}|(?P<code>{CODE})", text.text, re.MULTILINE):
        if code["code"]:
            kept = re.sub(rf"({_RAW})|\{{[{{%]", lambda one: one[1] or f"{{% raw %}}{one[0]}{{% endraw %}}", code[0])
            changes += [(*code.span(), kept)] if kept != code[0] else []
    return text.replaced(changes)


def _in_braces(div: re.Match[str]) -> str:
    """Rewrites the older <div class="a b"> as {{a,b."""
    classes = re.search(r"""class=["']([\w -]*)""", div[0])
    hidden = ["display:none"] if re.search("display: *none", div[0]) else []
    return "{{" + ",".join(["div", *hidden, *(classes[1].split() if classes else [])]) + "\n"


def _with_variables_filled(text: NumberedText) -> NumberedText:
    """Puts the value from a line like "[dc]: 15" wherever there is $[dc], and leaves that line out."""
    used = set(re.findall(_VARIABLE, text.text))
    values = {name: value for name, value in re.findall(_DEFINITION, text.text, re.MULTILINE) if name in used}
    text = text.sub(_DEFINITION, lambda line: "" if line[1] in values else line[0])
    return text.sub(_VARIABLE, lambda use: values.get(use[1], use[0]))


def _as_one_row(rows: re.Match[str]) -> str:
    """Joins two rows of heads. A ^ at the end of a cell says that it belongs to the one above."""
    pairs = zip_longest(cells_of(rows[1]), cells_of(rows[2]), fillvalue="")
    return "|" + "".join(f"{upper.strip('-— ')} {lower.removesuffix('^')}|" for upper, lower in pairs)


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
    if "display:none" in classes or any(is_secret(name) for name in classes if ":" not in name):
        return [SECRET]
    if any(_DECORATION.fullmatch(name) for name in classes):
        return [UNPRINTED]
    framed = [kind for name, kind in _KINDS.items() if name in classes and kind != WIDE]
    return [WIDE, *framed[:1]] if "wide" in classes else framed[:1]
