"""What players read of a character's sums, in each bundled game that has formulas."""

import re

import pytest

from generator import load, roll

FORMULA_SYNTAX = re.compile(r"[=≠<>≤≥×*/_\[\"&]|\w\(| [-−+] |\b(not|or|it)\b")
SCORES = {"str": 9, "dex": 17, "con": 14, "int": 8, "wis": 16, "cha": 13}


def characters(system):
    yield from (roll(system=system, seed=seed) for seed in range(8))
    if system == "srd5":
        for class_ in ("Barbarian", "Bard", "Fighter", "Monk", "Paladin", "Rogue", "Warlock"):
            for gear in ({}, {"armour": "Splint", "shield": "Shield"}):
                data = {"name": "Ansa", "class": class_, "level": 15, "race": "Dwarf", "weapons": ["Dagger"]}
                yield load({"system": system, "abilities": SCORES, "slots-used": {"9": 2}} | data | gear)


@pytest.mark.parametrize("system", ["srd5", "cairn", "fate-accelerated"])
def test_no_hidden_value_and_no_formula_is_shown(system):
    for character in characters(system):
        loaded = character._loaded
        hidden = [value for value in loaded.rule_set.rules.values.values() if value.hidden]
        figures = [figure for section in loaded.derived.values.sections().values() for figure in section]
        assert figures
        assert not {figure.key.partition(".")[0] for figure in figures} & {value.key for value in hidden}
        for words in [*(figure.working for figure in figures), *(one.suggestion for one in loaded.warnings)]:
            assert not FORMULA_SYNTAX.search(words), words
            assert not any(value.title.lower() in words.lower() for value in hidden if not value.label), words
