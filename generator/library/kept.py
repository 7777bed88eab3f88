"""What is the same on every run, kept beside the compiled templates, in a folder that only this user can reach."""

import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from jinja2 import FileSystemBytecodeCache
from pydantic import VERSION

T = TypeVar("T")


def kept(name: str, made_from: object, make: Callable[[], T]) -> T:
    """It is made afresh if `made_from` or any of our code has changed, or if the file is damaged."""
    try:
        file = Path(FileSystemBytecodeCache().directory, f"dicepress-{name}")
    except (OSError, RuntimeError):
        return make()
    code = [(str(it), it.stat().st_mtime_ns) for it in Path(__file__).parents[1].rglob("*.py")]
    key = sha256(repr((made_from, sorted(code), sys.version, VERSION)).encode()).digest()
    with suppress(Exception):
        if (data := file.read_bytes()).startswith(key):
            found: T = pickle.loads(data[len(key) :])
            return found
    made, draft = make(), file.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        try:
            draft.write_bytes(key + pickle.dumps(made))
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    return made
