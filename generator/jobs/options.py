"""The options that every job takes, whichever document it prints."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class SharedOptions:
    """What the user asked for. None, or nothing, leaves the choice to a pack or to the folder's settings."""

    paper: str | None = None
    theme: str | None = None
    css: Sequence[Path] = ()
    templates: Path | None = None
    date: str | None = None
    """For the footers. An empty one takes the place of a pack's."""
    system: str | None = None
    rules: Sequence[Path] = ()
    seed: int | None = None
    force: bool = False
    """Whether a character's file, or a file that dicepress did not write, may be replaced."""
    allow: Sequence[Path] = ()
    """Further folders that files may refer to."""
    strict: bool | None = None
    no_cache: bool = False
    open: bool | None = None
