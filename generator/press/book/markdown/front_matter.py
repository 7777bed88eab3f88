"""Reads the front matter of a file, which is never printed."""

import re

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from generator.core.secrets.scanner import shown_text
from generator.press.book.markdown.numbered import NumberedText

# The first line that says anything must be a key, or this is text between two rules.
_FRONT_MATTER = r"\A\s*---[ \t]*\n((?:[ \t]*(?:#.*)?\n)*+(?:[\w\"'][^\n:]{0,60}:.*\n(?:.*\n)*?)??)(?:---|\.\.\.)[ \t]*$"
_TITLE = re.compile(r"^title[ \t]*:(.*(?:\n[ \t]+\S.*)*)", re.MULTILINE | re.IGNORECASE)
_LONGEST_TITLE = 300


def without_front_matter(text: NumberedText) -> tuple[NumberedText, str]:
    """Returns the text after any front matter, and the front matter."""
    found = re.match(_FRONT_MATTER, text.text, re.MULTILINE)
    if not found:
        return text, ""
    return text.with_lines(text.lines()[found[0].count("\n") + 1 :]), found[1]


def says_secret(front_matter: str) -> bool:
    return bool(re.search(r"""^(?:secret|gm[-_ ]?only) *: *["']?(?:true|yes)\b""", front_matter, re.MULTILINE | re.I))


def title_in(front_matter: str) -> str:
    """Reads the title alone, so that a slip in another key does not lose it."""
    found = _TITLE.search(front_matter)
    typed = found[1].strip()[:_LONGEST_TITLE] if found else ""
    if typed.startswith(("'", '"', ">", "|")):
        try:
            typed = str(YAML(typ="base", pure=True).load(f"title: {typed}")["title"])
        except YAMLError:
            typed = typed.strip("'\"")
    return " ".join(shown_text(typed).split())
