"""Importing a sheet into the file that the GM has gone on editing."""

import json
import re
import shutil
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest
from ruamel.yaml import YAML

from generator.core.model import plain
from generator.core.problems import Problems
from generator.editing.target import TargetFile
from generator.editing.three_way import merge, spelled_out
from generator.files.writing import as_json, as_yaml
from generator.games.registry import Registry
from generator.jobs.context import Caller, JobContext
from generator.jobs.options import SharedOptions
from generator.library.rosters.roster_files import roster_file
from tests.conftest import Desk
from tests.forms import row_of, type_into

ODO = """\
# The ferryman
name: Odo   # not his real name
Statistics:
    Strength: 9  # rowing
    tuf: 8
    ag: 6
    per: 7
    int: 7
    lks: 5
    ptn: 6

skills: Athletics 4, Melee 2
weapons:
- name: Oathkeeper +1   # from the barrow
  base: Mace
  attack: 1
- Dagger
adjustments:
- {name: Curse, secret: true, text: Dies at dawn, stats: {lks: -1}}
Equipment:
- Rope  # frayed
# in the boat
- 10 crowns
- 'Oar'
damage: 2  # the eel
gm-notes: A spy
notes: |  # for the player
    Deaf in the **left** ear.

    Hates eels.
# The end
"""
BRUNA = "name: Bruna  # the sergeant\nstats: [10,9,7,8,6,7,5]\ngear: [ Whistle,Keys ]\n"
ROSTER = (
    "\ufeffThe town;;\r\n"
    "Name;Str;Tuf;Ag;Per;Int;Lks;Ptn;Skills;Equipment;Melee\r\n"
    'Odo;9;8;6;7;7;5;6;"Athletics 4";Rope, Oar;2\r\n'
    '"Bruna";10;9;7;8;6;7;5;;"Whistle\nKeys";4\r\n'
)


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = shutil.copytree(Path(__file__).parents[1] / "samples", tmp_path_factory.mktemp("merging") / "printed")
    desk = Desk(folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        for name in (desk.write("odo.yaml", ODO), "mira.yaml", desk.write("town.csv", ROSTER)):
            desk.run("sheet", name, "--fillable", "-o", Path(name).with_suffix(".pdf"))
    return folder


@pytest.fixture
def forms(desk, printed):
    shutil.copytree(printed, desk.folder, dirs_exist_ok=True)
    return desk


def merged(desk, pdf, target):
    """Imports twice, since the second time must change nothing, and returns what was said the first time."""
    said = desk.run("import", pdf, "-o", target, "--force").stderr
    files = desk.files()
    desk.run("import", pdf, "-o", target, "--force")
    assert desk.files() == files
    return said


def loaded(desk, name):
    return list(YAML(typ="safe").load_all(desk.read(name)))


@pytest.mark.slow
def test_the_gms_edits_outlive_an_unchanged_sheet(forms):
    forms.change("odo.yaml", "- 'Oar'\n", "- 'Oar'\n- Lamp\nearned: 3\n")
    before = forms.files()
    assert "left as it is" in merged(forms, "odo.pdf", "odo.yaml")
    assert forms.files() == before


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_only_the_changed_values_are_written(forms, ending):
    gms = ODO.replace("- 'Oar'\n", "- 'Oar'\n- Lamp\nearned: 3\n").replace("attack: 1", "attack: 2")
    gms = gms.replace("Hates eels.\n", "Hates eels.\n    Owes the abbot.\n")
    forms.write("odo.yaml", f"{BRUNA}---\n{gms}".replace("\n", ending))
    melee = row_of("odo.pdf", "skills", "Melee")
    type_into("odo.pdf", stat_str=10, damage=5, wounds=1, weapons_1_name="Oathkeeper +2", **{f"{melee}_level": 3})
    type_into("odo.pdf", gear_1_item="", gear_2_item="4 crowns", gear_4_item="Net", notes=lambda old: f"{old}\rSings.")
    assert "both changed" not in merged(forms, "odo.pdf", "odo.yaml")
    for old, new in (
        ("Strength: 9", "Strength: 10"),
        ("Melee 2", "Melee 3"),
        ("Oathkeeper +1", "Oathkeeper +2"),
        ("- Rope  # frayed", "# Rope (removed)  # frayed"),
        ("10 crowns", "4 crowns"),
        ("- Lamp\n", "- Lamp\n- Net\n"),
        ("damage: 2  # the eel\n", "damage: 5  # the eel\nwounds: 1\n"),
        ("abbot.\n", "abbot.\n    Sings.\n"),
    ):
        gms = gms.replace(old, new)
    assert Path("odo.yaml").read_bytes().decode() == f"{BRUNA}---\n{gms}".replace("\n", ending)


@pytest.mark.slow
def test_where_both_changed_one_thing_the_gms_stays_and_both_are_told(forms):
    gms = (
        ODO.replace("damage: 2", "damage: 7").replace("10 crowns", "25 crowns").replace("Hates eels", "Hates all eels")
    )
    forms.write("odo.yaml", gms + "shield: Heater\n")
    type_into("odo.pdf", damage=4, gear_2_item="4 crowns", armour_1_name="Buckler")
    type_into("odo.pdf", notes=lambda old: old.replace("Hates eels", "Hates big eels"))
    type_into("odo.pdf", traits=lambda old: re.sub(r"Curse[^\r]*", "", old))
    said = merged(forms, "odo.pdf", "odo.yaml")
    assert forms.read("odo.yaml") == gms + "shield: Heater\n"
    for ours, theirs in (
        ("7", "4"),
        ('"25 crowns"', '"4 crowns"'),
        ('"Heater"', '"Buckler"'),
        ('"Hates all eels."', '"Hates big eels."'),
    ):
        assert f"Yours is kept: {ours}. The player's is {theirs}." in said
    assert re.search(r"adjustments.Curse: .*Dies at dawn.*The player's is none", said)
    forms.run("import", "odo.pdf", "-o", "odo.yaml", "--force", "--strict", code=1)


def names(*items):
    return [{"name": item} if isinstance(item, str) else item for item in items]


@pytest.mark.parametrize(
    ("was", "players", "gms", "result", "conflicts"),
    [
        (["Axe", "Bow"], ["Bow"], ["Axe", "Bow", "Club"], ["Bow", "Club"], 0),
        (["Axe"], ["Axe", "Bow"], ["Axe", "Club"], ["Axe", "Club", "Bow"], 0),
        (["Axe"], ["Axe", "war club"], ["War Club", "Axe"], ["War Club", "Axe"], 0),
        (["Axe", "Bow"], ["Bow"], ["Bow"], ["Bow"], 0),
        (["Axe"], ["Axe", "Axe"], ["Axe", "Bow"], ["Axe", "Bow", "Axe"], 0),
        (["Axe"], [], ["Axe", "Axe"], ["Axe", "Axe"], 1),
        (["Axe +1"], ["Axe +2"], ["Axe +3"], ["Axe +3"], 1),
        (["Axe +1"], ["Axe -1"], ["Axe +1", "Bow"], ["Axe -1", "Bow"], 0),
        (["Axe", "Bow"], ["Axe (red)", "Bow"], ["Bow"], ["Bow"], 1),
        (
            ["Light Crossbow"],
            ["Heavy Crossbow"],
            [{"name": "Light Crossbow", "attack": 1}],
            [{"name": "Light Crossbow", "attack": 1}],
            1,
        ),
        (
            [{"name": "Thorn", "base": "Knife"}],
            [{"name": "Thorn", "base": "Knife", "text": "Hums."}],
            [{"name": "Briar", "base": "Knife", "about": "Cursed."}],
            [{"name": "Briar", "base": "Knife", "about": "Cursed.", "text": "Hums."}],
            0,
        ),
        (
            [{"name": "Ring", "attack": 2}],
            [{"name": "Band", "attack": 2}],
            [{"name": "Ring", "base": "Doom"}],
            [{"name": "Band", "base": "Doom"}],
            0,
        ),
    ],
)
def test_lists_merge_item_by_item(was, players, gms, result, conflicts):
    was, players, gms, result = ({"weapons": names(*side)} for side in (was, players, gms, result))
    once, found = merge(was, players, gms)
    assert (once, len(found)) == (result, conflicts)
    assert merge(was, players, once)[0] == once


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "gms", "result"), [("Odo Oar", "Odo", "Odo Oar"), ("Odo", "Brother Ott", "Brother Ott")]
)
def test_either_side_may_rename_the_character(forms, players, gms, result):
    forms.write("odo.yaml", f"{ODO.replace('name: Odo', f'name: {gms}')}---\n{BRUNA}")
    type_into("odo.pdf", name=players, damage=6)
    merged(forms, "odo.pdf", "odo.yaml")
    odo, bruna = loaded(forms, "odo.yaml")
    assert (odo["name"], odo["damage"], odo["gm-notes"], bruna["name"]) == (result, 6, "A spy", "Bruna")


