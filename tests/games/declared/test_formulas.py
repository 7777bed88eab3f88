"""Formulas: what they give, how their sums are explained, and what their mistakes say."""

import json
import math
from fractions import Fraction
from random import Random

import pytest

from tests.games.declared.games import derived, game_from

GAME = """
fields:
  level: {type: number, least: 1, most: 4, default: 1}
  class: {type: choice, from: classes}
  stats: {type: scores, names: [Int, Sleight of Hand]}
  gear: {type: list, from: gear}
  hit-points: number
  motto: text
catalogues:
  classes: {die: d6, best: Int, knacks: []}
  gear: {weight: 1, bulky: no}
classes:
  Sage: {aliases: Scholar, knacks: [Int]}
gear:
  Rope: {weight: 2, bulky: yes}
  Nail: {weight: 1/4}
tables:
  Slots: {columns: [Level, 1st, 2nd, Title], rows: {1: [2, "-", Novice], 2-3: [3, 1, Adept], 4+: [4, 2, Master]}}
  Dice: {rows: {d6: 4, d8: 5}}
values:
"""
HERO = """
name: Ada
level: 3
class: Scholar
stats: {int: 7, sleight-of-hand: -3}
gear: [Rope, Nail, Nail, {name: Lead, base: Rope, weight: 0.1}]
hit-points: 5
"""


def game_with(**formulas):
    return game_from(GAME + "".join(f"  {name}: {json.dumps(formula)}\n" for name, formula in formulas.items()))


def hero_with(**formulas):
    game, problems = game_with(**formulas)
    assert problems == []
    hero, problems = derived(game, HERO)
    assert problems == []
    return hero


EXPECTED = {
    "1 + 2 * 3 - -4": 11,
    "7 / 2": 3,
    "-7 / 2": -4,
    "1/3 + 1/3 + 1/3": 1,
    "0.1 * 3 = 0.3": 1,
    "round(5/2) * 10 + round(-5/2)": 27,
    "ceil(-1/2) + abs(-2) + floor(1.9)": 3,
    "= LEVEL × Hit_Points − 1": 14,
    "stats.int + stats.Sleight_of_Hand": 4,
    "stats[class.best]": 7,
    "sum(stats) + max(stats) + min(stats, 0)": 8,
    "sum(gear.weight) * 100": 260,
    "sum(gear.bulky) * 10 + count(gear)": 24,
    'has(gear, "nail") + has(gear, "Lamp") + has(class.knacks, "INT")': 2,
    'class = "sage" and not motto and level <> 2': 1,
    'if(class.die != "d6" or level >= 4, 1 / 0, 2)': 2,
    'lookup("slots", level) * 10 + lookup("Slots", level - 2, "2nd")': 30,
    'lookup("Slots", 40, "2nd") + lookup("Dice", class.die)': 6,
}


def test_formulas_give_what_a_spreadsheet_would():
    hero = hero_with(**{f"v{place}": formula for place, formula in enumerate(EXPECTED)})
    assert {formula: hero.values[f"v{place}"] for place, formula in enumerate(EXPECTED)} == EXPECTED


def test_a_value_may_be_text():
    hero = hero_with(title='lookup("Slots", level, "Title")', blow="class.die & signed(stats.sleight_of_hand)")
    assert hero.texts() == [("Title", "Adept"), ("Blow", "d6−3")]


def test_order_does_not_matter_and_a_long_chain_is_no_trouble():
    chain = {f"v{number}": f"v{number + 1} + 1" for number in range(450)}
    assert hero_with(**chain, v450="level").values["v0"] == 453


def test_each_term_is_a_part_in_the_games_words():
    hero = hero_with(guard="10 + max(1, stats.int) - sum(gear.bulky) + if(level > 2, 1, 0) + level / 2 + level / 2")
    parts = [(part.source, part.amount) for part in hero.values.value("guard").parts]
    assert parts == [("base", 10), ("Int", 7), ("Gear bulky", -2), ("Level 3", 4)]


HELPERS = {
    "is_wise": {"is": 'class = "Sage" and level >= 2', "hidden": True},
    "step": {"is": "stats.int - 2", "hidden": True},
    "knack": {"is": "2 * level", "hidden": True, "label": "Old Tricks"},
    "heavy": {"is": "it.weight > 1", "each": "gear", "hidden": True},
}
WORKINGS = {
    "level - step": "Level +3, Int −7, base +2",
    "level + knack": "Level +3, Old Tricks +6",
    "if(is_wise, 2, 0)": "Sage and Level 3: +2",
    "step * level": "Int 7 and Level 3: +15",
    "5 * level": "Level 3 (5 each) +15",
    "sum(heavy)": "Gear +1",
    "min(stats.int, 2)": "Int (at most 2) +2",
    'lookup("Slots", level, "2nd")': "Level 3: +1",
    'if(has(gear, "Rope"), 1, 0) + if(not motto, 2, 0)': "Rope +1, no Motto +2",
    "if(level > 3 and 1 / 0, 1, 5)": "base +5",
    "level / 2 + stats.int / 2": "Level 3: +1, Int 7: +3, fractions +1",
}


@pytest.mark.parametrize("formula", WORKINGS)
def test_a_sum_shows_no_formula_and_no_hidden_value(formula):
    figures = hero_with(**HELPERS, guard=formula).values.sections()["Values"]
    assert [figure.key for figure in figures] == ["level", "hit-points", "guard"]
    assert figures[-1].working.replace("\xa0", " ") == WORKINGS[formula]


