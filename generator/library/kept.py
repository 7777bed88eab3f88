"""What is the same on every run, kept beside the compiled templates, in a folder that only this user can reach."""

import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from jinja2 import FileSystemBytecodeCache
from pydantic import VERSION

from generator.core.problems import Problems
from generator.files.writing import write_all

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
    made = make()
    # If it cannot be written, the next run only has to make it again.
    write_all({file: key + pickle.dumps(made)}, Problems())
    return made