@pytest.mark.slow
def test_a_starter_file_keeps_its_empty_keys_and_its_advice(forms):
    forms.run("new", "ash.yaml")
    starter = forms.read("ash.yaml")
    forms.run("sheet", "ash.yaml", "--fillable", "-o", "ash.pdf")
    type_into("ash.pdf", name="Ash", who="A smith", race="Burrower", stat_str=4, notes="Hums.\rRoom #2")
    merged(forms, "ash.pdf", "ash.yaml")
    for old, new in (
        ("New Character", "Ash"),
        ("who:", "who: A smith"),
        ("race:", "race: Burrower"),
        ("\nnotes: |\n", "\nnotes: |-\n  Hums.\n  Room #2\n"),
    ):
        starter = starter.replace(old, new)
    assert re.sub(r"\d+  #", "", forms.read("ash.yaml")) == re.sub(r"\d+  #", "", starter)
    assert forms.values("ash.yaml")["stat.str"] == 4


@pytest.mark.slow
def test_an_envious_character(forms):
    forms.change("mira.yaml", "Bag of flour", "Bag of flour, Chalk")
    comments = re.findall("#.*", forms.read("mira.yaml"))
    type_into("mira.pdf", spells_2_tally_6=True, spells_1_term_3="2 min", inventory_1_item="", xp=90)
    merged(forms, "mira.pdf", "mira.yaml")
    (mira,) = loaded(forms, "mira.yaml")
    assert (mira["xp"], mira["inventory"]) == (90, ["Kite", "Bag of flour", "Chalk"])
    assert (mira["spells"][0], mira["spells"][1]["attempts"]) == ({"name": "Take off", "time": "2 min"}, 6)
    assert re.findall("#.*", forms.read("mira.yaml")) == comments


