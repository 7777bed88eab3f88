"""Moves the comments and secret boxes in a character's texts to its `gm-notes`, which no player sees."""

from collections.abc import Iterable
from typing import Any, TypeVar

from generator.core.hidden_text import hidden_parts, without_parts
from generator.core.model import Entry, Model, changed, without_fields
from generator.core.problems import Problems
from generator.core.table import Table
from generator.core.tree import Items, Text, placed
from generator.games.kit.model import BaseCharacter
from generator.games.kit.secrets.secret_filter import table_like

C = TypeVar("C", bound=BaseCharacter)
# A companion is a character in its own right, and a path is not text to read.
_LEFT_ALONE = ("gm_notes", "companions", "system", "rules", "portrait")


def with_hidden_text_moved(character: C, problems: Problems | None = None) -> C:
    """Returns the character with its hidden text under `gm-notes`, or the same object if it has none."""
    remover = _Remover(problems)
    shown: C = remover.from_model(character)
    if shown is character:
        return character
    emptied = [field for field, value in shown if value == "" and getattr(character, field) != ""]
    return changed(without_fields(shown, emptied), {"gm_notes": with_notes(character.gm_notes, remover.notes)})


def hidden_notes(character: BaseCharacter) -> list[str]:
    """Lists a character's hidden texts. One that is about an item comes after that item's name."""
    remover = _Remover(None)
    remover.from_model(character)
    return remover.notes


def with_notes(gm_notes: str, more: Iterable[str]) -> str:
    """Adds paragraphs to the GM's notes."""
    return "\n\n".join(filter(None, [gm_notes.rstrip(), *more]))


class _Remover:
    """Takes the hidden parts out of every text in a model, and keeps their words in `notes`."""

    def __init__(self, problems: Problems | None) -> None:
        self._problems = problems
        self.notes: list[str] = []

    def from_model(self, model: Any) -> Any:
        owner = model.name if isinstance(model, Entry) else ""
        changes = {}
        for field, value in vars(model).items():
            if value and field not in _LEFT_ALONE:
                changes[field] = self._from_value(value, owner)
        return changed(model, changes)

    def _from_value(self, value: Any, owner: str) -> Any:
        if isinstance(value, str):
            return self._from_text(value, owner)
        if isinstance(value, Model):
            return self.from_model(value)
        if isinstance(value, Table):
            return table_like(value, {name: self._from_value(item, name) for name, item in value.items()})
        if isinstance(value, tuple):
            return self._from_list(value, owner)
        return value

    def _from_list(self, items: tuple[Any, ...], owner: str) -> tuple[Any, ...]:
        """Leaves out an item whose whole name is hidden."""
        pairs = [(item, self._from_value(item, owner)) for item in items]
        if all(shown is item for item, shown in pairs):
            return items
        return placed(Items(shown for item, shown in pairs if _name_of(shown) or not _name_of(item)), items)

    def _from_text(self, text: str, owner: str) -> str:
        parts = hidden_parts(text)
        if not parts:
            return text
        if self._problems is not None and not parts[-1].is_closed:
            message = "a comment or a secret here has no clear end, so the players see none of the text after it."
            self._problems.warn(text, message, 'End it with %% or :::, or move it to "gm-notes".')
        name = without_parts(owner, hidden_parts(owner))
        self.notes += [f"{name}: {part.words}" if name else part.words for part in parts if part.words]
        return placed(Text(without_parts(text, parts)), text)


def _name_of(item: object) -> object:
    return item.name if isinstance(item, Entry) else item
