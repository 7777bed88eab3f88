import json
import re
import shutil
import zlib
from pathlib import Path

import pikepdf
import pytest
from PIL import Image
from ruamel.yaml import YAML

from generator.files.reading import MOST_BYTES
from tests.conftest import Desk
from tests.forms import fields_of, row_of, type_into

SHEETS = {
    "zed": ["zed.yaml"],
    "mira": ["mira.yaml"],
    "simple2d6": ["--blank"],
    "envious": ["--blank", "--system", "envious"],
}
STATS = {f"stat_{stat}": 7 for stat in ("str", "tuf", "ag", "per", "int", "lks", "ptn")}


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("printed")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(Path(__file__).parents[1] / "samples")
        for name, words in SHEETS.items():
            Desk(folder).run("sheet", *words, "--fillable", "-o", folder / f"{name}.pdf")
    return folder


@pytest.fixture
def forms(desk, printed):
    shutil.copytree(printed, desk.folder, dirs_exist_ok=True)
    return desk


def imported(desk, pdf, *flags):
    """The character, and what was said."""
    result = desk.run("import", pdf, "-o", "back.yaml", "--force", *flags)
    return YAML(typ="safe").load(desk.read("back.yaml")), result.stderr


def attachments(path):
    with pikepdf.open(path) as pdf:
        return {name: file.get_file().read_bytes().decode() for name, file in pdf.attachments.items()}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["zed.yaml", "mira.yaml", "zed-week-6.yaml"])
@pytest.mark.parametrize("flags", [[], ["--fillable"]])
def test_a_sheet_gives_its_character_back(desk, name, flags):
    desk.run("sheet", name, *flags, "-o", "out/sheet.pdf")
    _, said = imported(desk, "out/sheet.pdf")
    assert "no changes" in said
    assert desk.values("back.yaml") == desk.values(name)
    desk.run("sheet", name, "-o", "first.html")
    desk.run("sheet", "back.yaml", "-o", "second.html")
    assert desk.read("second.html") == desk.read("first.html")


@pytest.mark.slow
def test_the_attachment_has_no_comments_and_nothing_of_the_gms(desk):
    secret = "gm-notes: A spy\nadjustments: [{name: Curse, secret: true, text: Dies at dawn, stats: {str: -1}}]\n"
    desk.write("zed.yaml", desk.read("zed.yaml") + secret)
    desk.run("sheet", "zed.yaml", "--fillable", "-o", "zed.pdf")
    ((name, text),) = attachments("zed.pdf").items()
    assert name == "character.yaml"
    assert "Curse" in text
    assert not any(words in text for words in ("spy", "dawn", "secret: true", "before race"))

    type_into("zed.pdf", name="Zed the Bold", damage=3)
    desk.run("import", "zed.pdf", "-o", "zed.yaml", code=1)
    desk.run("import", "zed.pdf", "-o", "zed.yaml", "--force")
    assert all(words in desk.read("zed.yaml") for words in ("A spy", "Dies at dawn", "damage: 3", "the Bold"))


@pytest.mark.slow
def test_a_batch_attaches_one_json_file(desk):
    desk.run("npcs", "--count", 14, "--seed", 3, "--layout", "sheets", "-o", "all.pdf", "-o", "all.yaml")
    ((name, text),) = attachments("all.pdf").items()
    assert (name, len(json.loads(text))) == ("characters.json", 14)
    desk.write("back.yaml", desk.run("import", "all.pdf").stdout)
    assert desk.report("back.yaml") == desk.report("all.yaml")


