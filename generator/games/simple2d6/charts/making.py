"""The tables for tests, and for what characters are made of."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import itemgetter

from generator.core.chart import Chart
from generator.core.model import Entry
from generator.core.names import labelled
from generator.core.text import number, percent, signed
from generator.games.kit.charts import catalogue, procedure
from generator.games.kit.words import full_text, joined
from generator.games.simple2d6.describe import describe
from generator.games.simple2d6.entries import Trait
from generator.games.simple2d6.play.rolls import chance, contest
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.stats import abbreviation

_BONUSES = range(-3, 9)
_LEADS = range(8)
_TESTS, _PEOPLE = "Tests", "Characters"


def testing(rules: Rules) -> Iterator[Chart]:
    resist = abbreviation(rules.combat.resist_stat)
    steps = [
        ("Test", f"Roll {rules.test_roll} + skill + whichever modifier fits − any wound penalty. Meet the TN to pass."),
        ("Opposed", "Both roll. The higher total wins, and a tie changes nothing."),
        ("Feat", "Agree a stake and a bonus first. Fail, and the stake is lost."),
        ("Resist", f"{rules.test_roll} + a modifier, usually {resist}, against the hazard’s TN."),
    ]
    yield procedure("tests", "Making a test", _TESTS, steps, players=True)

    named = sorted(rules.difficulties.items(), key=itemgetter(1))
    yield Chart(
        "difficulties",
        "Difficulties",
        _TESTS,
        ("Under pressure, it is", "TN"),
        [(name, number(tn)) for name, tn in named],
        players=True,
    )

    # Every other TN, from 5 or the easiest difficulty to just past the hardest, but no further than 17.
    tns = range(min(named[0][1], 5), min(named[-1][1], 15) + 3, 2)
    rows = [[signed(bonus), *(percent(chance(bonus, tn, rules)) for tn in tns)] for bonus in _BONUSES]
    note = "In per cent. For an even TN, take the next odd one with a bonus 1 higher."
    yield Chart("chances", "Chance by bonus and TN", _TESTS, ("Bonus", *map(number, tns)), rows, note, players=True)

    outcomes = {"Wins": "win", "Ties": "tie", "Loses": "lose"}
    rows = [
        [label, *(percent(getattr(contest(lead, rules), key)) for lead in _LEADS)] for label, key in outcomes.items()
    ]
    yield Chart(
        "opposed",
        "Opposed chance",
        _TESTS,
        ("Ahead by", *map(signed, _LEADS)),
        rows,
        "In per cent, for the side with the higher bonus.",
    )

    hazards = [(hazard, number(tn)) for hazard, tn in sorted(rules.resistances.items(), key=itemgetter(1))]
    yield Chart(
        "resistances",
        "Resisting",
        _TESTS,
        ("Hazard", "TN"),
        hazards,
        reconstructed=reconstruction_note(rules, "resistances"),
    )


def reconstruction_note(rules: Rules, table: str) -> str:
    """Says why a table had to be reconstructed. It is empty for one that did not."""
    return rules.reconstructed.find(table) or ""


def _effect_rows(entries: Iterable[Entry], rules: Rules) -> list[list[str]]:
    """Writes each entry's name, with any parameter that it takes, and all that it does."""
    rows = []
    for entry in entries:
        parameter = entry.wants.partition(" ")[0] if isinstance(entry, Trait) else ""
        rows.append([labelled(entry.name, parameter), joined(describe(entry, rules), full_text(entry))])
    return rows


def people(rules: Rules) -> Iterator[Chart]:
    bands = rules.modifier_bands()
    heads: tuple[str, ...] = ("Value", *(values for values, _ in bands))
    row = ["Mod.", *(signed(bonus) for _, bonus in bands)]
    note = f"Each point above that is {signed(rules.scale.step)}, and each below {signed(-rules.scale.step)}."
    yield Chart("modifiers", "Modifiers", _TESTS, heads, [row], note, reconstruction_note(rules, "modifiers"))

    at = rules.scale.descriptor_at
    heads = ("Statistic", "Short", "Measures", f"At {signed(-at)}", "At +0", f"At {signed(at)}")
    rows = []
    for key, stat in rules.stats.items():
        words = stat.descriptors
        rows.append([stat.title, abbreviation(key), stat.about, words.low, words.middle, words.high])
    yield catalogue("statistics", "Statistics", _PEOPLE, heads, rows)

    rows = [
        [f"{skill.name} (…)" if skill.specialised else skill.name, full_text(skill)] for skill in rules.skills.values()
    ]
    note = "(…) Name a trade, a field or a type of magic."
    yield catalogue("skills", "Skills", _PEOPLE, ("Skill", "Covers"), rows, note, roomy=True)
    races = catalogue("races", "Races", _PEOPLE, ("Race", "Changes"), _effect_rows(rules.races.values(), rules))
    yield replace(races, source_note="The game has no races: these are examples.")
    yield catalogue("traits", "Traits", _PEOPLE, ("Trait", "Effect"), _effect_rows(rules.traits.values(), rules))
    rows = [[fluency.name.capitalize(), full_text(fluency)] for fluency in rules.fluencies.values()]
    yield catalogue("fluencies", "Fluency", _PEOPLE, ("Level", "Means"), rows)
