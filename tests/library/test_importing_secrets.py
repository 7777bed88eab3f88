"""Importing a sheet on which the player has typed into, or named, one of the GM's secrets."""

import re
import shutil

import pytest
from ruamel.yaml import YAML

from tests.conftest import Desk
from tests.forms import type_into

HOUSE = """\
weapons:
  Nightfang: {traits: [Small], damage: 3, text: Killed the king., aliases: [Kingslayer], secret: true}
  Hexbow: {traits: [Medium], range: 40, text: Never misses kin., secret: true}
armour: {Lichmail: {value: 4, secret: true}}
skills: {Bloodcraft: {secret: true}}
traits: {Doomed: {stats: {ptn: -1}, secret: true}}
races: {Changeling: {stats: {lks: 2}, secret: true}}
spells: {Last Word: {difficulty: 15, range: touch, secret: true}}
"""
PARTY = """\
name: Odo
rules: [house.yaml]
stats: [9, 8, 7, 7, 7, 5, 9]
weapons:
  - {name: Old knife, base: Nightfang, text: It is rusty.}
  - {name: Glass dirk, base: Dagger, damage: 2, text: It shatters., secret: true}
  - Hexbow
adjustments:
  - {name: Itchy bite, stats: {tuf: -1}, text: Lycanthropy., secret: true}
---
name: Mira
rules: [house.yaml]
stats: [6, 7, 9, 8, 8, 7, 6]
weapons:
  - {name: Thorn, base: Dagger, attack: 1}
"""
ENVIOUS_HOUSE = """\
system: envious
statuses: {Void: {group: Elements, resisted-by: Wits, secret: true}}
spells:
  Wither: {status: Air, distance: touch, time: 1 min, unwilling: true, text: Rots., secret: true}
  Unmake: {status: Air, distance: 5 m, time: 1 min, text: Ends it., secret: true}
  Gust: {status: Air, distance: 5 m, time: 1 min, variants: {mild: {time: 20 s}, deadly: {time: 10 s, secret: true}}}
modifications: {Doom Clock: {status: Air, size: palm, uses: 3, secret: true}}
"""
WREN = """\
system: envious
name: Wren
rules: [envious-house.yaml]
skills: {Magic: 3, Technology: 2}
statuses: {Air: 3}
spells:
  - {name: Tidy up, base: Wither, text: Cleans a room.}
  - Unmake
modifications:
  - {name: Pocket watch, base: Doom Clock, text: It ticks.}
"""
FILES = {"house.yaml": HOUSE, "party.yaml": PARTY, "envious-house.yaml": ENVIOUS_HOUSE, "wren.yaml": WREN}


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("secrets"))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(desk.folder)
        for name, text in FILES.items():
            desk.write(name, text)
        for name in ("party", "wren"):
            desk.run("sheet", f"{name}.yaml", "--fillable", "-o", f"{name}.pdf")
        desk.run("sheet", "--blank", "--fillable", "--rules", "house.yaml", "-o", "blank.pdf")
    return desk.folder


@pytest.fixture
def forms(desk, printed):
    shutil.copytree(printed, desk.folder, dirs_exist_ok=True)
    return desk


def merged(desk, name):
    """Imports twice, since the second time must change nothing. Returns the characters, and what was first said."""
    said = desk.run("import", f"{name}.pdf", "-o", f"{name}.yaml", "--force").stderr
    text = desk.read(f"{name}.yaml")
    desk.run("import", f"{name}.pdf", "-o", f"{name}.yaml", "--force")
    assert desk.read(f"{name}.yaml") == text
    return list(YAML(typ="safe").load_all(text)), said


def as_written(text):
    return list(YAML(typ="safe").load_all(text))


@pytest.mark.slow
def test_naming_a_secret_does_not_gain_it(forms):
    typed = {
        "weapons_3_name": "Kingslayer",
        "armour_1_name": "Lichmail",
        "race": "Changeling",
        "skills_14_name": "Bloodcraft",
    }
    type_into("party.pdf", 2, **typed, skills_14_level=2, traits=lambda old: f"{old}\rDoomed")
    type_into("party.pdf", 1, weapons_5_name="Nightfang")
    (odo, mira), said = merged(forms, "party")
    for name in (*typed.values(), "Doomed"):
        assert re.search(f'warning: Mira, .*"{name}" names a secret', said)
        assert name in mira["notes"]
    assert re.search('warning: Odo, Weapons, row 5: "Nightfang" names a secret', said)
    del odo["notes"], mira["notes"]
    assert [odo, mira] == as_written(PARTY)