@pytest.mark.slow
def test_a_players_changes_are_applied_and_listed(forms):
    melee, stealth = (row_of("zed.pdf", "skills", name) for name in ("Melee", "Stealth"))
    typed = {f"{melee}_level": 4, f"{stealth}_level": "", "earned": 1, "stat_ag": 9, "finesse": "+9", "mod_ag": "+3"}
    type_into("zed.pdf", **typed, gear_3_item="Żółta świeca", gear_5_item="Rope, 50 ft", damage_1_tick=True)
    type_into("zed.pdf", damage_4_tick=True, drain_2_tick=False, notes=lambda old: f"{old}\rMet the duke.")
    zed, said = imported(forms, "zed.pdf")
    # Grace gives the ninth point of Agility.
    assert (zed["stats"]["ag"], forms.values("back.yaml")["stat.ag"]) == (8, 9)
    assert (zed["skills"]["Melee"], "Stealth" in zed["skills"], zed["earned"]) == (4, False, 1)
    assert zed["gear"] == ["Lock picks", "Forged letter of passage", "Żółta świeca", "Rope, 50 ft"]
    assert (zed["damage"], zed["drain"]) == (4, 1)
    assert zed["notes"] == "Owes the **Tanners' Guild** 40 crowns.\nMet the duke."
    applied, ignored = said.split("Ignored")
    for change in ("stats.ag: 7 → 8", "skills.Melee: 3 → 4", "gear: dropped Three candles", "damage: 0 → 4"):
        assert change in applied
    assert ignored.splitlines()[1:] == ["  Agility modifier: +0 → +3", "  Finesse: +3 → +9"]
    assert forms.values("back.yaml")["melee.finesse"] == 4 + 1


@pytest.mark.slow
def test_weapons_armour_spells_traits_and_languages(forms):
    type_into("zed.pdf", weapons_2_name="dagger x2", weapons_4_name="Light Crossbow", armour_1_name="Buckler")
    type_into("zed.pdf", armour_2_name="chain mail", spells_2_name="", spells_5_name="Tend Wounds")
    type_into("zed.pdf", traits=lambda old: old.replace("Resistance (cold): +2 to resist cold.", "Resistance: fire"))
    type_into("zed.pdf", languages="Common: native, reads basic; Elvish")
    zed, said = imported(forms, "zed.pdf")
    assert sorted(zed["weapons"]) == ["Arming Sword", "Light Crossbow", "dagger", "dagger"]
    assert (zed["shield"], zed["armour"]) == (["Buckler"], ["chain mail", "Quilt"])
    assert zed["spells"] == ["Torch", "Defend", "Tend Wounds"]
    assert zed["traits"] == ["Grace", "Resistance (fire)"]
    assert zed["languages"] == {"Common": {"speaks": "native", "reads": "basic"}, "Elvish": {}}
    assert "warning" not in said


@pytest.mark.slow
def test_what_the_rules_do_not_know_is_kept_in_the_notes(forms):
    type_into("zed.pdf", spells_4_name="Frost Nip", spells_4_tn=9, spells_4_effect="Ices a puddle", spells_6_tn=7)
    type_into("zed.pdf", weapons_1_name="Long blade", stat_str="", skills_15_name="Juggling", skills_15_level=2)
    type_into("zed.pdf", traits=lambda old: f"{old}\rMarked: by the Tanners")
    zed, said = imported(forms, "zed.pdf")
    assert 'Weapons, row 1: no weapon "Long blade".' in said
    assert "Ignored" not in said
    for words in (
        "Weapons: Long blade",
        "Juggling; Level 2",
        "Marked: by the",
        "Nip; TN 9; Effect Ices a puddle",
        "TN 7",
    ):
        assert words in zed["notes"]
    assert forms.values("back.yaml") == forms.values("zed.yaml")
    forms.run("import", "zed.pdf", "--strict", code=1)


@pytest.mark.slow
def test_slips_and_remarks_cost_nothing(forms):
    law = row_of("zed.pdf", "skills", "Knowledge (law)")
    type_into("zed.pdf", **{f"{law}_name": "Knowlege (law)"}, armour_2_name="Lamelar", spells_1_name="Torch (green)")
    type_into("zed.pdf", weapons_1_name="Arming Sword (notched)", weapons_4_name="2 daggers", wounds="none")
    type_into("zed.pdf", damage="3/17", languages="Common and Elvish (basic), reads basic")
    type_into("zed.pdf", traits=lambda old: f"{old}\rGood Hearing: only the left ear")
    zed, said = imported(forms, "zed.pdf")
    assert '"Lamelar" is read as "Lamellar"' in said
    assert (zed["armour"], zed["skills"]["Knowledge (law)"], zed["damage"]) == (["Lamellar", "Quilt"], 4, 3)
    assert zed["weapons"][0] == {"name": "Arming Sword (notched)", "base": "Arming Sword"}
    assert zed["weapons"][2:] == ["Dagger", "Dagger"]
    assert zed["languages"] == {"Common": {}, "Elvish": {"speaks": "basic", "reads": "basic"}}
    assert (zed["traits"][-1], "only the left ear" in zed["notes"]) == ("Good Hearing", True)
    assert forms.values("back.yaml")["spell.torch-green.tn"] == 5