@pytest.mark.slow
def test_a_roster_keeps_its_other_rows_and_columns(forms):
    forms.write("town.csv", ROSTER.replace("Rope, Oar", "Rope, Oar, Lamp") + "Pim;7;7;7;7;7;7;7;;;\r\n")
    type_into(
        "town.pdf", stat_str=10, gear_1_item="", damage=3, **{f"{row_of('town.pdf', 'skills', 'Melee')}_level": 3}
    )
    type_into("town.pdf", 2, stat_lks=8)
    merged(forms, "town.pdf", "town.csv")
    assert Path("town.csv").read_bytes().decode() == (
        "\ufeffThe town;;\r\n"
        "Name;Str;Tuf;Ag;Per;Int;Lks;Ptn;Skills;Equipment;Melee;Damage\r\n"
        'Odo;10;8;6;7;7;5;6;"Athletics 4";"Oar, Lamp";3;3\r\n'
        '"Bruna";10;9;7;8;6;8;5;;"Whistle\nKeys";4;\r\n'
        "Pim;7;7;7;7;7;7;7;;;;\r\n"
    )


@pytest.mark.slow
def test_a_rosters_unknown_columns_stay_in_their_own_cells(desk):
    roster = "Name,Role,Str,Tuf,Ag,Per,Int,Lks,Ptn,GM notes\nOdo,Ferryman,9,8,6,7,7,5,6,A spy\n"
    desk.run("sheet", desk.write("town.csv", roster), "--gm", "--fillable", "-o", "town.pdf")
    type_into("town.pdf", stat_str=10, notes=lambda old: old.replace("A spy", "A spy for the duke"))
    merged(desk, "town.pdf", "town.csv")
    assert desk.read("town.csv") == roster.replace(",9,", ",10,").replace("A spy", "A spy for the duke")


@pytest.mark.slow
def test_a_json_list_keeps_its_layout_and_loses_stale_values(forms):
    odo = '\t{\n\t\t"name": "Odo",\n\t\t"stats": [9,8,6,7,7,5,6],\n\t\t"damage": 2,\n\t\t"values": {}\n\t}'
    text = f'[\n\t{{"name":"Pim","stats":[7,7,7,7,7,7,7],"values":{{}}}},\n{odo}\n]\n'
    forms.write("party.json", text)
    type_into("odo.pdf", stat_tuf=9, earned=1)
    merged(forms, "odo.pdf", "party.json")
    assert forms.read("party.json") == text.replace("[9,8,", "[9,9,").replace('\t"values": {}', '\t"earned": 1')