@pytest.mark.slow
def test_nor_on_a_blank_form(forms):
    stats = {f"stat_{stat}": 7 for stat in ("str", "tuf", "ag", "per", "int", "lks", "ptn")}
    type_into("blank.pdf", name="Ash", **stats, weapons_2_name="nightfang", spells_1_name="Last Word")
    result = forms.run("import", "blank.pdf")
    (ash,) = as_written(result.stdout)
    assert not {"weapons", "spells"} & ash.keys()
    assert ash["notes"] == "Weapons: nightfang\nSpells: Last Word"
    assert result.stderr.count("names a secret") == 2


@pytest.mark.slow
def test_nor_a_secret_variant_or_status(forms):
    type_into("wren.pdf", spells_3_name="Gust (deadly)", spells_1_status="Void", spells_4_name="Gust (mild)")
    (wren,), said = merged(forms, "wren")
    assert '"Gust (deadly)" names a secret' in said and '"Void" names a secret' in said
    assert wren["spells"] == [*as_written(WREN)[0]["spells"], "Gust (mild)"]


@pytest.mark.slow
def test_words_on_a_secret_without_a_cover_go_to_the_notes(forms):
    def with_words(old):
        old = old.replace("-1 Tuf.", "-1 Tuf. From a dog.").replace("rusty", "very rusty")
        return f"{old}\rGlass dirk: A gift.\rHexbow: Found in a bog."

    type_into("party.pdf", traits=with_words)
    (odo, _), said = merged(forms, "party")
    assert odo.pop("notes").splitlines() == [
        "Glass dirk: A gift.",
        "Hexbow: Found in a bog.",
        "Itchy bite: From a dog.",
    ]
    assert odo == as_written(PARTY.replace("rusty", "very rusty"))[0]
    assert "warning" not in said


@pytest.mark.slow
def test_numbers_can_be_changed_on_a_secret_or_covered_item(forms):
    type_into("wren.pdf", spells_1_term_1="7 m", spells_1_term_2="1 willing", modifications_1_term_3="5 uses")
    type_into("wren.pdf", spells_2_term_1="10 m", spells_2_text="Scary.")
    (wren,), said = merged(forms, "wren")
    covered = {"name": "Tidy up", "base": "Wither", "text": "Cleans a room."}
    assert wren["spells"] == [
        covered | {"distance": "7 m", "willing": 1, "unwilling": False},
        {"name": "Unmake", "distance": "10 m"},
    ]
    assert wren["modifications"] == [{"name": "Pocket watch", "base": "Doom Clock", "text": "It ticks.", "uses": 5}]
    assert wren["notes"] == "Unmake: Scary."
    assert "both changed" not in said


@pytest.mark.slow
def test_a_number_that_the_gm_has_changed_too_is_still_a_conflict(forms):
    forms.change("envious-house.yaml", "uses: 3", "uses: 2")
    type_into("wren.pdf", modifications_1_term_3="5 uses")
    assert "both changed this. Yours is kept: 2. The player's is 5." in merged(forms, "wren")[1]


@pytest.mark.slow
def test_a_dropped_item_with_a_secret_stays_and_is_not_listed_as_dropped(forms):
    type_into("party.pdf", weapons_1_name="")
    _, said = merged(forms, "party")
    assert forms.read("party.yaml") == PARTY
    assert "Odo, weapons.Old knife: the player has dropped this, but it has a secret." in said
    assert "Read Odo, with no changes to write.\nRead Mira, with no changes.\n" in said


@pytest.mark.slow
def test_a_count_on_a_covered_or_own_item(forms):
    type_into("party.pdf", 1, weapons_1_name="Old knife ×2")
    type_into("party.pdf", 2, weapons_1_name="Thorn ×2")
    after, said = merged(forms, "party")
    for was, now in zip(as_written(PARTY), after, strict=True):
        assert now["weapons"] == [*was["weapons"], was["weapons"][0]]
    assert "warning" not in said


@pytest.mark.slow
def test_a_plain_rename_is_listed_as_one_without_a_warning(forms):
    type_into("party.pdf", 1, weapons_1_name="Trusty")
    type_into("party.pdf", 2, weapons_1_name="Briar")
    _, said = merged(forms, "party")
    assert forms.read("party.yaml") == PARTY.replace("Old knife", "Trusty").replace("Thorn", "Briar")
    assert "Read Odo, with 1 change:\n  weapons: renamed Old knife to Trusty\n" in said
    assert "warning" not in said
