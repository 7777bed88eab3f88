"""Describes a model as the fields of a form, which a page's script then builds. It knows no one game."""

from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from generator.core.model import Entry, Model, key_of
from generator.core.table import Table
from generator.games.kit.editing import FieldHint
from generator.games.kit.references import references_of
from generator.library.pdf_import.merge.three_way import KEYS_OF_THE_GM
from generator.library.rules.house_rules import RuleSet
from generator.library.rules.listing import RulesSection
from generator.library.schema import SchemaGenerator

Field = dict[str, Any]
"""It has a `key`, a `label` and a `kind`, and whatever else that kind needs. See static/form.js."""

GMS_KEYS = (
    "gm-notes",
    "companions",
    "overrides",
    "adjustments",
    "experienced",
    "creature",
    "archetype",
    "rank",
    "move",
)
"""The keys of a character that a player's form lacks."""
_NOT_IN_A_FORM = (*KEYS_OF_THE_GM, "aliases", "example")
_LABELS = {"gm-notes": "Notes for the GM only", "base": "Based on", "secret": "Secret from the players"}
_MOST_DEPTH = 2
WHO, SCORES, THINGS, NOTES, IN_PLAY, FOR_THE_GM = "Who", "Scores", "Traits and things", "Notes", "In play", "For the GM"
STEPS = (IN_PLAY, WHO, SCORES, THINGS, NOTES, FOR_THE_GM)
_STEPS_BY_KIND = {"scores": SCORES, "number": SCORES, "items": THINGS, "table": THINGS, "prose": NOTES}


def character_form(rule_set: RuleSet, gm: bool) -> list[Field]:
    """Describes a character's fields, each with its `step`. For a player, give the rules as players see them."""
    game = rule_set.game
    hints = game.field_hints(rule_set.rules)
    fields = fields_of(game.character_model, rule_set, left_out=() if gm else ("secret",))
    if not gm:
        allowed = players_keys(rule_set)
        fields = [field for field in fields if field["key"] in allowed]
    for field in fields:
        hint = hints.get(field["key"], FieldHint())
        field["label"] = hint.title or field["label"]
        if hint.names:
            field["names"] = list(hint.names.items())
        for inner in field.get("fields", ()):
            inner["label"] = hint.names.get(inner["key"], inner["label"])
        if hint.subjects:
            field["choices"] = list(_with_subjects(field["choices"], hint.subjects))
            field["noun"] = f"another, such as {' or '.join(list(hint.subjects)[-2:])}"
        if hint.usual is not None:
            field["usual"] = hint.usual
        if hint.changes_in_play:
            field |= {"kind": "number", "least": field.get("least") or 0}
        if hint.boxes:
            field |= {"kind": "boxes", "boxes": list(hint.boxes)}
        field["step"] = IN_PLAY if hint.changes_in_play else _step_of(field)
    return sorted(fields, key=lambda field: (STEPS.index(field["step"]), field["kind"] in ("group", "item")))


def _with_subjects(choices: list[list[str]], subjects: Mapping[str, Sequence[str]]) -> Iterator[list[str]]:
    for name, about in choices:
        if name in subjects:
            yield from ([f"{name} ({subject})", ""] for subject in subjects[name])
        else:
            yield [name, about]


def players_keys(rule_set: RuleSet) -> frozenset[str]:
    """Returns the keys of a character that its player may change. None of them can name a file."""
    hidden = (key for key, hint in rule_set.game.field_hints(rule_set.rules).items() if hint.is_hidden)
    return frozenset(map(key_of, rule_set.game.character_model.model_fields)) - {*GMS_KEYS, *_NOT_IN_A_FORM, *hidden}


def _step_of(field: Field) -> str:
    if field["key"] in GMS_KEYS:
        return FOR_THE_GM
    if field["key"] == "money":
        return THINGS
    return _STEPS_BY_KIND.get(field["kind"], WHO)


