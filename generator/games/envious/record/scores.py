"""The grid of checks, the Statuses and the specialties."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from generator.core.names import fold
from generator.core.text import Cells, Paragraph, Run, bold, number
from generator.games.envious.record import reading
from generator.games.envious.rules import ATTRIBUTE, KINDS, SKILL, SPECIALTY, STATUS, Rules, ScoreKind
from generator.games.envious.values.derive import Hero
from generator.games.envious.values.scores import check_key
from generator.games.kit.common_parts import derived
from generator.games.kit.record import NAME, Column, Holds, Items, Number, Part, Prose

PIPS = 6
_ROOMY_COLUMNS = 6
# With more columns than that, a longer name is cut short.
_LONGEST_HEAD = 9
_SHORT_HEAD = 6
_NAMES = Column(NAME, holds=Holds.NAMES)
_SCORE = Column("score", "Score", Holds.FIGURES, is_usual=False)


def parts(rules: Rules) -> list[Part]:
    spent = [
        derived(f"{kind.plural}-spent", label, f"{kind.plural}.spent", style="counts")
        for kind, label in zip(KINDS, ("Attr. spent", "Skill spent", "Status spent"), strict=True)
    ]
    xp = Number("xp", "XP earned", lambda hero: str(hero.character.xp or ""), path=["xp"], style="counts")
    resisted = Column("resisted", "Resisted by", Holds.REMARKS, samples=["Intelligence"].copy)
    specialties = Items(
        SPECIALTY.plural,
        "Specialties",
        lambda hero: [_row(SPECIALTY, name, hero) for name in hero.specialties],
        path=[SPECIALTY.plural],
        reader=reading.read_specialties,
        style="dots",
        columns=(_NAMES, _SCORE),
        score=_SCORE,
        most=PIPS,
    )
    return [
        *spent,
        xp,
        _attributes(rules),
        _table(SKILL, partial(_skills, rules), rules),
        _table(STATUS, partial(_statuses, rules), rules, resisted),
        specialties,
    ]


def _attributes(rules: Rules) -> Items:
    is_crowded = len(rules.attributes) > _ROOMY_COLUMNS
    numbers = []
    for place, name in enumerate(rules.attributes, 1):
        head = f"{name[:_SHORT_HEAD]}." if is_crowded and len(name) > _LONGEST_HEAD else name
        note = Prose(f"attribute-{place}", "Attribute", [bold(head)])
        spellings = frozenset([fold(name)])
        numbers.append(derived(f"attribute-{place}-score", name, ATTRIBUTE.key(name), note=note, spellings=spellings))
    score = replace(_SCORE, part=ATTRIBUTE.plural, numbers=numbers)
    return Items(
        ATTRIBUTE.plural,
        "Attributes",
        path=[ATTRIBUTE.plural],
        reader=partial(reading.read_attributes, rules),
        note=Prose("checks-rule", value=_about_checks, blank=_about_checks(None)),
        columns=(_NAMES, score),
        titles=list(rules.attributes),
        score=score,
        most=PIPS,
    )


def _about_checks(hero: Hero | None) -> list[Paragraph]:
    found: list[Paragraph] = [(Run("Each CV is the attribute above plus the skill beside it."),)]
    if hero and hero.burden:
        hinders = hero.rules.ability(hero.rules.inventory.hinders)[0]
        found.append(bold(f"{hero.burden.name}: −{hero.burden.penalty} to {hinders} CVs."))
    return found


def _table(kind: ScoreKind, rows: Callable[[Hero | None], list[Cells]], rules: Rules, *others: Column) -> Items:
    titles = list(kind.of(rules))
    return Items(
        kind.plural,
        kind.plural.title(),
        rows,
        rows(None),
        path=[kind.plural],
        reader=partial(reading.read_scores_of, kind, rules),
        style="dots",
        columns=(replace(_NAMES, samples=titles.copy), _SCORE, *others),
        titles=titles,
        score=_SCORE,
        most=PIPS,
        has_groups=True,
    )


def _skills(rules: Rules, hero: Hero | None) -> list[Cells]:
    """Each row has its CVs too, since an override may make one differ from the sum."""
    rows = []
    for skill in _by_group(SKILL, rules):
        cvs = [hero.values.shown(check_key(attribute, skill.name)) for attribute in rules.attributes] if hero else []
        row = _row(SKILL, skill.name, hero) | {f"cv_{column}": cv for column, cv in enumerate(cvs, 1)}
        rows.append(row | {"group": skill.group})
    return rows


def _statuses(rules: Rules, hero: Hero | None) -> list[Cells]:
    rows = []
    for status in _by_group(STATUS, rules):
        resister = rules.ability(status.resisted_by)[0]
        rows.append(_row(STATUS, status.name, hero) | {"resisted": resister, "group": status.group})
    return rows


def _by_group(kind: ScoreKind, rules: Rules) -> list[Any]:
    """Sorts the entries by group, so that one which a house rule adds stands with its like."""
    entries = kind.of(rules).values()
    groups = list(dict.fromkeys(fold(entry.group) for entry in entries))
    return sorted(entries, key=lambda entry: groups.index(fold(entry.group)))


def _row(kind: ScoreKind, name: str, hero: Hero | None) -> Cells:
    score = hero.values[kind.key(name)] if hero else 0
    # A 0 is left open for a pencil.
    return {"name": [(Run(name, bold=score > 0),)], "score": number(score) if score else ""}
