"""Batches in each layout, the party's page and encounters."""

import json
import re

import pytest

from tests.pages import pages_of, squeezed

BRUNA = "Sergeant Bruna"


def rolled(desk, *arguments):
    desk.run("npcs", *arguments, "--seed", 7, "-o", "batch.json", "--force")
    return json.loads(desk.read("batch.json"))


@pytest.mark.slow
@pytest.mark.parametrize(("system", "paper"), [("simple2d6", "letter"), ("envious", "a4")])
def test_eight_blocks_fit_a_page(desk, system, paper):
    npcs = rolled(desk, "--count", 16, "--system", system, "--paper", paper, "-o", "blocks.pdf")
    pages = pages_of("blocks.pdf")
    assert len(pages) == 2
    assert not [fault for page in pages for fault in page.faults()]
    assert all(npc["name"] in pages[0].text for npc in npcs[:8])
    assert all(npc["name"] in pages[0].text + pages[1].text for npc in npcs)
    assert "Seed 7" in pages[0].text


def test_a_block_has_what_is_needed_to_run_it(desk):
    desk.run("npcs", "zed.yaml")
    (page,) = pages_of("output/zed-npcs.pdf")
    # Melee 3, with Ag 8 and Str 5; Lamellar 2 over Quilt 1, and a Heater's 2; out past twice Tuf 8.
    for told in ("Arming Sword finesse +3, power +2", "in melee 5, missiles 5, surprised 3", "Torch TN 5", "50 yd: 9"):
        assert squeezed(told) in squeezed(page.text)
    assert page.under(page.find("Armour"), 8) == ["5"]
    assert page.row(page.find("−1", after=page.find("Gear").top)).split() == [*(f"−{n}" for n in range(1, 9)), "out"]


def test_house_rules_lay_out_a_block_of_simple_2d6(desk):
    rows = "[{show: [total-armour, out-at]}, {show: gear, title: Pockets}, weapons, {text: Never kneels.}]"
    desk.write("ours.yaml", f"block: {rows}")
    desk.run("npcs", "zed.yaml", "--rules", "ours.yaml", "-o", "x.pdf")
    (page,) = pages_of("x.pdf")
    assert page.under(page.find("Armour"), 8) == ["5"]
    assert page.find("Armour").top < page.find("Pockets").top < page.find("Arming").top < page.find("kneels.").top
    assert squeezed("Arming Sword finesse +3, power +2") in squeezed(page.text)
    assert not {"Dodge", "Skills", "Lamellar"} & set(page.text.split())


def test_house_rules_lay_out_a_block_of_envious(desk):
    desk.write("ours.yaml", "system: envious\nblock: [{show: [health, defence]}, {show: skills, title: Talents}]")
    desk.write("ode.yaml", "system: envious\nname: Ode\nhealth: 12†\ndefence: 4\nskills: {Bluff: 2}\nperks: [Lucky]")
    desk.run("npcs", "ode.yaml", "--rules", "ours.yaml", "-o", "x.pdf")
    (page,) = pages_of("x.pdf")
    assert page.under(page.find("Defence"), 8) == ["4"]
    assert all(squeezed(told) in squeezed(page.text) for told in ("12†", "Talents Bluff 2", "† Our own number"))
    assert not {"Turn", "Lucky", "Damage"} & set(page.text.split())


@pytest.mark.parametrize(("system", "who"), [("simple2d6", "zed.yaml"), ("envious", "mira.yaml")])
def test_the_listed_layout_of_a_block_prints_the_same_block(desk, system, who):
    desk.write("ours.yaml", desk.run("list", "block", "--yaml", "--system", system).stdout)
    desk.run("npcs", who, "-o", "usual.pdf")
    desk.run("npcs", who, "--rules", "ours.yaml", "-o", "ours.pdf")
    usual, ours = (
        [word.text for word in pages_of(name)[0].words if word.top < 250] for name in ("usual.pdf", "ours.pdf")
    )
    assert ours == usual and "Skills" in ours


def test_a_grid_in_a_block_has_both_sets_of_scores(desk):
    desk.write("ours.yaml", "system: envious\nblock: [{show: [attributes, skills], style: grid}]")
    desk.run("npcs", "mira.yaml", "--rules", "ours.yaml", "-o", "x.pdf")
    (page,) = pages_of("x.pdf")
    assert all(squeezed(told) in squeezed(page.text) for told in ("Dexterity 4", "Acrobatics 3"))


def test_a_block_that_names_nothing_known_is_an_error(desk):
    desk.write("ours.yaml", "block: [wepons]")
    said = desk.run("npcs", "zed.yaml", "--rules", "ours.yaml", code=1).stderr
    assert "ours.yaml:1" in said and '"weapons"' in said


@pytest.mark.slow
def test_an_overfull_block_goes_on_and_loses_nothing(desk):
    words = [f"word{n}" for n in range(2500)]
    desk.change("zed.yaml", "Owes the", " ".join(words))
    desk.run("npcs", "zed.yaml", "2:wolf", "--paper", "a5", "-o", "x.pdf")
    pages = pages_of("x.pdf")
    assert re.findall(r"word\d+", " ".join(page.text for page in pages)) == words
    assert "Zed, continued" in pages[1].text
    assert not [fault for page in pages for fault in page.faults()]


