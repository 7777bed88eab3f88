"""Takes out what is never printed: front matter and comments."""

import re

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from generator.core.text import counted
from generator.press.book.markdown.file_warnings import FileWarnings
from generator.press.book.markdown.numbered import CODE, NumberedText

# The first line that says anything must be a key, or this is text between two rules.
_FRONT_MATTER = r"\A\s*---[ \t]*\n((?:[ \t]*(?:#.*)?\n)*+(?:[\w\"'][^\n:]{0,60}:.*\n(?:.*\n)*?)??)(?:---|\.\.\.)[ \t]*$"
_TITLE = re.compile(r"^title[ \t]*:(.*(?:\n[ \t]+\S.*)*)", re.MULTILINE | re.IGNORECASE)
_LONGEST_TITLE = 300
# Percentile dice, an escaped sign, and a directive's format such as {{ '%d%%' % 5 }}.
_NO_COMMENT = r"""\b\d*d%%|\\%%?|%%['"](?=[ ]*(?:%[ (]|\|[ ]*format)[^\n]{0,200}\}\})"""
_HTML_COMMENT = r"<!--[\s\S]*?(?:-->|\Z)"
_COMMENT = rf"%%[\s\S]*?(?:%%|\Z)|{_HTML_COMMENT}"
# As in {# words #} and [//]: # (words).
_OTHER_COMMENT = r"\{#\s[^#]{0,2000}#\}|\[(?://|comment)\]: *(?:#|<>) .*"
# As in a programming language, where %% would hide the rest of its line.
_ENDS_AT_START_OF_LINE = r"(?<=\n%%) +\w.*"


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
    return " ".join(re.sub(_COMMENT, "", typed).split())


def without_comments(text: NumberedText, warnings: FileWarnings) -> NumberedText:
    """Takes out %% and HTML comments. One that is never closed takes the rest of the file with it."""
    start = _start_of_unclosed_comment(text.text)
    if start is not None:
        index = text.text.count("\n", 0, start)
        message = "this comment is never closed, so the rest of the file is not printed."
        warnings.add(text.numbers[index], message, "End it with %% or -->. To print %%, write \\%%.")
        text = NumberedText(text.file, text.text[:start], text.numbers[: index + 1])

    _warn_of_doubtful_comments(text, warnings)

    def without(match: re.Match[str]) -> str:
        if match["kept"]:
            return match[0]
        # A comment on a line of its own takes the line with it, so that a table or a list around it holds together.
        is_whole_line = match["indent"] is not None and match["line_end"]
        return "" if is_whole_line else (match["indent"] or "") + (match["line_end"] or "")

    comment = f"(?:{_COMMENT})(?:{_ENDS_AT_START_OF_LINE})?|{_OTHER_COMMENT}"
    pattern = rf"(?P<kept>{_NO_COMMENT})|(?P<indent>^[ \t]*+)?(?:{comment})(?P<line_end>[ \t]*+\n)?"
    return text.sub(pattern, without)


def _warn_of_doubtful_comments(text: NumberedText, warnings: FileWarnings) -> None:
    """Warns of a comment of several lines that ends just before some words. Its two marks may not belong together."""
    for line, found in text.find(rf"{_NO_COMMENT}|(?:{_COMMENT})(?: ?\w)?"):
        lines = counted(found.count("\n"), "line")
        if found.startswith("%%") and "\n" in found and not found.endswith("%%"):
            message = f"this comment hides everything up to the %% that is {lines} below."
            warnings.add(line, message, "If that is not meant, end each comment with %%.", kind="long comment")


def _start_of_unclosed_comment(text: str) -> int | None:
    pattern = f"{_NO_COMMENT}|(?P<comment>{_COMMENT})|{CODE}"
    comments = [match for match in re.finditer(pattern, text, re.MULTILINE | re.IGNORECASE) if match["comment"]]
    if not comments or comments[-1][0][2:].endswith("%%" if comments[-1][0][0] == "%" else "-->"):
        return None
    if comments[-1][0][0] == "<":
        return comments[-1].start()
    # Any %% may be the one without a partner, and the comments after it would then be inside out. Only those that
    # open and close on a line before the first such doubt are trusted.
    marks = [match for match in comments if match[0][0] == "%"]
    doubtful = next((match for match in marks if "\n" in match[0]), marks[-1])
    line_start = text.rfind("\n", 0, doubtful.start()) + 1
    return next(match.start() for match in marks if match.start() >= line_start)
