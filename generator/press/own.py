"""A group's own styles and templates, which hold for the whole run."""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import NamedTuple


class OwnFile(NamedTuple):
    file: str
    text: str


@dataclass(frozen=True, eq=False)
class Look:
    styles: Sequence[OwnFile] = ()
    """They refer to no other file."""
    templates: Mapping[str, OwnFile] = field(default_factory=dict)
    picture: Callable[[str], str] = str
    """The data URL of a file beside the templates. Raises Fault."""

    def __bool__(self) -> bool:
        return bool(self.styles or self.templates)


OURS = Look()
LOOK: ContextVar[Look] = ContextVar("look", default=OURS)
