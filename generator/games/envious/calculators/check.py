"""The `check` command: an attribute, any skills that the GM allows, and one specialty."""

import re
from typing import Any

from generator.core.model import Entry
from generator.core.names import split_list
from generator.core.problems import Fault
from generator.core.scalars import as_whole
from generator.core.table import Table
from generator.core.text import exactly, number
from generator.core.tree import Text
from generator.core.value import Summand, Value
from generator.games.envious.calculators.answers import judge, odds_text, roll_given
from generator.games.envious.odds import check_chance, check_passes
from generator.games.envious.rules import ATTRIBUTE, SKILL, SPECIALTY, Rules, ScoreKind
from generator.games.envious.values.derive import Hero
from generator.games.envious.values.scores import check_key
from generator.games.kit.calculator import Answer, Calculator, Input, Question

_NUMBER = re.compile(r"[−-]?\d+")


def _answer(question: Question, rules: Rules, hero: Hero | None) -> Answer:
    words = split_list(",".join(question.words), "[,+]")
    numbers = [word for word in words if _NUMBER.fullmatch(word)]
    specialty = question.last("specialty")
    if hero and words != numbers:
        if numbers:
            raise Fault("the character has the scores.", "Drop the numbers, or give a bonus with --modifier.")
        named = _named(words, specialty, hero)
        cv = _sum(named, hero)
    else:
        named = {}
        cv = _typed([*words, specialty or ""])
    cv = cv.plus("modifier", question.whole("modifier") or 0)
    target, chance = cv.total, check_chance(cv.total, rules)
    answer = Answer(
        "Check", "CV", cv, [odds_text(chance, target, rules.dice.check)], {"cv": target, "chance": float(chance)}
    )
    if hero and hero.burden and rules.ability(rules.inventory.hinders)[0] in named.get(ATTRIBUTE, ()):
        target -= hero.burden.penalty
        chance = check_chance(target, rules)
        answer.data["encumbered"] = {"cv": target, "chance": float(chance)}
        answer.remarks.append(
            f"But {hero.character.name} is {hero.burden.name.lower()}: CV {number(target)}, {exactly(chance)}."
        )
    if (roll := roll_given(question, rules.dice.check)) is not None:
        judge(answer, roll, target, check_passes(target, roll, rules))
    return answer


def _typed(words: list[str]) -> Value:
    """Adds up scores that were typed as `4 2`, or as `Dexterity 4 Stealth 2`."""
    parts: list[Summand] = []
    label = ""
    for word in " ".join(words).split():
        if _NUMBER.fullmatch(word):
            parts.append(Summand(label or "score", as_whole(word)))
            label = ""
        else:
            label = f"{label} {word}".strip()
    if label or not parts:
        raise Fault(
            f'"{label}" has no score.' if label else "there is nothing to add.", "Give numbers, or add --character."
        )
    return Value(tuple(parts))


def _named(names: list[Text], specialty: str | None, hero: Hero) -> dict[ScoreKind, list[str]]:
    """Sorts the names into the character's attribute, skills and specialty. Raises Fault unless they make a check."""
    specialties = Table({name: Entry.model_construct(name=name) for name in hero.specialties})
    tables: dict[ScoreKind, Table[Any]] = {
        ATTRIBUTE: hero.rules.attributes,
        SKILL: hero.rules.skills,
        SPECIALTY: specialties,
    }
    found: dict[ScoreKind, list[str]] = {kind: [] for kind in tables}
    if specialty:
        key = specialties.key_for(specialty)
        if not key:
            raise specialties.no_such(specialty, "specialty", "The character's file names theirs.")
        found[SPECIALTY].append(key)
    for name in names:
        kind = next((kind for kind, table in tables.items() if table.key_for(name)), None)
        if kind is None:
            everything = Table({**hero.rules.abilities, **specialties})
            raise everything.no_such(name, "attribute, skill or specialty", "Put a name of several words in quotes.")
        proper = tables[kind].found([name])[0].name
        if proper not in found[kind]:
            found[kind].append(proper)
    if len(found[ATTRIBUTE]) != 1 or len(found[SPECIALTY]) > 1:
        raise Fault("a check adds one attribute, any skills and at most one specialty.")
    return found


def _sum(named: dict[ScoreKind, list[str]], hero: Hero) -> Value:
    """Adds up the named scores. The first skill comes through the grid, so that an override of that check counts."""
    (attribute,) = named[ATTRIBUTE]
    skills = named[SKILL]
    values = hero.values
    start = values.value(check_key(attribute, skills[0])) if skills else values.carry(ATTRIBUTE.key(attribute))
    further = [*map(SKILL.key, skills[1:]), *map(SPECIALTY.key, named[SPECIALTY])]
    return sum(map(values.carry, further), start)


CHECK = Calculator(
    "check",
    "Work out a check's CV and chance.",
    "An attribute, skills and a specialty of the --character; or plain numbers.",
    [
        Input("--specialty --speciality", "NAME", "A specialty that has the name of a skill."),
        Input("--modifier", "N", "A bonus or penalty from the GM, like -2."),
        Input("--roll", "TOTAL", "Say how this roll does."),
    ],
    _answer,
)
