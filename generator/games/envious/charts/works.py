"""The tables for casting and modifying."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import islice

from generator.core.chart import Chart
from generator.core.dice import chance_at_least, totals
from generator.core.text import number, percent, signed
from generator.games.envious.casting import JUST_OVER_ZERO, spell_terms, to_subtract, versions
from generator.games.envious.charts.checks import COMBAT
from generator.games.envious.ladders import Ladder
from generator.games.envious.modifying import combat_limits, modification_terms
from generator.games.envious.odds import casting_chance, useful_cvs
from generator.games.envious.references import is_usable
from generator.games.envious.rules import HIGHEST, Rules
from generator.games.envious.terms import total_of
from generator.games.kit.charts import in_columns, procedure

_CASTING, _MODIFYING = "Casting", "Modifying"
_RUNGS = 9
_DEFENCES = range(4, 13)
_ACROSS = 3


def _rungs(ladder: Ladder) -> list[tuple[str, int]]:
    return [
        (ladder.label(amount), score) for amount, score in islice(ladder.endless_rungs(), len(ladder.steps) + _RUNGS)
    ]


def by_score(ladders: Mapping[str, list[tuple[str, int]]], count: int) -> list[list[str]]:
    """Writes a row for each of the `count` highest scores, with the most that still gets it on each ladder."""
    scores = sorted({score for rungs in ladders.values() for _, score in rungs}, reverse=True)[:count]
    greatest = [{score: label for label, score in rungs} for rungs in ladders.values()]
    return [[number(score), *(ladder.get(score, "") for ladder in greatest)] for score in scores]


def spell_ladders(rules: Rules) -> dict[str, list[tuple[str, int]]]:
    """Gives the label and score of each rung of the ladders that a spell uses."""
    ladders = rules.ladders
    return {"Distance": _rungs(ladders.distance), "Effect": _rungs(ladders.willing), "Time": _rungs(ladders.time)}


def modification_ladders(rules: Rules) -> dict[str, list[tuple[str, int]]]:
    """Gives the label and score of each rung of the ladders that a modification uses."""
    ladders, named = rules.ladders, [(size.name, size.score) for size in rules.sizes.values()]
    sizes = [*_rungs(ladders.people), *named]
    return {
        "Size": sizes,
        "Items": _rungs(ladders.items),
        "Beings": _rungs(ladders.beings),
        "Uses": _rungs(ladders.uses),
    }


def fighting(rules: Rules) -> Iterator[Chart]:
    whose = "the highest of the targets’ scores" if rules.options.unwilling == HIGHEST else "each target’s score"
    steps = [
        ("Effect", f"{rules.casting.unwilling} − {whose}, even if that is below 0. Roll once for all."),
        ("Mixed", "If one target is unwilling, all but the caster count as unwilling."),
        ("Touch", f"Distance is {rules.ladders.distance.score(JUST_OVER_ZERO)} against the unwilling."),
        (
            "Damage",
            f"A harmful spell deals {rules.combat.spell_damage} − Defence. Its other effects happen even if that is 0.",
        ),
        ("Modifying", f"In combat, {combat_limits(rules)}."),
    ]
    yield procedure("combat-casting", "Combat casting", COMBAT, steps, players=True)

    resisted: dict[str, list[str]] = {}
    for status in rules.statuses.values():
        resisted.setdefault(rules.ability(status.resisted_by)[0], []).append(status.name)
    rows = [[score, ", ".join(names)] for score, names in resisted.items()]
    yield Chart("resisting", "Who resists what", COMBAT, ("Score", "Resists"), rows, players=True)

    dice, _, rest = rules.combat.spell_damage.lower().partition("d6")
    if dice in ("1", "2", "3", "4", "5", "6") and not rest:
        rows = [["Hurts"], ["Average"]]
        for defence in _DEFENCES:
            # The average damage is the sum of the chances of passing Defence by 1, by 2, and so on.
            over = [chance_at_least(int(dice), total) for total in range(defence + 1, totals(int(dice))[-1] + 1)]
            rows[0].append(percent(next(iter(over), Fraction())))
            rows[1].append(f"{float(sum(over)):.1f}")
        heads, note = (
            ("Defence", *map(number, _DEFENCES)),
            "The chance in per cent that it hurts, and the average damage.",
        )
        yield Chart("spell-damage", f"Damage: {dice}d6 − Defence", COMBAT, heads, rows, note)


def casting(rules: Rules) -> Iterator[Chart]:
    craft = rules.casting
    steps = [
        ("Describe", "Say what the spell is to do, and pick one Status."),
        (
            "CV",
            f"{craft.skill} + Status + Distance + Effect + Time + Repeat. "
            f"The first two must be at least {craft.least}.",
        ),
        ("Roll", f"{rules.casting_roll}, under the CV. All 1s always succeed, perhaps at a price."),
        ("Repeat", f"Rises by 1, up to {rules.repeat.most}, after as many attempts as the CV, if one succeeded."),
        ("Miracle", f"All 1s at Repeat {craft.miracle_at}: anything may happen."),
    ]
    yield procedure("casting", "Casting a spell", _CASTING, steps, players=True)
    ladders = spell_ladders(rules)
    note = (
        "Take the first row that is enough. Lower scores go on in the same steps. "
        f"A spell on objects alone has Effect {craft.objects}."
    )
    yield Chart(
        "spell-ladders", "Spell ladders", _CASTING, ("Score", *ladders), by_score(ladders, _RUNGS), note, players=True
    )

    cvs = useful_cvs(rules.dice.casting)
    ends = {cvs[0]: f"≤{cvs[0]}", cvs[-1]: f"{cvs[-1]}+"}
    rows = in_columns([[ends.get(cv, str(cv)), f"{percent(casting_chance(cv, rules))}%"] for cv in cvs], _ACROSS)
    yield Chart(
        "casting-chances", f"Chance on {rules.casting_roll}", _CASTING, ("CV", "Chance") * _ACROSS, rows, players=True
    )

    rows = []
    for spell in rules.spells.values():
        for variant in versions(spell).values():
            if is_usable(variant, rules):
                fixed = total_of(spell_terms(variant, rules)).total
                resisting = to_subtract(variant, rules).replace("each ", "total ")
                rows.append([variant.name, variant.status, signed(fixed), resisting])
    note = f"Start from {craft.skill} + Status + Repeat. What you subtract is the targets’ score."
    yield Chart("spells", "Spells", _CASTING, ("Spell", "Status", "Add", "Subtract"), rows, note)


def modifying(rules: Rules) -> Iterator[Chart]:
    craft, items = rules.modifying, rules.ladders.items
    each_item = items.score(0) - items.score(1)
    steps = [
        ("CV", f"{craft.skill} + Status + Size + Effect + Uses + Repeat. Roll as for a spell, but without Miracles."),
        ("Effect", f"Score the beings, less {each_item} for each other item. With no beings, score the items."),
        ("Size", "A balm goes by the area that it covers, and a potion by how much of the body it acts on."),
        ("Help", "An item adds what the GM says, or lets one more Status be added."),
    ]
    yield procedure("modifying", "Modifying an item", _MODIFYING, steps, players=True)
    ladders = modification_ladders(rules)
    note = "Take the first row that is enough. A size in people is how many must carry it."
    rows = by_score(ladders, _RUNGS)
    yield Chart(
        "modification-ladders", "Modification ladders", _MODIFYING, ("Score", *ladders), rows, note, players=True
    )
    rows = [
        [design.name, " + ".join(design.status), signed(total_of(modification_terms(design, rules)).total)]
        for design in rules.modifications.values()
        if is_usable(design, rules)
    ]
    note = f"Start from {craft.skill} + Status + Repeat."
    heads, source = ("Modification", "Status", "Add"), "The game has no examples of its own."
    yield Chart("modifications", "Modifications", _MODIFYING, heads, rows, note, source_note=source)
