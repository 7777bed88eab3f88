"""Names the folder's files for the GM to choose among."""

from collections import Counter
from collections.abc import Iterable

from generator.library import file_kinds
from generator.web.folder.files import FileInFolder

_MOST_NAMES = 4


def label_of(file: FileInFolder) -> str:
    """Names a file by the characters in it, or else by its title or its path."""
    key = "name" if file.characters else "title"
    names = [file_kinds.field(found.document, key) for found in file.documents]
    names = [name for name in names if isinstance(name, str)]
    more = f" and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else ""
    return ", ".join(names[:_MOST_NAMES]) + more or file.name


def labelled(files: Iterable[FileInFolder]) -> list[tuple[FileInFolder, str]]:
    """Gives each file its label, with its path if another has the same."""
    pairs = [(file, label_of(file)) for file in files]
    uses = Counter(label for _, label in pairs)
    return [(file, f"{label} ({file.name})" if uses[label] > 1 else label) for file, label in pairs]
