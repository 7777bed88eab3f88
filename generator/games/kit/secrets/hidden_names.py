"""Gives a cover to each item whose whole name is hidden, so that its numbers still count."""

from typing import Any, TypeVar

from generator.core.model import Model, changed, without_fields
from generator.core.problems import Problems
from generator.core.secrets.parts import Mark
from generator.core.secrets.scanner import for_the_gm, hidden_parts, public_name, shown_text
from generator.core.tree import Items, Text, placed
from generator.games.kit.gear import Gear
from generator.games.kit.model import BaseRules, Own
from generator.games.kit.references import Gives, Reference, entries_named, named_items, references_of

M = TypeVar("M", bound=Model)
_WITHOUT_NUMBERS = {"name", "text", "about", "secret"}


def with_hidden_names_covered(character: M, rules: BaseRules, problems: Problems | None = None) -> M:
    """Calls such items "Secret", "Secret 2" and so on. Each one's true name and its words become its hidden text."""
    coverer = _Coverer(rules, problems)
    references = references_of(type(character))
    changes: dict[str, object] = {}
    for field, value in vars(character).items():
        if isinstance(value, tuple):
            items = [coverer.covered(item, references.get(field)) for item in value]
            if any(new is not old for new, old in zip(items, value, strict=True)):
                changes[field] = placed(Items(items), value)
        elif isinstance(value, Model):
            changes[field] = coverer.covered(value, references.get(field))
        elif value and isinstance(references.get(field), Gives):
            for name, _ in named_items(value):
                coverer.warn_if_it_cannot_count(name, references[field])
    return changed(character, changes)


def _is_all_hidden(name: str) -> bool:
    return bool(name) and not shown_text(name)


def _is_commented_out(name: str) -> bool:
    return all(part.mark is Mark.COMMENT for part in hidden_parts(name))


class _Coverer:
    def __init__(self, rules: BaseRules, problems: Problems | None) -> None:
        self._rules = rules
        self._problems = problems
        self._count = 0

    def covered(self, item: Any, reference: Reference | None) -> Any:
        """Returns the item itself if it needs no cover."""
        if not isinstance(item, Model) or not _is_all_hidden(typed := vars(item).get("name", "")):
            return item
        given: dict[str, Any] = {field: getattr(item, field) for field in item.model_fields_set}
        if given.keys() == {"name"} and _is_commented_out(typed):
            return item
        name = placed(Text(public_name(typed)), typed)
        listed = self._entry(given.get("base") or name, reference) if isinstance(item, Own) else None
        if not listed and (isinstance(item, Gear) or given.keys() <= _WITHOUT_NUMBERS):
            return item

        self._count += 1
        cover = " ".join([self._rules.say("Secret"), *([str(self._count)] if self._count > 1 else [])])
        words = " ".join(filter(None, [given.get("text", listed.text if listed else ""), given.get("about")]))
        really = self._rules.say("Really {name}", name=name)
        truth = for_the_gm(f"{really}: {words}" if words else f"{really}.")
        changes: dict[str, object] = {"name": placed(Text(cover), typed), "text": truth}
        if listed and not given.get("base"):
            changes["base"] = name
        if "secret" in type(item).model_fields:
            changes["secret"] = True
        return changed(without_fields(item, ["about", "aliases"]), changes)

    def warn_if_it_cannot_count(self, typed: str, reference: Reference) -> None:
        """A race or a skill is only a name, and so has no place for a cover."""
        is_secret = self._problems is not None and _is_all_hidden(typed) and not _is_commented_out(typed)
        if self._problems is not None and is_secret and entries_named(public_name(typed), reference, self._rules):
            hint = 'To make them count, write them under "adjustments", with the hidden name there.'
            self._problems.warn(typed, "this name is all hidden, so its numbers are left out.", hint)

    def _entry(self, name: str, reference: Reference | None) -> Any:
        found = entries_named(name, reference, self._rules) if reference else {}
        return next((getattr(self._rules, section)[key] for section, key in found), None)