@pytest.mark.slow
def test_a_change_does_not_reach_another_character_through_an_anchor(forms):
    stats = "  stats: [9, 8, 6, 7, 7, 5, 6]\n"
    forms.write("party.yaml", f"- name: Odo\n{stats}  gear: &kit [Rope, Oar]\n- name: Pim\n{stats}  gear: *kit\n")
    type_into("odo.pdf", gear_1_item="")
    merged(forms, "odo.pdf", "party.yaml")
    assert [who["gear"] for who in loaded(forms, "party.yaml")[0]] == [["Oar"], ["Rope", "Oar"]]


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["yaml", "json", "csv"])
def test_a_newcomer_is_added_to_a_file_of_several(forms, ending):
    forms.run("import", "town.pdf", "-o", f"party.{ending}")
    assert "Mira Voss was not in" in merged(forms, "mira.pdf", f"party.{ending}")
    assert [who["name"] for who in forms.report(f"party.{ending}")] == ["Odo", "Bruna", "Mira Voss"]
    values = forms.report(f"party.{ending}")[2]["values"]
    assert {key: figure["value"] for key, figure in values.items()} == forms.values("mira.yaml")


@pytest.mark.slow
def test_a_character_that_the_gm_removed_does_not_come_back(forms):
    forms.write("bruna.yaml", BRUNA)
    assert "Odo is not in bruna.yaml" in merged(forms, "town.pdf", "bruna.yaml")
    assert forms.read("bruna.yaml") == BRUNA
    type_into("town.pdf", damage=1)
    assert "has been typed into" in merged(forms, "town.pdf", "bruna.yaml")
    assert forms.read("bruna.yaml") == BRUNA


@pytest.mark.slow
def test_another_characters_file_is_overwritten_and_a_copy_is_kept(forms):
    forms.run("import", "mira.pdf", "-o", "odo.yaml", code=1)
    assert "odo.yaml held Odo, and is replaced" in merged(forms, "mira.pdf", "odo.yaml")
    assert (forms.report("odo.yaml")["name"], forms.read("odo.yaml.bak")) == ("Mira Voss", ODO)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "text"), [("new.yaml", ""), ("new.yaml", "to do"), ("new.csv", "Name,Str\n")])
def test_a_file_without_characters_is_overwritten(forms, name, text):
    merged(forms, "odo.pdf", forms.write(name, text))
    assert forms.report(name)["name"] == "Odo"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ODO + "gear: [Rope\n", "not valid YAML"),
        (ODO + "earned: lots\n", '"lots" is not a whole number'),
        (ODO + "damage: 3\n", "given twice"),
        ("armour: {Maille: remove}\n", "house rules, not a character"),
    ],
)
def test_a_file_with_a_mistake_is_left_alone(forms, text, cause):
    forms.write("odo.yaml", text)
    type_into("odo.pdf", damage=6)
    before = forms.files()
    assert cause in forms.run("import", "odo.pdf", "-o", "odo.yaml", "--force", code=1).stderr
    assert forms.files() == before


@pytest.mark.slow
def test_a_mistake_in_another_character_is_no_obstacle(forms):
    forms.write("odo.yaml", f"{ODO}---\n{BRUNA}earned: lots\n")
    type_into("odo.pdf", damage=6)
    merged(forms, "odo.pdf", "odo.yaml")
    assert forms.read("odo.yaml") == f"{ODO.replace('damage: 2', 'damage: 6')}---\n{BRUNA}earned: lots\n"


THINGS = ["Rope", "Map: north", "1,000 crowns", "#3 key", "Żubr's hide", "null", "Flint (wet, dull)", "- a dash", "7"]
NOTES = ["Hates eels.", "# Debts", "- owes 4 to the abbot", 'Says "aye"', "Born: at sea", "Left-handed"]
WEAPONS = ["Mace", "Dagger", "Falchion", "Crossbow"]
SKILLS = ["Melee", "Social", "Stealth", "Craft (ropes, nets)"]


