"""Mends what people often type, and Markdown would drop or garble."""

import re

from markdown_it.rules_block.table import escapedSplit

from generator.core.markdown_patterns import MARGIN
from generator.press.book.markdown.numbered import NumberedText, continued

# The address in ![map](old map.png), and any title after it.
_FILE_NAME = r"""(?:[^<>"()\n]|\([^()\n]*\)){1,300}?\.\w{2,8}(?:#[^)"\n]{0,300}?)?"""
_FILE_WITH_SPACES = rf"""\]\( *+(?=(?:[^\n ()]|\([^\s()]*\)){{0,300}}+ )({_FILE_NAME})( +"[^"\n]*")? *\)"""
# A line like "[Guard]: Halt!" would be taken for a link's address.
_SPEECH = rf"^({MARGIN})\[(?=[^\[\]^\n]{{1,100}}\]: *+(?![#</]|\S*(?:\.\w\w|:/))\S)"
_BAR_IN_DOUBLE_BRACKETS = re.compile(r"(\[\[[^\[\]|\\]*)\|(?=[^\[\]]*\]\])")
_TABLE = rf"^({MARGIN})(\|[^|\n]*+\|.*+)((?:\n[ \t>]*+\|.*)++)"
_DASHES = re.compile(r"[ \t>]*+\|(?=.*[-–—])[-–—:| \t]*+")


def with_typos_mended(text: NumberedText) -> NumberedText:
    text = text.sub(_FILE_WITH_SPACES, r"](<\1>\2)").sub(_SPEECH, r"\1\\[")
    # In a table, such a bar would start another cell.
    text = text.sub(rf"^{MARGIN}\|.*\[\[.*", lambda row: _BAR_IN_DOUBLE_BRACKETS.sub(r"\1\\|", row[0]))
    return text.sub(_TABLE, _with_dashes_under_heads)


def cells_of(row: str) -> list[str]:
    cells = [cell.strip() for cell in escapedSplit(row.strip().removeprefix("|"))]
    return cells if cells[-1] else cells[:-1]


def _with_dashes_under_heads(table: re.Match[str]) -> str:
    """Gives a table the row of dashes that Markdown needs, if that is missing, short, long or autocorrected."""
    margin, heads, rest = table.group(1, 2, 3)
    rows = rest.split("\n")[1:]
    line_above = table.string[table.string.rfind("\n", 0, max(0, table.start() - 1)) + 1 : table.start()]
    # These may be the middle of a table, whose heads have no bar at the start or whose rows a directive makes.
    if "|" in line_above or "{%" in line_above or "{{" in heads or "{%" in heads:
        return table[0]
    as_written = cells_of(rows.pop(0).lstrip(" \t>")) if _DASHES.fullmatch(rows[0]) else []
    count = len(cells_of(heads))
    dashes = [re.sub("[-–— ]+", "-", cell) if re.fullmatch(":?[-–— ]+:?", cell) else "-" for cell in as_written[:count]]
    dashes += ["-"] * (count - len(dashes))
    return "\n".join([margin + heads, f"{continued(margin)}|{'|'.join(dashes)}|", *rows])
