"""Sums findings up in a few lines, however many there are."""

from collections.abc import Iterator, Sequence
from itertools import chain

from generator.core.text import one_line
from generator.proof.findings import Area, Finding, FindingKind

_MOST_LINES, _MOST_RANGES, _MOST_LETTERS = 8, 5, 60


def report_lines(findings: Sequence[Finding]) -> Iterator[str]:
    """Yields a heading for each kind of finding, and under it a line for each fault with the pages that have it."""
    for kind in FindingKind:
        of_this_kind = [finding for finding in findings if finding.check is kind]
        if not of_this_kind:
            continue
        yield f"{kind.value.capitalize()} ({len(of_this_kind):,})"
        groups = _group_repeats(of_this_kind)
        for group in groups[:_MOST_LINES]:
            yield f"  {_line(group)}"
        rest = list(chain.from_iterable(groups[_MOST_LINES:]))
        if rest:
            pages = _pages(rest)
            where = f", on {pages}" if pages else ""
            yield f"  and {len(rest):,} more{where}. --json lists them all."


def _group_repeats(findings: Sequence[Finding]) -> list[list[Finding]]:
    groups: dict[tuple[str, str], list[Finding]] = {}
    for finding in findings:
        # A font that is not embedded is one fault, whatever text is set in it.
        text = "" if finding.check is FindingKind.FONT_NOT_EMBEDDED else finding.text
        groups.setdefault((finding.detail, text), []).append(finding)
    return list(groups.values())


def _line(group: Sequence[Finding]) -> str:
    first = group[0]
    where = _pages(group)
    if first.area:
        moves = any(finding.area and _differ(finding.area, first.area) for finding in group)
        at = "first at" if moves else "at"
        where += f", {at} {round(first.area.left)}, {round(first.area.top)} mm"
    text = f'"{_shortened(first.text, _MOST_LETTERS)}"' if first.text else ""
    return ": ".join(filter(None, (where, text, _shortened(first.detail, 2 * _MOST_LETTERS))))


def _differ(one: Area, other: Area) -> bool:
    """Whether any side of two areas is more than a millimetre apart."""
    return any(abs(side - other_side) > 1 for side, other_side in zip(one, other, strict=True))


def _shortened(text: str, most: int) -> str:
    """Cuts text to `most` letters, and replaces control characters, which are not safe for a terminal."""
    plain = "".join(letter if letter.isprintable() else "\ufffd" for letter in one_line(text))
    return plain if len(plain) <= most else f"{plain[: most - 1]}…"


def _pages(findings: Sequence[Finding]) -> str:
    """Names the findings' pages, like "pages 1–3, 7". Returns "" if they are on none."""
    pages = sorted({finding.page for finding in findings if finding.page})
    if not pages:
        return ""
    runs: list[list[int]] = []
    for page in pages:
        if runs and runs[-1][-1] == page - 1:
            runs[-1].append(page)
        else:
            runs.append([page])
    ranges = ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:_MOST_RANGES])
    text = f"pages {ranges}" if len(pages) > 1 else f"page {ranges}"
    unnamed = sum(map(len, runs[_MOST_RANGES:]))
    return f"{text} and {unnamed:,} more" if unnamed else text
