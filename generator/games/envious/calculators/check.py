"""A 2d6 check: an attribute, any skills that the GM allows, and one specialty."""

import re
from typing import Any

from generator.core.model import Entry
from generator.core.names import split_list
from generator.core.problems import Fault
from generator.core.scalars import as_whole
from generator.core.table import Table
from generator.core.text import exactly, number
from generator.core.tree import Text
from generator.core.value import Part, Value
from generator.games.calculator import Answer, Calculator, Flag, Question
from generator.games.envious.calculators.answers import judge, odds_told, roll_given
from generator.games.envious.odds import CHECK_DICE, check_chance, check_passes
from generator.games.envious.rules import ATTRIBUTE, SKILL, SPECIALTY, Kind, Rules
from generator.games.envious.values.derive import Hero
from generator.games.envious.values.scores import check_key


def _answer(question: Question, rules: Rules, hero: Hero | None) -> Answer:
    words = [word for typed in question.words for word in split_list(typed, "[,+]")]
    numbers = [word for word in words if re.fullmatch(r"[−-]?\d+", word)]
    names, specialty = [word for word in words if word not in numbers], question.last("specialty")
    if not words or ((names or specialty) and not hero):
        raise Fault("there are no scores to add.", "Give numbers, or names with --character.")
    named = _named(names, specialty, hero) if hero and (names or specialty) else {}
    cv = (_sum(named, hero) if hero and named else Value()) + Value(tuple(Part("score", as_whole(n)) for n in numbers))
    chance = check_chance(cv.total, rules)
    answer = Answer(
        "Check", "CV", cv, [odds_told(chance, cv.total, CHECK_DICE)], {"cv": cv.total, "chance": float(chance)}
    )
    if hero and hero.burden and rules.ability(rules.inventory.hinders)[0] in named.get(ATTRIBUTE, ()):
        lower = cv.total - hero.burden.penalty
        answer.data["encumbered"] = {"cv": lower, "chance": float(check_chance(lower, rules))}
        answer.remarks.append(
            f"While {hero.burden.name.lower()}: CV {number(lower)}, {exactly(check_chance(lower, rules))}."
        )
    if (roll := roll_given(question, CHECK_DICE)) is not None:
        judge(answer, roll, check_passes(cv.total, roll, rules))
    return answer


def _named(names: list[Text], specialty: str | None, hero: Hero) -> dict[Kind, list[str]]:
    specialties = Table({name: Entry.model_construct(name=name) for name in hero.specialties})
    tables: dict[Kind, Table[Any]] = {
        ATTRIBUTE: hero.rules.attributes,
        SKILL: hero.rules.skills,
        SPECIALTY: specialties,
    }
    found: dict[Kind, list[str]] = {kind: [] for kind in tables}
    if specialty:
        if not (key := specialties.key_for(specialty)):
            raise specialties.no_such(specialty, "specialty", "The character's file names theirs.")
        found[SPECIALTY].append(key)
    for name in names:
        if not (kind := next((kind for kind, table in tables.items() if table.key_for(name)), None)):
            everything = Table({**hero.rules.abilities, **specialties})
            raise everything.no_such(name, "attribute, skill or specialty", "Put a name of several words in quotes.")
        if (proper := tables[kind].found([name])[0].name) not in found[kind]:
            found[kind].append(proper)
    if len(found[ATTRIBUTE]) != 1 or len(found[SPECIALTY]) > 1:
        raise Fault("a check adds one attribute, any skills and at most one specialty.")
    return found


def _sum(named: dict[Kind, list[str]], hero: Hero) -> Value:
    """The first skill comes through the grid, so that an override of that check counts."""
    (attribute,), skills, values = named[ATTRIBUTE], named[SKILL], hero.values
    start = values.value(check_key(attribute, skills[0])) if skills else values.carry(ATTRIBUTE.key(attribute))
    further = [*map(SKILL.key, skills[1:]), *map(SPECIALTY.key, named[SPECIALTY])]
    return sum(map(values.carry, further), start)


CHECK = Calculator(
    "check",
    "Work out a check's CV and chance.",
    "An attribute, skills and a specialty of the --character; or plain numbers.",
    [
        Flag("--specialty --speciality", "NAME", "A specialty that has the name of a skill."),
        Flag("--roll", "TOTAL", "Say how this roll does."),
    ],
    _answer,
)
