"""Names the copy that is kept of a file when something else takes its place."""

import filecmp
import os
from collections.abc import Container, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path


def backup_path(path: Path, *, is_filled_in: bool = False, taken: Container[Path] = ()) -> Path:
    """Returns where to keep a file: under the first name that is free, or in a backup that is the same already.

    The names are `odo.yaml.bak`, `odo.yaml.bak2` and so on. A PDF that has been filled in is still to be opened, so
    its names are `odo-filled-in.pdf`, `odo-filled-in-2.pdf` and so on.
    """
    backups = (path.with_name(name) for name in _names(path, is_filled_in))
    usable = (backup for backup in backups if not os.path.lexists(backup) or _is_a_copy(backup, path))
    return next(backup for backup in usable if backup not in taken)


def _names(path: Path, is_filled_in: bool) -> Iterator[str]:
    yield f"{path.stem}-filled-in.pdf" if is_filled_in else f"{path.name}.bak"
    for number in count(2):
        yield f"{path.stem}-filled-in-{number}.pdf" if is_filled_in else f"{path.name}.bak{number}"


def _is_a_copy(backup: Path, path: Path) -> bool:
    # filecmp would answer from memory for a file of the same size and time.
    filecmp.clear_cache()
    with suppress(OSError):
        return not backup.is_symlink() and filecmp.cmp(backup, path, shallow=False)
    return False
