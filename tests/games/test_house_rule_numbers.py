"""The dice and the spider's poison are in the rules, so a house rule changes them wherever they are used."""

import json
import re

import pytest

THREE_DICE = "dice: {test: 3, statistic: 3}"
MORE_DICE = "system: envious\ndice: {check: 3, casting: 6}"


def answer(desk, rules, line):
    return json.loads(desk.run(*line.split(), "--rules", desk.write("ours.yaml", rules), "--json").stdout)


def words(desk, rules, line):
    desk.run(*line.split(), "--rules", desk.write("ours.yaml", rules), "-o", "x.html", "--strict")
    return " ".join(re.sub("<[^>]*>", " ", desk.read("x.html").partition("<body")[2]).split())


def test_a_test_on_three_dice(desk):
    # Half of the 216 rolls make 11 or more. Two equal sides tie in 4,332 of 46,656.
    assert answer(desk, THREE_DICE, "odds --tn 11")["chance"] == 0.5
    assert answer(desk, THREE_DICE, "odds --against 0")["tie"] == 4332 / 46656


def test_statistics_on_three_dice(desk):
    typed = ("roll", "--stats", "18,17,3,10,10,10,10", "-o", "x.json")
    desk.run(*typed, code=2)
    desk.run(*typed, "--rules", desk.write("ours.yaml", THREE_DICE))
    assert json.loads(desk.read("x.json"))["stats"]["str"] == 18
    desk.run("npcs", "20:bandit", "--rules", "ours.yaml", "--seed", 1, "-o", "bandits.json")
    assert max(max(bandit["stats"].values()) for bandit in json.loads(desk.read("bandits.json"))) > 12


def test_an_envious_check_on_three_dice(desk):
    assert answer(desk, MORE_DICE, "check 11 --system envious")["chance"] == 0.5
    # 135 of the 216 rolls make 11 or less.
    assert answer(desk, MORE_DICE, "check 12 --system envious")["chance"] == 135 / 216


def test_an_envious_spell_on_six_dice(desk):
    # Under 8 are six 1s, and the six rolls with one 2.
    assert answer(desk, MORE_DICE, "odds --system envious --cv 8 --dice 6")["chance"] == 7 / 6**6


@pytest.mark.parametrize(
    "command", ["sheet --blank", "cards", "screen", pytest.param("rulebook", marks=pytest.mark.slow)]
)
@pytest.mark.parametrize(
    ("system", "rules", "new", "old"), [("simple2d6", THREE_DICE, "3d6", "2d6"), ("envious", MORE_DICE, "6d6", "5d6")]
)
def test_pages_name_the_dice_in_force(desk, command, system, rules, new, old):
    text = words(desk, rules, f"{command} --system {system}")
    assert new in text
    assert not re.search(rf"(?i)\b(roll|rolls|on|of) {old}", text)


@pytest.mark.parametrize(
    ("rules", "tn"), [("options: {}", 15), ("resistances: {A taipan’s or giant spider’s bite: 17}", 17)]
)
def test_the_spiders_poison_follows_the_table_of_resistances(desk, rules, tn):
    assert f"resist poison at TN† {tn}." in words(desk, rules, "npcs spider --seed 1")


def test_the_sheets_grapple_follows_the_house_rules(desk):
    assert "beat their Ag to pin" in words(desk, "combat: {pin-stat: ag}", "sheet --blank")
