"""The bundled data against the game's own tables."""

import pytest

from generator.core.problems import Problems
from generator.games.simple2d6.game import GAME
from tests.games.simple2d6.heroes import RULES, changes, values


def test_inventory():
    counts = {"stats": 7, "traits": 50, "skills": 13, "weapon_traits": 10, "armour": 8, "shields": 6, "spells": 19}
    counts |= {"schools": 3, "magic_types": 2, "optional_rules": 5, "fluencies": 3, "difficulties": 5}
    assert {name: len(getattr(RULES, name)) for name in counts} == counts
    listed = [weapon for weapon in RULES.weapons.values() if not weapon.extra]
    assert [bool(weapon.range) for weapon in listed] == [False] * 10 + [True] * 10
    assert [race.name for race in RULES.races.values() if not race.example] == ["Human"]


def test_every_name_in_the_content_leads_somewhere():
    problems = Problems()
    assert GAME.check_rules(RULES, problems)
    assert list(problems) == []


def test_every_trait_says_what_it_does():
    assert [name for name, trait in RULES.traits.items() if not (GAME.describe(trait, RULES) or trait.text)] == []


STATS = {
    "Brute": "str 1 tuf 1",
    "Wiry": "tuf 1 ag 1",
    "Wiry (Appendix)": "str 1 ag 1",
    "Adroit": "ag 1 per 1",
    "Dashing": "lks 1 per 1",
    "Dashing (Appendix)": "ag 1 lks 1",
    "Talent": "int 1 ptn 1",
    "Clever": "int 1",
    "Fireplug": "str 2 ag -1 tuf 1",
    "Good Looking": "lks 1",
    "Hardy": "tuf 1",
    "Heavy Frame": "str 1 tuf 2",
    "Huge Frame": "str 3 tuf 3",
    "Keen Mind": "int 2 per 1",
    "Mighty": "str 3 tuf 1",
    "Statuesque": "lks 2",
    "Stout": "str 1 tuf 1 ag -1",
    "Svelte": "ag 1",
}


@pytest.mark.parametrize("trait", STATS)
def test_traits_that_change_statistics(trait):
    words = STATS[trait].split()
    found = {key: change for key, change in changes(f"traits: {trait}").items() if not key.startswith("resist.")}
    assert found == {f"stat.{stat}": int(change) for stat, change in zip(words[::2], words[1::2], strict=True)}


@pytest.mark.parametrize(
    ("trait", "expected"),
    [
        ("Grace", {"stat.ag": 1, "skill.athletics": 1, "skill.stealth": 1}),
        ("Slick", {"stat.per": 2, "skill.social": 2}),
        ("Dis-associative", {"skill.social": -2, "check.persuasion": 2}),
        ("Runner", {"skill.athletics": 1}),
        ("Skill Affinity (Track)", {"skill.track": 1}),
        ("Strong Skill Affinity (Craft (cook))", {"skill.craft-cook": 2}),
        ("Skill Deficiency (Melee)", {"skill.melee": -2}),
        *((f"Good {sense}", {f"check.{sense}": 1}) for sense in ("hearing", "smell", "vision")),
        *((f"Keen {sense}", {f"check.{sense}": 2}) for sense in ("hearing", "smell", "vision")),
        ("Leathery Skin", {"armour.surprised": 1}),
        ("Resistance (cold)", {"resist.cold": 2}),
        ("Weakness (Disease)", {"resist.disease": -2}),
        ("Great Weakness (iron)", {"resist.iron": -4}),
        ("Resolve", {"check.resolve": 3}),
        *((name, {}) for name in ("Bearer", "Carrier", "Fast", "Food Efficiency (1/2)", "Shapeshifter")),
        *((name, {}) for name in ("Darkvision", "Nightvision", "Polyvision")),
    ],
)
def test_other_traits(trait, expected):
    assert changes(f"traits: {trait}") == expected


def test_human_changes_nothing():
    assert values("race: Human") == values()


@pytest.mark.parametrize(
    ("weapon", "damage", "piercing", "reach"),
    [
        ("Dagger", -1, 0, 0),
        ("Main Gauche", -1, 0, 0),
        ("Arming Sword", 0, 0, 0),
        ("Longsword", 1, 0, 0),
        ("Mace", 0, 0, 0),
        ("War Axe", 0, 0, 0),
        ("Warhammer", 0, 1, 0),
        ("Flanged mace", 1, 0, 0),
        ("Stiletto", -1, 1, 0),
        ("Falchion", 2, 0, 0),
        ("Bastard sword", 1, 1, 0),
        ("Great sword", 1, 0, 0),
        ("Short Bow", 0, 0, 60),
        ("Long Bow", 1, 1, 150),
        ("Composite Short Bow", 0, 0, 66),
        ("Composite Long Bow", 1, 1, 165),
        ("Light Crossbow", 0, 1, 50),
        ("Crossbow", 0, 2, 60),
        ("Heavy Crossbow", 1, 3, 70),
        ("Light Arbalest", 2, 3, 80),
        ("Arbalest", 2, 4, 100),
        ("Heavy Arbalest", 3, 4, 120),
    ],
)
def test_weapons(weapon, damage, piercing, reach):
    found, key = values(f"weapons: {weapon}"), f"weapon.{weapon.lower().replace(' ', '-')}"
    assert (found[f"{key}.damage"], found[f"{key}.piercing"]) == (damage, piercing)
    assert max((int(k.rpartition(".")[2]) for k in found if k.startswith(f"{key}.tn.")), default=0) == reach


@pytest.mark.parametrize(
    ("armour", "value", "stealth"),
    [
        ("Curboilli", 2, 1),
        ("Lamellar", 2, 2),
        ("Brigandine", 2, 1),
        ("Maille", 3, 3),
        ("Plate", 4, 3),
        ("Double Maille", 4, 4),
        ("Heavy Plate", 5, 4),
    ],
)
def test_armour_alone_and_over_quilt(armour, value, stealth):
    for stack, total in ((armour, value), (f"[Linen, {armour}]", value + 1)):
        found = values(f"armour: {stack}")
        assert (found["armour.surprised"], found["armour.stealth-penalty"]) == (total, stealth)
        assert found["skill.stealth"] == -stealth


@pytest.mark.parametrize(
    ("shield", "expected"),
    [
        ("Buckler", (1, 1, 0)),
        ("Small Shield", (1, 1, 1)),
        ("Heater", (2, 2, 1)),
        ("Kite", (2, 2, 2)),
        ("Wall", (3, 3, 2)),
        ("Pavis", (0, 7, 0)),
    ],
)
def test_shields(shield, expected):
    found = values(f"shield: {shield}\nskills: Melee 1")
    assert (found["armour.melee"], found["armour.missile"], found["melee.shield"]) == expected
    assert found["armour.surprised"] == 0


def test_spell_difficulties():
    expected = {
        5: "Protection from Rain and Dirt, Torch",
        7: "Tend Wounds",
        9: "Charm, Cloak, Defend, Repair, Scry, Spell-link",
        11: "Attack, Celerity, Dismiss, Scry Guard, Shatter, Translocate",
        13: "Invisibility, Paralyse, Summon",
        15: "Conjuration",
    }
    assert {name: spell.difficulty for name, spell in RULES.spells.items()} == {
        name: difficulty for difficulty, names in expected.items() for name in names.split(", ")
    }