@pytest.mark.slow
@pytest.mark.parametrize(("layout", "margin", "count"), [("cards", 5, 1), ("roster", 10, 1), ("sheets", 10, 4)])
def test_the_other_layouts_have_everyone(desk, layout, margin, count):
    npcs = rolled(desk, "2:bandit", "roster.csv", "--layout", layout, "-o", "x.pdf")
    pages = pages_of("x.pdf")
    assert len(pages) == count
    assert all(npc["name"] in " ".join(page.text for page in pages) for npc in npcs)
    assert not [fault for page in pages for fault in page.faults(margin)]


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["yaml", "json", "csv"])
@pytest.mark.parametrize(
    "who",
    [
        ["2:druid:veteran", "thief:master", "spider", "zed-week-6.yaml", "--rules", "house-rules.yaml"],
        ["2:tinker:master", "weather-witch", "mira.yaml"],
    ],
    ids=["simple2d6", "envious"],
)
def test_a_saved_batch_reads_back_the_same(desk, who, ending):
    first = rolled(desk, *who, "-o", f"kept/npcs.{ending}")
    again = rolled(desk, f"kept/npcs.{ending}")
    for npc in (*first, *again):
        # A roster's heads spell the attributes the rules' way.
        npc |= {"warnings": [], "attributes": {key.lower(): n for key, n in npc.get("attributes", {}).items()}}
    assert again == first


def test_a_group_can_add_archetypes_and_replace_the_words(desk):
    rules = """
rolling: {first-names: [Ann], last-names: [Lee], looks: Tall, manners: Shy, wants: Tea}
archetypes:
  Ferryman: {stats: [str], skills: {Athletics: 5, Melee: 2}, kits: [{weapons: Mace, gear: [Pole]}]}
"""
    npcs = rolled(desk, "2:ferrymen", "--rules", desk.write("ours.yaml", rules))
    assert [npc["name"] for npc in npcs] == ["Ann Lee", "Ann Lee 2"]
    assert npcs[0]["concept"] == {"appearance": "Tall", "stranger": "Shy", "want": "Tea"}
    assert npcs[0]["weapons"] == ["Mace"]


@pytest.mark.parametrize(
    ("who", "told"),
    [
        ("3:bandti", 'Did you mean "Bandit"'),
        ("bandit:6", '"6:bandit"'),
        ("guard:vetran", "veteran"),
        ("10001:guard", "10,000"),
    ],
)
def test_a_slip_in_who_is_named(desk, who, told):
    assert told in " ".join(desk.run("npcs", who, code=2).output.split())


def test_ctrl_c_leaves_no_file(desk, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    before = desk.files()
    monkeypatch.setattr("pathlib.Path.replace", interrupt)
    desk.run("npcs", "3:bandit", "-o", "x.yaml", "-o", "x.csv", code=130)
    assert desk.files() == before


def test_the_party_stands_side_by_side(desk):
    desk.write("zed.yaml", desk.read("zed.yaml") + "gm-notes: A spy.\n")
    desk.run("party", "zed.yaml", "roster.csv")
    (page,) = pages_of("output/party.pdf")
    # Perception 6, 7 and 8; Zed has Resistance (cold), Odo is Hardy and Bruna has Tuf 9.
    assert page.row(page.find("Notice")) == "Notice (Perception) +0 +0 +0"
    assert page.row(page.find("Strength")) == "Strength 5 (−1) 9 (+1) 11 (+3)"
    assert "Zed: A spy." in page.text
    assert not page.faults()


@pytest.mark.parametrize("theme", ["classic", "large-print"])
@pytest.mark.parametrize(
    "person",
    [
        "stats: 7, 7, 7, 7, 7, 7, 7\nconcept: {look: One ear, manner: Wipes a mug, want: His daughter}",
        "system: envious\nlook: One ear\nmanner: Wipes a mug\nwant: His daughter",
    ],
    ids=["simple2d6", "envious"],
)
def test_a_roster_has_all_of_an_npcs_words(desk, person, theme):
    notes = " ".join(f"word{number}" for number in range(400))
    desk.write("gorm.yaml", f"name: Gorm\n{person}\nnotes: {notes}\ngm-notes: Pays the cult")
    desk.run("npcs", "gorm.yaml", "--layout", "roster", "--theme", theme, "-o", "x.pdf")
    pages = pages_of("x.pdf")
    text = " ".join(page.text for page in pages)
    assert all(words in text for words in ("One ear", "Wipes a mug", "His daughter", "Pays the cult"))
    assert re.findall(r"word\d+", text) == notes.split()
    assert not [fault for page in pages for fault in page.faults()]


@pytest.mark.slow
def test_an_envious_block_has_a_box_for_each_point_of_health(desk):
    desk.write("giants.yaml", "system: envious\nname: Giant\nhealth: 120\n---\nsystem: envious\nname: God\nhealth: 900")
    desk.run("npcs", "giants.yaml", "-o", "x.pdf")
    (page,) = pages_of("x.pdf")
    assert " ".join(map(str, range(5, 121, 5))) in page.text and "125" not in page.text
    assert "Health Defence Movement Damage 1 1 1 0 900" in page.text


def test_card_options_without_cards_are_a_warning(desk):
    assert "Ask for the layout cards." in desk.run("npcs", "thug", "--size", "tarot", "-o", "x.html").stderr
