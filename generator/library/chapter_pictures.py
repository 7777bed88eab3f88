"""Finds and reads the pictures that a book's chapters name."""

import os
from collections import Counter
from itertools import islice
from pathlib import Path, PurePosixPath

from generator.core.limits import MB, OverLimit
from generator.core.problems import Problems
from generator.core.tree import Place, Text, placed
from generator.files.access import Access
from generator.files.reading import folders_under
from generator.library.pictures import ON_A_PAGE, Pictures
from generator.press.book import OBSIDIAN
from generator.press.book.source import ChapterSource

MOST_PICTURE_MB = 50
_MOST_FILES_SEARCHED = 50_000


class ChapterPictures:
    def __init__(self, access: Access, problems: Problems) -> None:
        self._pictures = Pictures(access, ON_A_PAGE)
        self._problems = problems
        self._bytes_by_file: Counter[str] = Counter()
        self._vaults: dict[Path, list[Path]] = {}

    def url(self, reference: str, source: ChapterSource) -> str:
        """Returns the data URL of a picture that a file names, or nothing after an error."""
        if self._bytes_by_file[source.file] // MB > MOST_PICTURE_MB:
            unit = "MB of pictures, as the pages hold them"
            fault = OverLimit(MOST_PICTURE_MB, unit, "Split it into several.", opening="this file is")
            self._problems.fault(Place(source.file), fault)
            return ""
        if source.path and source.dialect == OBSIDIAN:
            reference = self._in_vault(reference, source.path.parent, source.vault or source.path.parent)
        url = self._pictures.url(reference, source.path or Path(), self._problems)
        self._bytes_by_file[source.file] += len(url)
        return url

    def _in_vault(self, reference: str, folder: Path, vault: Path) -> str:
        """Returns the path from `folder` to a picture that may be anywhere in the vault, as Obsidian allows."""
        if vault not in self._vaults:
            files = (inner / name for inner, names in folders_under(vault) for name in names)
            self._vaults[vault] = list(islice(files, _MOST_FILES_SEARCHED))
        wanted = PurePosixPath(reference.casefold()).parts
        paths = [
            os.path.relpath(path, folder)
            for path in self._vaults[vault]
            if tuple(part.casefold() for part in path.parts[-len(wanted) :]) == wanted
        ]
        return placed(Text(min(paths, key=len)), reference) if paths else reference
