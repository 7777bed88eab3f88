"""Finds the secrets in a text that has no comments: boxes, callouts, words in a line, and marks that cannot be read."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from generator.core.markdown_patterns import HEADING, MARGIN, code_lines, outside_code
from generator.core.secrets.boxes import paired_boxes
from generator.core.secrets.inline import LABEL, TAG_NAME, inline_secrets
from generator.core.secrets.names import is_secret, is_secret_label, words_in_secret_name
from generator.core.secrets.parts import HiddenPart, Mark, outermost

_CALLOUT = re.compile(rf"(?P<margin>{MARGIN})\[!\s*(?P<name>[^\]]*)\][+-]?(?P<title>.*)")
_BOX_LINE = re.compile(rf"{MARGIN}:::")
_NEAR_MISSES = (
    r"(?<![:;]):{3,}+[ {.]*+(?=(?P<box_name>[^:\n]{1,80}))[\w-]*",
    rf"^{MARGIN}(?:::|;;+|!!!|\?\?\?) *(?:secret|[gd]m[ -]?only)\b",
    r"^[ \t]*+>[ \t>]*+!?\[ *(?:secret|[gd]m[ -]?only) *\](?![(\[:])",
    r"\[! *(?P<callout_name>[^\[\]\n]{1,40})\]",
    rf"{LABEL}(?![^\[\]]{{0,300}}\]\()",
    rf"<(?:secret\b|(?:{TAG_NAME})>)|\[(?:secret|spoiler)=|\{{\{{secret\b",
    r"<\w+ [^<>]{0,200}(?:class=[^<>=]{0,50}\b(?:secret|spoiler|[gd]m-only)\b|display: *none)",
    r"^[ \t>]*+`{3,}+ *(?:ad-)?(?P<code_name>[\w-]+)",
    r"[<\u2039]!(?:—|–|-(?!-))|<-- [^<>]{0,500}-->",
)
_EMPTY_CALLOUT = r"^> ?\[!(?P<name>[^\]\n]{1,40})\].*\n(?:[ \t]*\n)++>(?! ?\[!)"


def secrets_in(text: str) -> list[HiddenPart]:
    """Lists the secrets in order. `unreadable_marks` must be asked too, before the rest is shown to a player."""
    return outermost([*_blocks(text), *inline_secrets(text)])


def unreadable_marks(text: str, secrets: list[HiddenPart]) -> list[tuple[int, str]]:
    """Lists the start and the text of each mark that looks meant to hide words, and that `secrets` do not cover."""
    starts = [part.start for part in secrets]
    found = []
    for match in outside_code("|".join(_NEAR_MISSES), text):
        before = bisect_right(starts, match.start()) - 1
        is_covered = before >= 0 and match.start() < secrets[before].end
        if not is_covered and _names_a_secret(match):
            found.append((match.start(), match[0].strip()))
    # The empty line ends the secret, and its writer may not know that.
    for match in outside_code(_EMPTY_CALLOUT, text):
        if is_secret(match["name"]):
            found.append((match.start(), match[0].partition("\n")[0]))
    return sorted(found)


def _names_a_secret(near_miss: re.Match[str]) -> bool:
    if near_miss["box_name"]:
        # At the start of a line it opens a box, and the boxes that are secret have been found.
        line_start = near_miss.string.rfind("\n", max(0, near_miss.start() - 80), near_miss.start()) + 1
        opens_a_box = re.fullmatch(MARGIN, near_miss.string[line_start : near_miss.start()])
        return not opens_a_box and bool(words_in_secret_name(near_miss["box_name"]))
    if near_miss["label"]:
        return is_secret_label(near_miss["label"])
    name = near_miss["callout_name"] or near_miss["code_name"]
    return name is None or is_secret(name)


def _blocks(text: str) -> Iterator[HiddenPart]:
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    reached = 0
    for box in paired_boxes(text).boxes:
        if box.is_secret and box.start >= reached:
            reached = len(lines) if box.end is None else box.end + 1
            title = " ".join(box.words.split()[words_in_secret_name(box.words) or 1 :])
            inside = [line.removeprefix(box.margin) for line in lines[box.start + 1 : box.end]]
            words = "\n".join([title, *inside]).strip()
            yield HiddenPart(Mark.BLOCK, starts[box.start], starts[reached] - 1, words, box.end is not None)
    for first, after, title in _callouts(lines, code_lines(text)):
        inside = [line.lstrip(" \t>") for line in lines[first + 1 : after]]
        words = "\n".join(["" if is_secret_label(title) else title, *inside]).strip()
        yield HiddenPart(Mark.BLOCK, starts[first], starts[after] - 1, words)


def _callouts(lines: list[str], code: set[int]) -> Iterator[tuple[int, int, str]]:
    """Yields the first line of each secret callout, the line after it, and its title."""
    index = 0
    while index < len(lines):
        callout = None if index in code else _CALLOUT.match(lines[index])
        if callout and ">" in callout["margin"] and is_secret(callout["name"], callout["title"].strip()):
            first, index = index, _end_of_quote(lines, index, callout["margin"].count(">"))
            yield first, index, callout["title"].strip()
        else:
            index += 1


def _end_of_quote(lines: list[str], first: int, depth: int) -> int:
    """Returns the index of the line after a quote. A line straight after one of its paragraphs belongs to it."""
    is_in_paragraph = True
    for index in range(first + 1, len(lines)):
        line = lines[index]
        words = line.lstrip(" \t>")
        runs_on = is_in_paragraph and words and not (HEADING.match(line) or _BOX_LINE.match(line))
        if line[: len(line) - len(words)].count(">") < depth and not runs_on:
            return index
        is_in_paragraph = bool(words)
    return len(lines)
