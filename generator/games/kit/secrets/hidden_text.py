"""Takes the comments and secrets out of the texts of characters and rules, and keeps their words for the GM."""

from collections.abc import Iterable
from typing import Any, TypeVar

from generator.core.model import Entry, Model, changed, without_fields
from generator.core.problems import Problems
from generator.core.secrets.parts import without_parts
from generator.core.secrets.scanner import for_the_gm, hidden_parts, public_name, shown_text, with_marks_for_the_gm
from generator.core.table import Table
from generator.core.tree import Items, Text, placed
from generator.games.kit.model import BaseCharacter, Own
from generator.games.kit.secrets.secret_filter import table_like
from generator.games.kit.words import joined

M = TypeVar("M", bound=Model)
# A companion is a character in its own right, and a path is not text to read.
_LEFT_ALONE = ("gm_notes", "companions", "system", "rules", "portrait", "book")
# The fields of an entry that are only ever printed. Any other may be a name to look up, dice or a formula.
_PRINTED_AS_WRITTEN = ("text", "about", "columns", "rows")


def with_hidden_text_moved(character: M, problems: Problems | None = None) -> M:
    """Returns a character or a creature with its hidden text under `gm-notes`, or the same object if it has none."""
    remover = _Remover(problems)
    shown: M = remover.from_model(character, owner="")
    if shown is character:
        return character
    return changed(shown, {"gm_notes": with_notes(vars(character)["gm_notes"], remover.notes)})


def without_hidden_text(model: M, problems: Problems | None = None) -> M:
    """Returns a model as the players may read it, or the same object if nothing in it is hidden."""
    shown: M = _Remover(problems).from_model(model, owner="")
    return shown


def with_hidden_text_marked(rules: M, problems: Problems) -> M:
    """Returns the rules for the GM, in which whatever an entry hides stands in its text as [GM: words].

    Names, formulas and the like are left without it, so that they mean the same to the GM and to the players.
    """
    remover = _Remover(problems)
    changes = {}
    for field, section in vars(rules).items():
        if isinstance(section, Table) and any(map(_can_be_secret, section.values())):
            entries = (_entry_for_the_gm(entry, problems) for entry in section.values())
            changes[field] = table_like(section, {entry.name: entry for entry in entries})
        elif field not in _LEFT_ALONE:
            changes[field] = remover.from_value(section, owner="")
    return changed(rules, changes)


def _can_be_secret(item: object) -> bool:
    return isinstance(item, Entry) and "secret" in type(item).model_fields


def _entry_for_the_gm(entry: Entry, problems: Problems) -> Entry:
    if not shown_text(entry.name):
        entry = changed(entry, {"name": placed(Text(public_name(entry.name)), entry.name), "secret": True})
    if "gm_notes" in type(entry).model_fields:
        return with_hidden_text_moved(entry, problems)
    if without_hidden_text(entry, problems) is entry:
        return entry
    printed = {field: _marked(value) for field, value in vars(entry).items() if field in _PRINTED_AS_WRITTEN and value}
    remover = _Remover(None)
    shown: Entry = remover.from_model(without_fields(entry, printed), owner="")
    if remover.notes:
        printed["text"] = joined(printed.get("text", ""), *map(for_the_gm, remover.notes))
    return changed(shown, printed)


def _marked(value: Any) -> Any:
    if isinstance(value, tuple):
        return placed(Items(map(_marked, value)), value)
    return placed(Text(with_marks_for_the_gm(value)), value) if isinstance(value, str) else value


def hidden_notes(character: BaseCharacter) -> list[str]:
    """Lists a character's hidden texts. One that is about an item comes after that item's name."""
    remover = _Remover(None)
    remover.from_model(character, owner="")
    return remover.notes


def with_notes(gm_notes: str, more: Iterable[str]) -> str:
    """Adds paragraphs to the GM's notes."""
    return "\n\n".join(filter(None, [gm_notes.rstrip(), *more]))


class _Remover:
    """Takes the hidden parts out of every text in a model, and keeps their words in `notes`."""

    def __init__(self, problems: Problems | None) -> None:
        self._problems = problems
        self.notes: list[str] = []

    def from_model(self, model: Any, owner: str) -> Any:
        """`owner` is the name that its notes come after."""
        changes = {}
        for field, value in vars(model).items():
            if value and field not in _LEFT_ALONE:
                shown = self.from_value(value, owner)
                is_list_of_names = isinstance(value, tuple) and shown is not value and field not in _PRINTED_AS_WRITTEN
                changes[field] = _without_nameless(shown, value) if is_list_of_names else shown
        # An item that is written in place needs its text, even an empty one, or its name would be looked up.
        emptied = [] if isinstance(model, Own) else [field for field, shown in changes.items() if shown == ""]
        return without_fields(changed(model, changes), emptied)

    def from_value(self, value: Any, owner: str) -> Any:
        if isinstance(value, str):
            return self._from_text(value, owner)
        if isinstance(value, Model):
            return self.from_model(value, value.name if isinstance(value, Entry) else owner)
        if isinstance(value, Table):
            pairs = [(self._from_text(name, owner), self.from_value(item, name)) for name, item in value.items()]
            return table_like(value, {name: item for name, item in pairs if name})
        if isinstance(value, tuple):
            items = [self.from_value(item, owner) for item in value]
            is_unchanged = all(shown is item for shown, item in zip(items, value, strict=True))
            return value if is_unchanged else placed(Items(items), value)
        return value

    def _from_text(self, text: str, owner: str) -> str:
        parts = hidden_parts(text)
        if not parts:
            return text
        if self._problems is not None and not parts[-1].is_closed:
            message = "a comment or a secret here has no clear end, so the players see none of the text after it."
            self._problems.warn(text, message, "Put it between %% and %%.")
        name = shown_text(owner)
        for part in parts:
            note = f"{name}: {part.words}" if name else part.words
            # The name of an entry in a table is there twice: as its key, and as its `name`.
            if part.words and note not in self.notes and not (text == owner and self.notes[-1:] == [part.words]):
                self.notes.append(note)
        return placed(Text(without_parts(text, parts)), text)


def _without_nameless(shown: tuple[Any, ...], items: tuple[Any, ...]) -> tuple[Any, ...]:
    """Leaves out each item whose whole name was hidden."""
    pairs = zip(shown, items, strict=True)
    return placed(Items(one for one, item in pairs if _name_of(one) or not _name_of(item)), items)


def _name_of(item: object) -> object:
    return item.name if isinstance(item, Entry) else item
