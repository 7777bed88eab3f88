"""The fields of a new character's commented file."""

import json
from collections.abc import Iterator

from generator.core.text import listed
from generator.games.declared.definition import CHOICE, LIST, NUMBER, SCORES, TRACK, Definition, FieldDefinition
from generator.games.declared.holdings import default_number, fields_of
from generator.games.kit.model import public
from generator.games.kit.words import joined

_MOST_NAMED = 12


def starter_fields(rules: Definition) -> Iterator[tuple[FieldDefinition, str, str]]:
    """Gives each field with a comment on it, and the YAML that follows its colon."""
    for field in fields_of(rules):
        if not field.hidden:
            yield field, joined(field.text, _hint(field, rules)), _value(field)


def _value(field: FieldDefinition) -> str:
    if field.type in (NUMBER, TRACK):
        return f" {default_number(field)}"
    if field.type == SCORES:
        keys = (name if name.isalnum() else json.dumps(name, ensure_ascii=False) for name in field.names)
        return "".join(f"\n  {key}: {default_number(field, name)}" for key, name in zip(keys, field.names, strict=True))
    return " []" if field.type == LIST else ""


def _hint(field: FieldDefinition, rules: Definition) -> str:
    if field.type == TRACK:
        return "How many boxes are marked, or which ones, as in [2]."
    if field.type in (NUMBER, SCORES):
        bounds = f"From {field.least} to {field.most}." if None not in (field.least, field.most) else ""
        rolls = f"{'Share out' if len(field.roll) > 1 else 'Roll'} {listed(field.roll)}." if field.roll else ""
        return joined(bounds, rolls)
    names = [entry.name for entry in public(rules.entries(field.from_))]
    if not names:
        return "Write each like {name: Its name, text: What it does}." if field.from_ else ""
    choices = ", ".join(names[:_MOST_NAMED]) + (", and more" if len(names) > _MOST_NAMED else "")
    return f"{'One' if field.type == CHOICE else 'Any'} of: {choices}."