def test_a_hidden_value_can_be_overridden():
    game, _ = game_with(**HELPERS, guard="step + 1")
    hero, problems = derived(game, HERO + "overrides: {step: 9}")
    parts = [(part.source, part.amount) for part in hero.values.value("guard").parts]
    assert (problems, hero.values["step"], parts) == ([], 9, [("Int", 7), ("base", -1), ("override", 4)])


def random_formula(random, depth):
    """Gives a formula, how tightly it binds, and its exact value as Python works it out."""
    if depth == 0 or random.random() < 0.15:
        names = {"level": 3, "stats.int": 7, "stats.sleight_of_hand": -3, "sum(gear.weight)": Fraction(13, 5)}
        text, value = random.choice([*names.items(), *((str(number), number) for number in range(6)), ("0.5", 0.5)])
        return text, 9, Fraction(value)
    a, b, c = (random_formula(random, depth - 1) for _ in range(3))
    x, y, z = a[2], b[2], c[2]

    def within(part, binding):
        return part[0] if part[1] >= binding else f"({part[0]})"

    infix = [("+", 5, x + y), ("-", 5, x - y), ("*", 6, x * y), *([("/", 6, x / y)] if y else [])]
    infix += [("and", 2, bool(x and y)), ("or", 1, bool(x or y))]
    tests = {"<": x < y, "<=": x <= y, "=": x == y, "!=": x != y, ">": x > y, ">=": x >= y}
    choices = [
        (f"{within(a, binding)} {sign} {within(b, binding + 1)}", binding, value) for sign, binding, value in infix
    ] * 3
    choices += [(f"{within(a, 5)} {sign} {within(b, 5)}", 4, value) for sign, value in tests.items()]
    choices += [(f"-{within(a, 7)}", 7, -x), (f"not {within(a, 3)}", 3, not x)]
    away_from_zero = math.floor(abs(x) + Fraction(1, 2)) * (1 if x > 0 else -1)
    of_one = {"floor": math.floor(x), "ceil": math.ceil(x), "abs": abs(x), "round": away_from_zero}
    choices += [(f"{name}({a[0]})", 9, value) for name, value in of_one.items()]
    choices += [(f"min({a[0]}, {b[0]})", 9, min(x, y)), (f"max({a[0]}, {b[0]}, {c[0]})", 9, max(x, y, z))]
    choices += [(f"if({a[0]}, {b[0]}, {c[0]})", 9, y if x else z)]
    text, binding, value = random.choice(choices)
    return text, binding, Fraction(value)


@pytest.mark.parametrize("seed", range(3))
def test_random_formulas_agree_with_plain_arithmetic(seed):
    random = Random(seed)
    formulas = [random_formula(random, depth=3) for _ in range(150)]
    hero = hero_with(**{f"v{place}": text for place, (text, _, _) in enumerate(formulas)})
    for place, (text, _, value) in enumerate(formulas):
        assert hero.values[f"v{place}"] == math.floor(value), text


MISTAKES = {
    "levle + 1": 'no field or value "levle". Did you mean "level"?',
    "hit-points": 'Did you mean "hit_points"? In a formula, a hyphen is a minus.',
    "int": 'Did you mean "stats.int"?',
    "stats.itn": '"stats" has no "itn".',
    "gear.wieght": 'has no column "wieght". Did you mean "weight"?',
    "gear.weight + 1": "is several numbers, where a number is needed",
    "class.die + 1": '"class.die" is text, where a number is needed',
    "stats": "where one number is needed",
    "flor(1)": 'Did you mean "floor"?',
    "if(1, 2)": "if() cannot take 2 things.",
    "(1 + 2": "Close each bracket.",
    "1 < level < 3": "Compare two things at a time",
    "max(level * 0,5; 1)": "seems to have a decimal comma",
    "it": '"it" stands for nothing here.',
    "level + d6": "would give another number each time",
    'lookup("Slot", 1)': 'no table "Slot". Did you mean "Slots"?',
    'lookup("Slots", 0)': "has no row for 0.",
    'lookup("Dice", level)': "has no row for 1.",
    'lookup("Slots", 1, "3rd")': 'has no column "3rd".',
    'has(gear, "Ropes")': 'Did you mean "Rope"?',
    '__import__("os")': 'no function "__import__".',
    "level.__class__": "has no parts",
    "1" + "0" * 10: "over the limit of 1,000,000,000",
    "1" + " + 1" * 500: "over the limit of 2,000 letters",
    "abs(" * 30 + "1" + ")" * 30: "over the limit of 30 levels",
}


def test_every_mistake_is_found_at_its_line_in_one_run():
    _, problems = game_with(**{f"v{place}": formula for place, formula in enumerate(MISTAKES)}, innocent="v0 + 1")
    assert len(problems) == len(MISTAKES)
    first_line = GAME.count("\n") + 1
    for place, (problem, expected) in enumerate(zip(problems, MISTAKES.values(), strict=True)):
        assert problem.startswith(f"game.yaml:{first_line + place}: error")
        assert expected in problem


def test_a_cycle_is_named_once():
    _, problems = game_with(a="b + 1", b="c", c="a", innocent="a")
    assert len(problems) == 1
    assert all(step in problems[0] for step in ("a uses b", "b uses c", "c uses a"))


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("10 / (level - 3)", "for Ada, this divides by zero"),
        ('lookup("Slots", stats.sleight_of_hand)', 'for Ada, the table "Slots" has no row for -3'),
        ("level * 999999 * 999999", "for Ada, a number here is over the limit"),
    ],
)
def test_what_fails_for_one_character_names_them_and_the_formula(formula, cause):
    game, _ = game_with(v=formula)
    hero, (problem,) = derived(game, HERO)
    assert hero is None
    assert problem.startswith(f"game.yaml:{GAME.count(chr(10)) + 1}: error")
    assert cause in problem
