"""Writes the app's changes to the folder, and keeps what each replaced so that it can be undone."""

import json
import os
import time
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path

from platformdirs import user_state_path

from generator.core.problems import Fault, Problems
from generator.files.access import real
from generator.files.replacing import with_retries, write_all
from generator.web.folder.paths import inside
from generator.web.folder.text_merge import merged_text

MOST_CHANGES = 500
GM = "You"
_IF_HELD = "Close the file if it is open elsewhere."
Contents = bytes | None
"""None stands for a file that is not there."""


def contents_of(path: Path) -> Contents:
    """Raises Fault if the file is there but cannot be read."""
    try:
        return with_retries(path.read_bytes) if path.is_file() else None
    except OSError as error:
        raise Fault(f"cannot read this file: {error.strerror}.", _IF_HELD) from None


def private_folder() -> Path:
    """Makes and returns the folder in which this user keeps what the app knows of the working folder.

    It is apart from the group's files, which may be shared or synced.
    """
    name = sha256(os.fsencode(real(Path()))).hexdigest()[:16]
    folder = user_state_path("dicepress", appauthor=False) / "folders" / name
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


@dataclass(frozen=True)
class Change:
    number: int
    time: float
    who: str
    what: str
    details: Sequence[str]


class History:
    def __init__(self) -> None:
        self._folder = private_folder() / "history"
        self._folder.mkdir(exist_ok=True)

    def write(
        self,
        files: Mapping[Path, tuple[Contents, Contents]],
        who: str,
        what: str,
        details: Sequence[str] = (),
        logs: Mapping[Path, bytes] | None = None,
    ) -> None:
        """Takes each file's contents before and after. Raises Fault, and changes nothing, if one is not as before.

        `logs` are our own records, which are written with the files and are no part of what can be undone.
        """
        files = {path: versions for path, versions in files.items() if versions[0] != versions[1]}
        problems = Problems()
        if not files:
            write_all(logs or {}, problems)
            problems.raise_first_error()
            return
        for path, (before, _) in files.items():
            if contents_of(inside(path.as_posix())) != before:
                raise Fault(f"{path.as_posix()} has just been changed by someone else.", "Try again.")
        change = Change(max(self._numbers(), default=0) + 1, time.time(), who, what, details)
        saved = {}
        for path, versions in files.items():
            saved[path.as_posix()] = [None if data is None else b64encode(data).decode() for data in versions]
        record = self._folder / f"{change.number}.json"
        new_contents = {path: after for path, (_, after) in files.items()}
        # The record is written with the files, so there is never one without the other.
        new_contents[record] = f"{json.dumps(asdict(change))}\n{json.dumps(saved)}".encode()
        new_files = [record, *(path for path, (before, _) in files.items() if before is None)]
        if not write_all({**new_contents, **(logs or {})}, problems, new_files):
            failure, *not_taken_back = problems.errors
            raise Fault(failure.message, " ".join([_IF_HELD, *map(str, not_taken_back)]))
        for number in self._numbers()[MOST_CHANGES:]:
            # One that is held goes with the next change.
            with suppress(OSError):
                (self._folder / f"{number}.json").unlink()

    def changes(self, most: int = MOST_CHANGES) -> list[Change]:
        """Lists the latest changes, the newest first."""
        changes = []
        for number in self._numbers()[:most]:
            with suppress(OSError, ValueError, TypeError), (self._folder / f"{number}.json").open("rb") as record:
                changes.append(Change(**json.loads(record.readline())))
        return changes

    def undo(self, number: int) -> None:
        """Takes a change back, and keeps any later ones. Raises Fault if a later one is to the same lines."""
        try:
            heading, saved = map(json.loads, (self._folder / f"{number}.json").read_text("utf-8").split("\n"))
        except (OSError, ValueError):
            raise Fault("that change is too old to be undone.") from None
        files = {}
        for name, pair in saved.items():
            path = inside(name)
            before, after = (None if text is None else b64decode(text) for text in pair)
            files[path] = contents_of(path), _undone(path, before, after)
        self.write(files, GM, f"undid “{heading['what']}”")

    def _numbers(self) -> list[int]:
        return sorted((int(file.stem) for file in self._folder.glob("*.json") if file.stem.isdecimal()), reverse=True)


def _undone(path: Path, before: Contents, after: Contents) -> Contents:
    now = contents_of(path)
    if now in (after, before):
        return before
    if now is not None and before is not None and after is not None:
        # Latin-1 keeps every byte, whatever the file's own encoding is.
        merged = merged_text(after.decode("latin-1"), now.decode("latin-1"), before.decode("latin-1"))
        if merged is not None:
            return merged.encode("latin-1")
    raise Fault(
        f"{path.as_posix()} has been changed in the same place since.",
        "Undo the later changes to it first, from the newest down.",
    )
