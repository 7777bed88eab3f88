"""Loads the characters' files that a pack or a chapter names."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from generator.core.model import reporting
from generator.core.problems import Problems
from generator.files.access import Access, real
from generator.files.reading import read_bytes
from generator.library.characters.batches import Who
from generator.library.characters.loaded import Loaded
from generator.library.characters.wanted import Wanted, WantedFile, wanted
from generator.library.loader import Loader
from generator.library.size_limits import MOST_CHARACTERS


class NamedFiles:
    """Loads each file once, however often it is named. Paths start from the file `source`."""

    def __init__(self, source: Path, loader: Loader, access: Access, problems: Problems) -> None:
        self._source = source
        self._loader = loader
        self._access = access
        self._problems = problems
        self._loaded: dict[Path, list[Loaded]] = {}

    def characters(self, reference: str) -> list[Loaded]:
        file = self._access.follow(reference, self._source, self._problems)
        if not file:
            return []
        if not os.path.lexists(file):
            # This fails, and so reports the missing file.
            read_bytes(file, self._problems, reference)
            return []
        if real(file) not in self._loaded:
            # Once there are too many, the pack will be refused.
            has_room = sum(map(len, self._loaded.values())) <= MOST_CHARACTERS
            self._loaded[real(file)] = self._loader.characters([file], reference) if has_room else []
        return self._loaded[real(file)]

    def who(self, words: Iterable[str]) -> Who:
        """Reads the words that name a batch's NPCs, and loads the files among them."""
        who: list[Wanted | Sequence[Loaded]] = []
        for word in words:
            with reporting(word, self._problems):
                asked_for = wanted(word, self._source.parent, self._loader.registry)
                if isinstance(asked_for, WantedFile):
                    who.append(asked_for.repeated(self.characters(asked_for.reference)))
                else:
                    who.append(asked_for)
        return who