@pytest.mark.slow
@pytest.mark.parametrize(("name", "key"), [("call crushr", "call-crusher"), ("Wally", "wally")])
def test_a_renamed_envious_spell_keeps_its_practice(forms, name, key):
    type_into("mira.pdf", spells_2_name=name, spells_1_term_3="2 min", spells_4_term_3="a while")
    mira, said = imported(forms, "mira.pdf")
    assert (forms.values("back.yaml")[f"spell.{key}.cv"], mira["spells"][1]["attempts"]) == (22, 5)
    assert (mira["spells"][0], mira["spells"][3]["time"]) == ({"name": "Take off", "time": "2 min"}, "20 s")
    assert "warning: Spells, row 4: " in said


@pytest.mark.slow
def test_other_house_rules_of_the_same_name_are_a_warning(desk):
    desk.change("zed.yaml", "Arming Sword,", "Boar Spear,")
    desk.run("sheet", "zed.yaml", "--rules", "house-rules.yaml", "-o", "zed.pdf")
    desk.write("house-rules.yaml", "armour: {Maille: remove}")
    assert 'Zed cannot be worked out here: no weapon "Boar Spear"' in imported(desk, "zed.pdf")[1]


@pytest.mark.slow
def test_a_number_that_is_none_is_an_error(forms):
    type_into("zed.pdf", stat_str="lots")
    said = forms.run("import", "zed.pdf", "-o", "back.yaml", code=1).stderr
    assert 'zed.pdf: error: Strength: "lots" is not a whole number.' in said
    assert not Path("back.yaml").exists()


@pytest.mark.slow
def test_an_own_weapon_keeps_its_numbers_in_another_row(desk):
    own = "{name: Thorn, base: Dagger, attack: 2}"
    desk.change("zed.yaml", "Arming Sword, Light Crossbow]", f"{own}, Mace]\noverrides: {{stat.str: 5}}")
    desk.run("sheet", "zed.yaml", "--fillable", "-o", "zed.pdf")
    type_into("zed.pdf", weapons_1_name="Mace", weapons_2_name="Thorn", stat_str=6)
    _, said = imported(desk, "zed.pdf")
    assert desk.values("back.yaml") == desk.values("zed.yaml")
    assert "Strength: this cannot be 6" in said


@pytest.mark.slow
def test_changes_on_the_continuation_and_to_a_second_character(desk):
    gear = [f"Thing {number}" for number in range(40)]
    desk.change("zed.yaml", "Lock picks, Forged letter of passage, Three candles", ", ".join(gear))
    desk.run("sheet", "mira.yaml", "zed.yaml", "--blank", "--fillable", "-o", "all.pdf")
    type_into("all.pdf", 2, more_gear_1_item="Lamp")
    mira, zed = YAML(typ="safe").load_all(desk.run("import", "all.pdf").stdout)
    assert mira["inventory"] == ["Knife", "Kite", "Bag of flour"]
    assert len(zed["gear"]) == 40
    assert set(zed["gear"]) - set(gear) == {"Lamp"}


@pytest.mark.slow
def test_a_blank_sheet_filled_in_by_hand(forms):
    assert "nothing has been typed" in forms.run("import", "simple2d6.pdf", code=1).stderr
    type_into("simple2d6.pdf", name="Odo", stat_str=9)
    assert "no value for tuf, ag" in forms.run("import", "simple2d6.pdf", code=1).stderr
    melee, craft = (row_of("simple2d6.pdf", "skills", name) for name in ("Melee", "Craft:"))
    type_into("simple2d6.pdf", **STATS, traits="Grace", who="A smith", weapons_2_name="Mace", more_notes="Hums.")
    type_into("simple2d6.pdf", **{f"{melee}_level": 3, f"{craft}_name": "Craft: smith", f"{craft}_level": 2})
    type_into("simple2d6.pdf", armour_1_name="Maille over Quilt", gear_1_item="Tongs")
    odo, _ = imported(forms, "simple2d6.pdf")
    values = forms.values("back.yaml")
    assert (odo["name"], odo["stats"]["ag"], values["stat.ag"], odo["notes"]) == ("Odo", 6, 7, "Hums.")
    assert (values["skill.melee"], values["skill.craft-smith"], values["weapon.mace.attack"]) == (3, 2, 3)
    assert (odo["armour"], odo["gear"]) == (["Maille", "Quilt"], ["Tongs"])


