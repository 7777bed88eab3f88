"""Finds the secrets that need no lines of their own, like `::: secret words :::` and `[GM: words]`."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from generator.core.markdown_patterns import outside_code
from generator.core.secrets.names import (
    END_OF_A_GMS_NAME,
    FOR_PLAYERS,
    is_a_gms_name,
    is_gms_title,
    is_secret_label,
    words_in_secret_name,
)
from generator.core.secrets.parts import Guess, HiddenPart, Mark, outermost, starting_outside

TAG_NAME = r"secrets?|spoilers?|[gd]m(?:-?only)?"
_ENCLOSED = (
    rf"<(?P<tag>{TAG_NAME})>(?P<words>(?:(?!</?(?P=tag)>)[\s\S])*+)</(?P=tag)>",
    rf"\[(?P<tag>{TAG_NAME})\](?P<words>(?:(?!\[/?(?P=tag)\])[\s\S])*+)\[/(?P=tag)\]",
    # As on Discord, and not the empty cells of a table.
    r"""(?<![^\s("“*_])\|\|(?P<words>[^\s|][^|\n]*+)(?<!\s)\|\|""",
    # As on Reddit.
    r">!(?!\[)(?P<words>(?:(?!>!|!<).)++)!<",
)
LABEL = r"(?<!\[)\[(?P<label>[\w '’-]{2,24})::?"
"""A pattern for the start of [GM: words], and of anything else of that shape."""
# The words may hold brackets of their own. Before "(", they are those of a link.
_AFTER_LABEL = re.compile(r"((?:[^\[\]]|\[[^\[\]]*+\]|\[\[[^\[\]]*+\]\])*+)\](?P<address>\()?")
# After a sentence or at the start of a cell, and up to the end of the paragraph or the cell.
_AFTER_BOLD_LABEL = (
    rf"(?<=[^\s\d>*+-] )\*\*(?P<label>[^*:\n]{{0,24}}(?:{END_OF_A_GMS_NAME})[^*:\n]{{0,16}})(?::\*\*|\*\*:)"
    r"(?:\[\[[^\[\]\n]*\]\]|\\\||[^|\n]|\n(?=[ \t]*[^\s|#:>*+-]))*(?<! )"
)
_ROUND_LABEL = rf"\([*_]{{0,3}}(?P<label>[^\W_][\w '’-]{{1,30}})\*{{0,3}}:[*_]{{0,3}}+(?! ?{FOR_PLAYERS})"
_BRACKET_OR_BLANK_LINE = re.compile(r"[()]|\n[ \t>]*\n")
_A_NOTE = Guess("a note with a label for the GM")


def inline_secrets(text: str) -> list[HiddenPart]:
    parts = [*_between_colons(text), *_labelled(text), *_in_round_brackets(text)]
    for pattern in _ENCLOSED:
        for match in outside_code(pattern, text):
            parts.append(HiddenPart(Mark.INLINE, match.start(), match.end(), match["words"].strip()))
    parts = outermost(parts)
    return outermost([*parts, *starting_outside(_after_bold_labels(text), parts)])


def _after_bold_labels(text: str) -> Iterator[HiddenPart]:
    for match in outside_code(_AFTER_BOLD_LABEL, text):
        if is_gms_title(match["label"]) and not re.search(FOR_PLAYERS, match[0]):
            guess = Guess(f'what follows "{match["label"]}"')
            yield HiddenPart(Mark.INLINE, match.start(), match.end(), match[0], guess=guess)


def _labelled(text: str) -> Iterator[HiddenPart]:
    for opening in outside_code(LABEL, text):
        is_certain = is_secret_label(opening["label"])
        rest = _AFTER_LABEL.match(text, opening.end()) if is_certain or is_a_gms_name(opening["label"]) else None
        if rest and not rest["address"] and (is_certain or not re.search(FOR_PLAYERS, rest[1])):
            yield HiddenPart(
                Mark.INLINE, opening.start(), rest.end(), rest[1].strip(), guess=None if is_certain else _A_NOTE
            )


def _in_round_brackets(text: str) -> Iterator[HiddenPart]:
    reached = 0
    for opening in outside_code(_ROUND_LABEL, text):
        if opening.start() >= reached and (is_secret_label(opening["label"]) or is_a_gms_name(opening["label"])):
            end_of_words, reached = _closing_bracket(text, opening.end())
            words = text[opening.end() : end_of_words].strip()
            yield HiddenPart(Mark.INLINE, opening.start(), reached, words, guess=_A_NOTE)


def _closing_bracket(text: str, start: int) -> tuple[int, int]:
    """Returns the span of the bracket that closes the one before `start`, or else the end of the paragraph."""
    depth = 1
    for sign in _BRACKET_OR_BLANK_LINE.finditer(text, start):
        if sign[0] not in "()":
            return sign.start(), sign.start()
        depth += 1 if sign[0] == "(" else -1
        if not depth:
            return sign.span()
    return len(text), len(text)


def _between_colons(text: str) -> Iterator[HiddenPart]:
    for is_line_break, fences in groupby(outside_code(r":{3,}+|\n", text), lambda match: match[0] == "\n"):
        if not is_line_break:
            yield from _in_one_line(text, list(fences))


def _in_one_line(text: str, fences: list[re.Match[str]]) -> Iterator[HiddenPart]:
    """Ends each secret at the last colons before the next secret, since any others may be a box inside it."""
    # For each run of colons, how many of the words after it are a secret's name. The last run can open nothing.
    name_lengths = [words_in_secret_name(text[one.end() : other.start()]) for one, other in pairwise(fences)] + [0]
    first = 0
    while first < len(fences):
        name_length, last = name_lengths[first], first + 1
        if name_length:
            while last + 1 < len(fences) and not name_lengths[last + 1]:
                last += 1
            words = text[fences[first].end() : fences[last].start()].split(maxsplit=name_length)[name_length:]
            yield HiddenPart(Mark.INLINE, fences[first].start(), fences[last].end(), "".join(words).strip())
            last += 1
        first = last
