"""The tables for casting, spells and schools."""

from collections.abc import Iterator
from itertools import zip_longest

from generator.core.chart import Chart
from generator.core.names import labelled
from generator.core.text import NONE, number, signed
from generator.games.kit.charts import catalogue, procedure
from generator.games.kit.words import full_text
from generator.games.simple2d6.entries import Spell
from generator.games.simple2d6.play.boosts import ranges
from generator.games.simple2d6.play.casting import WAYS
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.stats import abbreviation

_MAGIC = "Magic"
_RUNGS_SHOWN = slice(1, 8)


def _by_range(spell: Spell, rules: Rules) -> list[str]:
    """Gives a spell's difficulty at each range that the table shows."""
    boosts = ranges(spell, rules)
    steps = {rung: step for step, rung in enumerate(boosts.further, 1)}
    shown = rules.magic.ranges[_RUNGS_SHOWN]
    return [
        number(spell.difficulty + steps.get(rung, 0) * rules.magic.boost) if boosts.can_rise else NONE for rung in shown
    ]


def magic(rules: Rules) -> Iterator[Chart]:
    magic, potency = rules.magic, abbreviation(rules.magic.stat)
    steps = [
        ("Difficulty", f"The spell’s, {signed(magic.boost)} for each step of range or duration, + separation."),
        ("TN", "The difficulty + the school’s penalties."),
        (
            "Roll",
            f"{rules.test_roll} + Spellcraft + the {potency} modifier − any wound penalty − Drain over {potency}.",
        ),
        ("Success", "Take the difficulty as Drain."),
        ("Failure", f"Take what you missed by as Drain, + any difficulty over {potency}."),
        ("Trade", f"At any time, take a wound to clear up to {magic.drain_per_wound} Drain."),
        (
            "Recover",
            f"{magic.rest_recovery} Drain for an hour’s rest, "
            f"or {magic.meal_recovery} with a meal ({magic.meals_a_day} meals a day).",
        ),
    ]
    yield procedure("casting", "A casting", _MAGIC, steps, players=True)

    rows = [
        [number(step), *rungs] for step, rungs in enumerate(zip_longest(magic.ranges, magic.durations, fillvalue=""), 1)
    ]
    note = f"Each step beyond the spell’s own adds {magic.boost} to its difficulty."
    yield Chart("boosts", "Range and duration", _MAGIC, ("Step", "Range", "Duration"), rows, note, players=True)

    rows = [
        [number(degree), name.capitalize(), signed(more)]
        for degree, (name, more) in enumerate(rules.separations.items(), 1)
    ]
    yield Chart("separation", "Separation", _MAGIC, ("Degree", "The target is", "Difficulty"), rows)

    yield _schools(rules)
    yield _spells(rules)
    yield _spell_ranges(rules)
    rows = [[magic_type.name, full_text(magic_type)] for magic_type in rules.magic_types.values()]
    yield catalogue("magic-types", "Types of magic", _MAGIC, ("Type", "What it is"), rows)
    rows = [[category.name, full_text(category)] for category in rules.categories.values()]
    yield catalogue("categories", "Kinds of spell", _MAGIC, ("Category", "What it does"), rows)


def _schools(rules: Rules) -> Chart:
    """Makes the table of penalties, with a column for each school that has any."""
    penalties: dict[str, dict[str, int]] = {}
    for school in rules.schools.values():
        ways = {way.title(): getattr(school, way) for way in WAYS}
        categories = {rules.category(name): tn for name, tn in school.categories.items()}
        if categories or any(ways.values()):
            penalties[school.name] = ways | categories
    labels = dict.fromkeys(label for column in penalties.values() for label in column)
    rows = []
    for label in labels:
        tns = [column.get(label) for column in penalties.values()]
        rows.append([label, *(signed(tn) if tn else NONE for tn in tns)])

    note = "Added to the TN."
    needs = [
        f"{school.name} {signed(school.least_modifier)}"
        for school in rules.schools.values()
        if school.least_modifier is not None
    ]
    if needs:
        note += f" Least {abbreviation(rules.magic.stat)} modifier to cast: {', '.join(needs)}."
    return Chart("schools", "Schools", _MAGIC, ("Casting", *penalties), rows, note)


def _spells(rules: Rules) -> Chart:
    rows = [
        [
            labelled(spell.name, ", ".join(map(rules.category, spell.categories))),
            number(spell.difficulty),
            f"{spell.range}‡" if spell.fixed_range else spell.range,
            f"{spell.duration}‡" if spell.fixed_duration else spell.duration,
        ]
        for spell in rules.spells.values()
    ]
    return Chart(
        "spells", "Spells", _MAGIC, ("Spell", "Diff.", "Range", "Duration"), rows, "‡ Fixed: it cannot be raised."
    )


def _spell_ranges(rules: Rules) -> Chart:
    heads = ["Spell"]
    for rung in rules.magic.ranges[_RUNGS_SHOWN]:
        heads.append(rung.replace("yards", "yd").replace("league", "lg").replace("mile", "mi"))
    rows = [[spell.name, *_by_range(spell, rules)] for spell in rules.spells.values()]
    note = f"Each further step adds {rules.magic.boost}. A dash means that the range is fixed."
    return Chart("spell-ranges", "Spell difficulty by range", _MAGIC, heads, rows, note, screen=False, roomy=True)