@pytest.mark.slow
def test_an_envious_sheet(forms):
    stealth, air = row_of("mira.pdf", "skills", "Stealth"), row_of("mira.pdf", "statuses", "Air")
    ember = row_of("mira.pdf", "spells", "Ember Path")
    type_into("mira.pdf", **{f"{stealth}_pips_3": True, f"{air}_score": 4, f"{stealth}_cv_2": 12}, attribute_1_score=2)
    type_into("mira.pdf", xp=90, damage="3", inventory_2_item="", inventory_4_item="Rope", specialties_4_name="Knots")
    type_into("mira.pdf", spells_2_tally_6=True, spells_2_success=True, perks=lambda old: f"{old}\nLucky")
    type_into("mira.pdf", **{f"{ember}_term_1": "touch", f"{ember}_repeat_1": True})
    mira, said = imported(forms, "mira.pdf")
    values = forms.values("back.yaml")
    assert (values["attribute.strength"], values["status.air"], values["check.dexterity.stealth"]) == (2, 4, 4 + 3)
    assert (mira["xp"], mira["damage"], mira["perks"]) == (90, "3", ["Double-jointed", "Lucky"])
    assert (mira["inventory"], values["specialty.knots"]) == (["Knife", "Bag of flour", "Rope"], 3)
    assert mira["spells"][1] == {"name": "Call Crusher", "repeat": 2, "attempts": 6, "successes": 1}
    assert {"distance": "touch", "time": "20 s", "willing": 1, "repeat": 1}.items() <= mira["spells"][3].items()
    assert said.splitlines()[-1].endswith("Dexterity: 6 → 12")


@pytest.mark.slow
def test_a_blank_envious_sheet_with_a_spell_and_a_modification_of_ones_own(forms):
    magic, technology = (row_of("envious.pdf", "skills", name) for name in ("Magic", "Technology"))
    fire, cold = (row_of("envious.pdf", "statuses", name) for name in ("Fire", "Cold"))
    scores = {f"{magic}_score": 3, f"{technology}_pips_2": True, f"{fire}_score": 3, f"{cold}_score": 2}
    type_into("envious.pdf", **scores, name="Pim", spells_2_name="take off", spells_2_term_1="self")
    for row, words in (
        ("spells_1", ("Ember Path", "Fire", "7 m", "1 willing", "20 s")),
        ("modifications_1", ("Frost Knife", "Cold", "hand-held", "1 being", "3 uses")),
    ):
        keys = (f"{row}_{key}" for key in ("name", "status", "term_1", "term_2", "term_3"))
        type_into("envious.pdf", **dict(zip(keys, words, strict=True)))
    pim, _ = imported(forms, "envious.pdf")
    values = forms.values("back.yaml")
    # As the sample's comment has them for the same scores.
    assert (values["spell.ember-path.cv"], values["modification.frost-knife.cv"]) == (18, 18)
    assert pim["spells"][1] == "take off"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["zed", "mira"])
@pytest.mark.parametrize("dropped", ["attachment", "defaults"])
def test_a_viewer_that_drops_parts_of_the_file(forms, name, dropped):
    with pikepdf.open(f"{name}.pdf") as pdf:
        if dropped == "attachment":
            del pdf.attachments["character.yaml"]
        for field in pdf.Root.AcroForm.Fields if dropped == "defaults" else ():
            del field["/DV"]
        pdf.save("saved.pdf")
    _, said = imported(forms, "saved.pdf")
    assert ("attachment has been removed" in said) == (dropped == "attachment")
    assert forms.values("back.yaml") == forms.values(f"{name}.yaml")


