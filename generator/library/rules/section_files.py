"""Tells where a section of the rules names a file, and where a file's name is only words."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from generator.core.names import fold, split_list
from generator.core.tree import RawValue, Seq, placed
from generator.files.reading import APPLE_NUMBERS, ENDINGS
from generator.files.spreadsheets.grids import TEXT_ENDINGS, WORKBOOK_ENDINGS

_READABLE = (*ENDINGS, *TEXT_ENDINGS, *WORKBOOK_ENDINGS, APPLE_NUMBERS)
UNREADABLE = (".md", ".pdf", ".doc", ".docx", ".odt", ".rtf", ".xml", ".toml", ".html", ".xlsb", "/", "\\")
# Under these keys a file's name is meant as it stands.
KEYS_FOR_WORDS = ("system", "book", "title", "credit", "shortcredit", "text", "about", "notes", "gmnotes")


def is_file_name(raw: RawValue) -> bool:
    return isinstance(raw, str) and raw.strip().lower().endswith((*_READABLE, *UNREADABLE))


def files_and_rest(section: Any, source: Path) -> tuple[list[str], Any]:
    """Parts the files that a section names from what is written in it, which is a list if there are any files."""
    if isinstance(section, str):
        items: list[Any] = split_list(section)
        if is_file_name(section) and not all(map(is_file_name, items)):
            items = [section]
    elif isinstance(section, list):
        items = section
    else:
        return [], section
    # Among other things, a name such as readme.txt may be an entry's.
    are_all_files = all(map(is_file_name, items))
    names = [item for item in items if are_all_files or _is_a_file(item, source)]
    if not names:
        return [], section
    return names, placed(Seq(item for item in items if item not in names), section)


def _is_a_file(raw: RawValue, source: Path) -> bool:
    """Whether a text names a file under the folder of `source`. No other folder may be looked into."""
    if not isinstance(raw, str) or not is_file_name(raw) or re.search(r"^\s*[/\\]|\.\.|:|\0", raw):
        return False
    return os.path.isfile(source.parent / raw.strip().replace("\\", "/"))  # noqa: PTH113 (a long name would raise)


def files_within(raw: RawValue, source: Path) -> Iterator[str]:
    """Finds the files that are named deeper in a section, where they would be taken for words."""
    if isinstance(raw, dict):
        for key, value in raw.items():
            if fold(key) not in KEYS_FOR_WORDS:
                yield from files_within(key if value is None else value, source)
    elif isinstance(raw, list):
        for item in raw:
            yield from files_within(item, source)
    elif isinstance(raw, str) and _is_a_file(raw, source):
        yield raw
