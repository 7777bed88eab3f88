"""Names the copy that is kept of a file when something else takes its place."""

import filecmp
import os
from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from generator.core.names import free_name


def backup_path(path: Path, *, is_filled_in: bool = False, taken: Container[Path] = ()) -> Path:
    """Returns where to keep a file: under the first name that is free, or in a backup that is the same already.

    The names are `odo.yaml.bak`, `odo.yaml.bak2` and so on. A PDF that has been filled in is still to be opened, so
    its names are `odo-filled-in.pdf`, `odo-filled-in-2.pdf` and so on.
    """
    stem, separator, ending = (f"{path.stem}-filled-in", "-", ".pdf") if is_filled_in else (f"{path.name}.bak", "", "")

    def is_taken(name: str) -> bool:
        backup = path.with_name(name + ending)
        return backup in taken or (os.path.lexists(backup) and not _is_a_copy(backup, path))

    return path.with_name(free_name(stem, is_taken, separator) + ending)


def _is_a_copy(backup: Path, path: Path) -> bool:
    # filecmp would answer from memory for a file of the same size and time.
    filecmp.clear_cache()
    with suppress(OSError):
        return not backup.is_symlink() and filecmp.cmp(backup, path, shallow=False)
    return False