def edit(character, random):
    """Makes one change of any kind to a character whose shorthands are spelled out."""
    kind = random.choice(["gear", "notes", "weapons", "weapon", "skills", "stats", "damage"])
    if kind in ("gear", "notes"):
        items = character["gear"] if kind == "gear" else character["notes"].splitlines()
        thing = {"name": random.choice(THINGS)} if kind == "gear" else random.choice(NOTES)
        if thing in items:
            items.remove(thing)
        else:
            items.insert(random.randint(0, len(items)), thing)
        character[kind] = items if kind == "gear" else "\n".join(items)
    elif kind == "weapons":
        name = random.choice(WEAPONS)
        others = [weapon for weapon in character["weapons"] if weapon["name"] != name]
        character["weapons"] = others if others != character["weapons"] else [*others, {"name": name}]
    elif kind == "weapon" and character["weapons"]:
        random.choice(character["weapons"])[random.choice(["attack", "damage"])] = random.randint(1, 3)
    elif kind == "skills":
        name = random.choice(SKILLS)
        if character["skills"].pop(name, None) is None or random.random() < 0.5:
            character["skills"][name] = random.randint(1, 4)
    elif kind == "stats":
        character["stats"][random.choice(["str", "ag"])] = random.randint(5, 9)
    else:
        character["damage"] = random.randint(1, 4)


def facts(character):
    """Each single thing that is true of a character, by a key."""
    found = {("damage",): character.get("damage")}
    found |= {("gear", item["name"]): item for item in character.get("gear", ())}
    found |= {("notes", line): line for line in character.get("notes", "").splitlines()}
    found |= {(key, name): value for key in ("stats", "skills") for name, value in character.get(key, {}).items()}
    for weapon in character.get("weapons", ()):
        found |= {("weapons", weapon["name"], key): value for key, value in weapon.items()}
    return found


def block_yaml(characters):
    """With a comment on every line that can have one."""
    yaml = YAML(typ="safe", pure=True)
    yaml.default_flow_style, yaml.default_style = False, '"'
    yaml.width = 1000
    yaml.dump(json.loads(json.dumps(characters), parse_int=str), Path("party.yaml"))
    lines = Path("party.yaml").read_text("utf-8").splitlines()
    return "".join(f"{line}  # comment {number}\n" for number, line in enumerate(lines))


LAYOUTS = {
    "documents.yaml": lambda characters: "---\n".join(map(as_yaml, characters)),
    "list.yaml": block_yaml,
    "list.json": as_json,
    "roster.csv": lambda rows: roster_file(rows, [Registry.bundled().default] * len(rows)),
}


@pytest.mark.slow
@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_edit_by_either_side_is_lost_without_a_warning(desk, layout):
    game = Registry.bundled().named("simple2d6")

    def as_written(data):
        problems = Problems()
        character = game.character_model.read({key: value for key, value in data.items() if value}, problems)
        assert not problems.errors
        return plain(character)

    for seed in range(40):
        random = Random(seed)
        was = {"name": "Odo", "stats": {"str": 7, "ag": 7}, "skills": {}, "weapons": [], "gear": [], "notes": ""}
        for _ in range(12):
            edit(was, random)
        players, gms = deepcopy(was), deepcopy(was) | {"gm-notes": "A spy"}
        for side in random.choices([players, gms], k=12):
            edit(side, random)
        neighbour = as_written(was | {"name": "Pim"})
        desk.write(layout, LAYOUTS[layout]([neighbour, as_written(gms), neighbour]))
        comments = re.findall(r"# comment \d+", desk.read(layout))

        loader = JobContext(SharedOptions(), Caller()).loader
        target = TargetFile(Path(layout), loader, Problems())
        result, conflicts = merge(was, players, spelled_out(target.characters[1].character))
        desk.write(layout, target.rewritten({1: plain(game.character_model.read(result, Problems()))}, []))
        saved = spelled_out(TargetFile(Path(layout), loader, Problems()).characters[1].character)

        before, theirs, ours, after = map(facts, (was, players, gms, saved))
        for key in {*before, *theirs, *ours}:
            if ours.get(key) != before.get(key) or theirs.get(key) == before.get(key):
                assert after.get(key) == ours.get(key), (seed, key)
            if theirs.get(key) not in (before.get(key), after.get(key)):
                told = [f"{it.key} {it.players}" for it in conflicts if it.key.startswith(key[0])]
                assert any(key[:2][-1] in words for words in told), (seed, key)
        assert saved["gm-notes"] == "A spy"
        assert sorted(re.findall(r"# comment \d+", desk.read(layout))) == sorted(comments), seed
        assert merge(was, players, saved)[0] == saved, seed