@pytest.mark.slow
def test_files_that_it_names_are_found_again_or_missed(desk):
    Image.new("RGB", (40, 50), "red").save("face.png")
    desk.write("party/zed.yaml", desk.read("zed.yaml") + "portrait: ../face.png\n")
    desk.run("sheet", "party/zed.yaml", "--rules", "house-rules.yaml", "-o", "zed.pdf")
    desk.run("import", "zed.pdf", "-o", "a/b/zed.yaml", "--strict")
    assert desk.values("a/b/zed.yaml") == desk.values("zed.yaml", "--rules", "house-rules.yaml")

    rules = desk.read("house-rules.yaml")
    for name in ("face.png", "house-rules.yaml"):
        Path(name).unlink()
    zed, said = imported(desk, "zed.pdf")
    assert "warning: cannot find the portrait" in said and "warning: cannot find the house rules" in said
    assert "portrait" not in zed
    assert "error" in desk.run("validate", "back.yaml", code=1).output
    desk.write("house-rules.yaml", rules)
    assert desk.values("back.yaml") == desk.values("zed.yaml", "--rules", "house-rules.yaml")


def foreign(path):
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        pdf.attachments["invoice.xml"] = b"<invoice/>"
        pdf.save(path)


def encrypted(path):
    with pikepdf.open("zed.pdf") as pdf:
        pdf.save(path, encryption=pikepdf.Encryption(user="a", owner="b"))


def attaching(data, **keys):
    def make(path):
        with pikepdf.open("zed.pdf") as pdf:
            if keys:
                pdf.attachments["character.yaml"].get_file().obj.write(data, **keys)
            else:
                pdf.attachments["character.yaml"] = data
            pdf.save(path, stream_decode_level=pikepdf.StreamDecodeLevel.none)

    return make


PACKED = {"filter": pikepdf.Name.FlateDecode}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (foreign, "holds no character"),
        (encrypted, "is encrypted"),
        (lambda path: path.write_bytes(Path("zed.pdf").read_bytes()[:9000]), "is damaged"),
        (lambda path: path.write_text("name: Zed"), "is not a PDF"),
        (attaching(b"not packed at all", **PACKED), "is damaged"),
        (attaching(zlib.compress(b"name: Zed\n" * 500)[:20], **PACKED), "is damaged"),
        (lambda path: attaching(zlib.compress(bytes(2 * MOST_BYTES), 1), **PACKED)(path), "is damaged"),
        (attaching(b"format: 2\nname: Zed"), "this is format 2"),
        (attaching(b"- 3"), "expected"),
    ],
)
def test_other_pdfs_get_a_clear_error(forms, make, cause):
    make(Path("other.pdf"))
    said = forms.run("import", "other.pdf", "-o", "back.yaml", code=1).stderr
    assert cause in said.splitlines()[0]
    assert not Path("back.yaml").exists()


@pytest.mark.slow
def test_every_sheet_in_a_pack_imports(desk):
    orders = "[{screen: {players: true}}, sheets, {sheets: {fillable: true}}]"
    desk.write("night.yaml", f"party: [zed.yaml]\nrules: house-rules.yaml\nprint: {orders}")
    desk.run("pack", "night.yaml", "-o", "night")
    type_into("night/fillable-sheets.pdf", damage=5)
    for name, damage in (("players", 0), ("fillable-sheets", 5)):
        zed, _ = imported(desk, f"night/{name}.pdf")
        assert (zed["name"], zed["damage"], zed["rules"]) == ("Zed", damage, ["house-rules.yaml"])


@pytest.mark.slow
@pytest.mark.parametrize(("game", "sheet"), [("Simple 2d6", "zed"), ("Envious", "mira")])
def test_the_fields_have_the_names_that_the_manual_promises(forms, game, sheet):
    manual = (Path(__file__).parents[2] / "docs" / "reference" / "programs.md").read_text("utf-8")
    section = manual.split(f"### {game} fields\n")[1].split("###")[0]
    names = re.findall(r"`(\w+)`", section)
    assert len(names) > 20
    assert {"c1_" + re.sub("[NM]", "1", name) for name in names} <= fields_of(f"{sheet}.pdf").keys()


@pytest.mark.slow
def test_a_batch_longer_than_one_document_may_be_reads_back(desk):
    notes = "Seen at the ford. " * 5000
    people = [
        {"name": f"Odo {n}", "stats": {key.removeprefix("stat_"): 7 for key in STATS}, "notes": notes}
        for n in range(12)
    ]
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        pdf.attachments["characters.json"] = json.dumps(people).encode()
        pdf.save("many.pdf")
    desk.run("import", "many.pdf", "-o", "many.yaml")
    assert desk.read("many.yaml").count("ford") == 12 * 5000
