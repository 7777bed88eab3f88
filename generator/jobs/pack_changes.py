"""Compares a pack's files with those that its last run left in the folder."""

import os
import re
from collections.abc import Container, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from generator.core.problems import Problems
from generator.files.reading import read_bytes

CHANGED = "changed-"
"""Starts the name of a file that has only the changed leaves of another."""
_PACKS_FILE = re.compile(rf"({CHANGED})?(players|gm|(gm-)?(cards|npc-cards|book|rulebook|fillable-sheets))(-\d+)?\.pdf")


def earlier_digests(path: Path) -> list[str] | None:
    """Returns the digests of the pages of the file that is there now, or None if no pack wrote it."""
    from generator.files.pdfs import MOST_PDF_BYTES
    from generator.press.pdf.changes import listed_digests

    # Path.is_file raises for a name that is too long.
    data = read_bytes(path, Problems(), most=MOST_PDF_BYTES) if os.path.isfile(path) else None  # noqa: PTH113
    return listed_digests(data) if data else None


def left_from_earlier_runs(folder: Path, written: Container[Path]) -> Iterator[Path]:
    """Yields the PDFs in a folder that a pack wrote, and that this run does not write again."""
    if os.path.isdir(folder):  # noqa: PTH112
        for path in sorted(folder.glob("*.pdf")):
            if path not in written and _PACKS_FILE.fullmatch(path.name) and earlier_digests(path) is not None:
                yield path


def page_list(indexes: Sequence[int]) -> str:
    """Writes pages that are counted from 0 as a reader counts them, like "1–3, 7"."""
    spans = []
    for _, run in groupby(enumerate(indexes), lambda pair: pair[1] - pair[0]):
        numbers = [index + 1 for _, index in run]
        spans.append(f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else str(numbers[0]))
    return ", ".join(spans)
