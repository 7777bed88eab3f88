"""Finds the secrets in a text that has no comments: those of every kind, and the marks that cannot be read."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from generator.core.markdown_patterns import MARGIN, outside_code
from generator.core.secrets.boxes import paired_boxes
from generator.core.secrets.comments import paired_secrets
from generator.core.secrets.heads import secret_cells, secret_sections
from generator.core.secrets.inline import LABEL, TAG_NAME, inline_secrets
from generator.core.secrets.labelled import labelled_paragraphs, secret_admonitions, secret_details
from generator.core.secrets.layout import TextLines
from generator.core.secrets.names import is_secret, is_secret_label, words_in_secret_name
from generator.core.secrets.parts import Guess, HiddenPart, Mark, outermost, starting_outside

_CALLOUT = re.compile(rf"(?P<margin>{MARGIN})\[!\s*(?P<name>[^\]]*)\][+-]?(?P<title>.*)")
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
    layout = TextLines(text)
    blocks = [
        *secret_boxes_and_callouts(layout),
        *paired_secrets(text),
        *secret_admonitions(text),
        *secret_details(text),
    ]
    inline = inline_secrets(text)
    # What is inside a secret with a clear end does not reach beyond that end.
    around = [*blocks, *(part for part in inline if "\n" in part.words)]
    outside = TextLines(text, around) if around else layout
    unmarked = [*(section.part for section in secret_sections(outside)), *labelled_paragraphs(outside)]
    cells = [part for _, part in secret_cells(layout)]
    return outermost([*blocks, *cells, *inline, *starting_outside(unmarked, around)])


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


def secret_boxes_and_callouts(layout: TextLines) -> Iterator[HiddenPart]:
    lines = layout.lines
    reached = 0
    for box in paired_boxes(layout.text).boxes:
        if box.is_secret and box.start >= reached:
            reached = len(lines) if box.end is None else box.end + 1
            title = " ".join(box.words.split()[words_in_secret_name(box.words) or 1 :])
            inside = [line.removeprefix(box.margin) for line in lines[box.start + 1 : box.end]]
            words = "\n".join([title, *inside]).strip()
            yield HiddenPart(Mark.BLOCK, *layout.span(box.start, reached), words, box.end is not None)
    yield from _callouts(layout)


def _callouts(layout: TextLines) -> Iterator[HiddenPart]:
    reached = 0
    for index, line in enumerate(layout.lines):
        callout = None if index < reached or index in layout.code else _CALLOUT.match(line)
        if callout and ">" in callout["margin"] and is_secret(callout["name"], title := callout["title"].strip()):
            reached = layout.end_of_quote(index, callout["margin"].count(">"))
            inside = [line.lstrip(" \t>") for line in layout.lines[index + 1 : reached]]
            words = "\n".join(["" if is_secret_label(title) else title, *inside]).strip()
            typed = line[callout.end("margin") :].strip()
            guess = None if is_secret_label(callout["name"]) else Guess(f'the callout "{typed}"', is_from_a_label=False)
            yield HiddenPart(Mark.BLOCK, *layout.span(index, reached), words, guess=guess)
