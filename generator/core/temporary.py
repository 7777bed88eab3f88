"""Keeps all of a command's temporary files in one folder, so that they can be removed however the command ends."""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

_run_folder: Path | None = None


def use_run_folder() -> None:
    """Makes `tempfile` put everything in one new folder from now on."""
    global _run_folder
    # A command that needs no temporary file should work on a full disk too.
    with suppress(OSError):
        # The name is noted before the folder is made, so that no signal can come between the two.
        _run_folder = Path(tempfile.gettempdir()) / f"dicepress-{os.urandom(8).hex()}"
        _run_folder.mkdir(mode=0o700)
        tempfile.tempdir = str(_run_folder)


def remove_run_folder() -> None:
    """Deletes the folder that `use_run_folder` made, with everything in it."""
    if _run_folder:
        shutil.rmtree(_run_folder, ignore_errors=True)
