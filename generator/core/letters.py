"""Characters that are not letters, but orders to whatever shows them."""

import re
import unicodedata
from itertools import groupby, islice

# Overrides, embeddings and isolates turn round the text after them. Marks and joiners, which scripts need, do not.
_TURNING = "\u202a-\u202e\u2066-\u2069"
_CONTROLS = "\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029"
_NO_LETTERS = "\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff"
_DROPPED, _SPACED, _REPLACED = (re.compile(f"[{some}]") for some in (_TURNING, _CONTROLS, _NO_LETTERS))
_ESCAPED = re.compile(f"[{_TURNING}{_CONTROLS}{_NO_LETTERS}]")
MOST_MARKS = 30
_MAYBE_A_PILE = re.compile(rf"[^\x00-\x7f]{{{MOST_MARKS + 1},}}")


def cleaned(text: str) -> str:
    """As a file's text is read. Tabs and line feeds stay."""
    text = _REPLACED.sub("\ufffd", _SPACED.sub(" ", _DROPPED.sub("", text)))
    return unicodedata.normalize("NFC", _MAYBE_A_PILE.sub(_levelled, text))


def _levelled(found: re.Match[str]) -> str:
    """Thousands of accents on one letter take minutes to lay out, and no language needs more than a few."""
    runs = groupby(found[0], lambda it: unicodedata.category(it) in ("Mn", "Me", "Cf"))
    return "".join("".join(islice(run, MOST_MARKS if is_mark else None)) for is_mark, run in runs)


def escaped(text: str) -> str:
    """As a terminal may be given it. The escapes are JSON's, so JSON keeps its meaning."""
    return _ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def on_one_line(text: str) -> str:
    """A line break in a file's name would otherwise start what looks like a message of its own."""
    return escaped(text).replace("\n", "\\n")
