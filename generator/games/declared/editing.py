"""What a form needs to know of a declared game: its fields' titles, and how much room its limits leave."""

import re
from collections.abc import Iterator
from contextlib import suppress

from generator.core.model import key_of
from generator.core.names import fold
from generator.core.problems import Fault
from generator.games.declared.definition import LIST, NUMBER, SCORES, TRACK, Definition, FieldDefinition, title_of
from generator.games.declared.derive import Hero
from generator.games.declared.formulas.terms import as_number
from generator.games.kit.editing import Budget, FieldHint

# Such as "sum(skills) <= 12", and "load <= capacity".
_AT_MOST = re.compile(r"\s*(?P<spent>(?:sum|count)\((?P<field>\w+)\)|\w+)\s*<=(?P<most>[^<>=]+)")


def field_hints(rules: Definition) -> dict[str, FieldHint]:
    return {key_of(field.attribute): _hint(field, rules) for field in rules.fields.values()}


def _hint(field: FieldDefinition, rules: Definition) -> FieldHint:
    names = {name: name for name in field.names} | dict(zip(field.names, field.labels, strict=False))
    usual = field.default if isinstance(field.default, int) else None
    # A label may be shortened to fit its place on the sheet.
    title = max(field.title, title_of(field.name), key=len) if rules.is_in_english else field.title
    if field.type == TRACK:
        return FieldHint(title, changes_in_play=True, is_hidden=field.hidden, boxes=_box_titles(field))
    changes_in_play = field.type == NUMBER and field.faint
    return FieldHint(title, names if field.type == SCORES else {}, changes_in_play, field.hidden, usual=usual)


def _box_titles(track: FieldDefinition) -> list[str]:
    """Gives a label or a number for each box. It gives none if they are counted, or differ in number."""
    if not track.has_separate_boxes:
        return []
    labels = dict(enumerate(track.labels, 1))
    return [labels.get(box) or str(box) for box in range(1, track.fixed_boxes + 1)]


def budgets(hero: Hero) -> list[Budget]:
    return [] if hero.character.creature else list(_budgets(hero))


def _budgets(hero: Hero) -> Iterator[Budget]:
    """Yields one for each limit that keeps a total of some list or scores at or below a number."""
    rules, evaluation = hero.rules, hero.evaluation
    for limit in rules.limits:
        found = _AT_MOST.fullmatch(limit.test)
        if not found:
            continue
        value = None if found["field"] else rules.values.find(found["spent"])
        field = _first_field_in(value.is_ if value else found["field"] or "", rules)
        if field is None or (value and value.hidden):
            continue
        with suppress(Fault):
            left = as_number(evaluation.program.compiled(f"({found['most']}) - {found['spent']}"))(evaluation, None)
            title = "Points" if field.type == SCORES else "Room"
            yield Budget(key_of(field.attribute), title, int(left))


def _first_field_in(formula: str, rules: Definition) -> FieldDefinition | None:
    fields = {fold(field.name): field for field in rules.fields.values() if field.type in (LIST, SCORES)}
    return next((fields[fold(word)] for word in re.findall(r"\w+", formula) if fold(word) in fields), None)
