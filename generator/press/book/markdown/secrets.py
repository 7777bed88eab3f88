"""Knows a secret however it is spelt, and stops a players' copy at one that cannot be read. Boxes are in `boxes`."""

import re

from generator.core.names import closest, fold, slug, spellings
from generator.core.problems import Problems
from generator.core.tree import Place
from generator.press.book.markdown.numbered import MARGIN, NumberedText

SECRET = "secret"
IN_A_LINE = r":{3,9}+ *secret\b:? *([^\n]{1,2000}?) *:{3,9}+|<secret>([^\n]{1,2000}?)</secret>"
"""A pattern for a few secret words within a line."""
# To hide too much is the lesser harm.
_OTHER_NAMES = spellings(["secrets", "hidden", "hide", "private", "spoiler", "spoilers", "referee", "keeper"])
_THE_GM = re.compile("(?:for)?(?:the)?[gd]ms?(?:eyes)?(?:only|notes?)?")
_CALLOUT = re.compile(rf"(?P<margin>{MARGIN})\[!\s*(?P<name>[^\]]*)\][+-]?(?P<title>.*)")
_ENDS_A_QUOTE = re.compile(rf" {{0,3}}#{{1,6}} |{MARGIN}:::")
_NEAR_MISSES = (
    r"(?<![:;]):{3,}+[ {.]*secret\b",
    rf"^{MARGIN}(?:::|;;+|!!!|\?\?\?) *secret\b",
    r"^[ \t]*+>[ \t>]*+!?\[ *secret *\](?![(\[:])|\[! *secret *\]",
    r"<secret\b|<\w+ [^<>]{0,200}(?:class=[^<>=]{0,50}\bsecret\b|display: *none)",
    r"^[ \t>]*+`{3,}+ *(?:ad-)?secret\b",
    r"[<\u2039]!(?:—|–|-(?!-))|<-- [^<>]{0,500}-->",
)
_EMPTY_CALLOUT = r"^> ?\[!secret\].*\n(?:[ \t]*\n)++>(?! ?\[!)"


def is_secret(name: str, title: str = "") -> bool:
    """Says whether a box's name is "secret" or was probably meant to be, or its title says no more than that."""
    if fold(title) in (SECRET, "secrets") or _THE_GM.fullmatch(fold(title)):
        return True
    if _THE_GM.fullmatch(fold(name)) or _THE_GM.fullmatch(fold(name + title)):
        return True
    words = slug(name).split("-")
    return any(word in _OTHER_NAMES or closest(word, {SECRET: SECRET}, likeness=0.82) for word in words)


def without_secret_callouts(text: NumberedText, problems: Problems) -> NumberedText:
    """Leaves out each quote that opens with [!secret], and any lines that follow it without a gap."""
    for number, _ in text.find(_EMPTY_CALLOUT):
        message = "the empty line ends this secret, so the players would read the quote after it."
        problems.error(Place(text.file, number), message, 'Start the empty line with ">".')
    lines, depth, is_in_paragraph = [], 0, False
    for number, line in text.lines():
        words = line.lstrip(" \t>")
        runs_on = is_in_paragraph and words and not _ENDS_A_QUOTE.match(line)
        if depth and (line[: len(line) - len(words)].count(">") >= depth or runs_on):
            is_in_paragraph = bool(words)
            continue
        callout = _CALLOUT.match(line)
        depth = callout["margin"].count(">") if callout and is_secret(callout["name"], callout["title"]) else 0
        is_in_paragraph = True
        lines.append((number, "" if depth else line))
    return text.with_lines(lines)


def check_no_secret_is_left(text: NumberedText, problems: Problems) -> None:
    """Reports an error at whatever was meant to hide something, and would be printed for the players."""
    for line, found in text.find("|".join(_NEAR_MISSES)):
        message = f'"{found.strip()}" looks meant to hide something, but the players would read it.'
        hint = 'Put a secret between a line of "::: secret" and a line of ":::", and a comment between %% and %%.'
        problems.error(Place(text.file, line), message, hint)