def fields_of(
    model: type[Model], rule_set: RuleSet | None, left_out: Container[str] = (), depth: int = 0
) -> list[Field]:
    """Describes the fields that a form can hold. Any other keeps its value, since a form changes only its own."""
    fields = []
    for name, info in model.model_fields.items():
        key = key_of(name)
        if key in left_out or key in _NOT_IN_A_FORM:
            continue
        field: Field = {"key": key, "label": _LABELS.get(key, key.replace("-", " ").capitalize())}
        if (reference := references_of(model).get(name)) and reference.sections and rule_set:
            field["choices"] = choices_in(rule_set, reference.sections[0])
        shape = _shape_of(_bare(info.annotation), _schemas(model)[key], rule_set, left_out, depth)
        if shape:
            fields.append(field | shape | ({"default": True} if info.default is True else {}))
    return fields


def choices_in(rule_set: RuleSet, section: str) -> list[list[str]]:
    """Lists the entries of a section of the rules, each as its name and what it does."""
    table = getattr(rule_set.rules, section, None)
    if not isinstance(table, Table):
        return []
    entries = {name: entry for name, entry in table.items() if isinstance(entry, Entry)}
    rows = RulesSection(section, entries, rule_set).rows() if entries else [(name, "", "") for name in table]
    return [[str(name), " ".join(filter(None, (numbers, words)))] for name, numbers, words in rows]


def foes_in(rule_set: RuleSet) -> list[list[str]]:
    """Lists the creatures and archetypes that an encounter can have."""
    return [*choices_in(rule_set, "creatures"), *choices_in(rule_set, "archetypes")]


def _shape_of(
    kind: Any, schema: Mapping[str, Any], rule_set: RuleSet | None, left_out: Container[str], depth: int
) -> Field | None:
    options = list(_options(schema))
    inner = _bare(get_args(kind)[0]) if get_args(kind) else None
    model = next((it for it in (kind, inner) if isinstance(it, type) and issubclass(it, Model)), None)
    if model:
        if depth >= _MOST_DEPTH:
            return None
        details = fields_of(model, rule_set, left_out, depth + 1)
        needed = set(map(key_of, model.needs))
        details.sort(key=lambda field: (field["key"] not in needed, field["kind"] in ("group", "table")))
        name_key = key_of(model.named_by[0]) if model.named_by else "name"
        has_name = any(field["key"] == name_key for field in details)
        shape = {"fields": [field for field in details if field["key"] != name_key], "nameKey": name_key}
        if model is kind:
            return shape | {"kind": "item" if has_name else "group"}
        return shape | {"kind": "items" if get_origin(kind) is tuple else "table"}
    if get_origin(kind) is tuple:
        return {"kind": "items", "fields": []}
    if get_origin(kind) is Table:
        return {"kind": "scores"} if inner in (int, float) else None
    if choices := next((option["enum"] for option in options if "enum" in option), None):
        return {"kind": "select", "options": choices}
    if kind is bool:
        return {"kind": "flag"}
    if kind is int:
        return {"kind": "number", "least": options[0].get("minimum"), "most": options[0].get("maximum")}
    if kind is str:
        return {"kind": "prose" if options[0].get("type") == ["string", "number", "array"] else "text"}
    return None


def _bare(kind: Any) -> Any:
    """Returns a type without its annotations, and without None as an alternative."""
    while get_origin(kind) in (Annotated, Union, UnionType):
        kind = get_args(kind)[0]
    return kind


@cache
def _schemas(model: type[Model]) -> dict[str, Any]:
    schema = model.model_json_schema(schema_generator=SchemaGenerator)
    while "properties" not in schema:
        reference = next(option["$ref"] for option in _options(schema) if "$ref" in option)
        schema = schema["$defs"][reference.rpartition("/")[2]]
    properties: dict[str, Any] = schema["properties"]
    return properties


def _options(schema: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    for option in schema.get("anyOf", ()):
        yield from _options(option)
    if "anyOf" not in schema:
        yield schema
