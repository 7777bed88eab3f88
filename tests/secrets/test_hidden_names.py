"""Items whose whole name is hidden, and how the GM's pages say what hidden words belong to."""

import pytest

from tests.books.helpers import words_in

ANN = "name: Ann\nstats: [9, 8, 7, 7, 6, 5, 10]\n"
CASES = [
    (ANN + "adjustments: [{name: NAME, stats: {ag: -2}, text: Moonstruck.}]", "Curse"),
    (ANN + "armour: NAME", "Quilt"),
    (ANN + "weapons: [Mace, {name: NAME, damage: 3, text: Moonstruck.}]", "Nightfang"),
    (ANN + "weapons: [{name: NAME, base: Mace, attack: 1}]", "Nightfang"),
    ("system: envious\nname: Ann\nadjustments: [{name: NAME, attributes: {Wits: 1}, text: Moonstruck.}]", "Curse"),
    ("system: srd5\nname: Ann\nclass: Fighter\nabilities: [15, 14, 13, 12, 10, 8]\narmour: NAME", "Chain Mail"),
]


def numbers(desk, *options):
    return sorted(desk.values("ann.yaml", *options).values())


def page(desk, *command):
    desk.run(*command, "-o", "x.html")
    return words_in(desk.read("x.html").partition("<body")[2])


@pytest.mark.parametrize(("text", "name"), CASES)
def test_the_numbers_count_and_only_the_gm_reads_the_name(desk, text, name):
    desk.write("ann.yaml", text.replace("NAME", name))
    in_the_open = numbers(desk)
    desk.write("ann.yaml", text.replace("NAME", f'"[GM: {name}]"'))
    assert numbers(desk) == numbers(desk, "--gm") == in_the_open
    for players in (page(desk, "sheet", "ann.yaml", "--explain"), desk.run("show", "ann.yaml", "--explain").stdout):
        assert name not in players and "Moonstruck" not in players
    gms = page(desk, "sheet", "ann.yaml", "--gm")
    assert f"Secret: Really {name}" in gms and ("Moonstruck" in gms) == ("Moonstruck" in text)


def test_a_creature_keeps_such_numbers_too(desk):
    rat = 'Rat: {stats: [7, 7, 7, 7, 7, 7, 7], armour: "[GM: Quilt]"}'
    desk.write("dicepress.yaml", "rules: ours.yaml")
    desk.write("ours.yaml", f"creatures:\n  {rat}")
    assert "Really Quilt" in page(desk, "npcs", "rat")
    for_players = desk.run("list", "creatures", "--yaml").stdout.partition("Rat:")[2]
    assert "Quilt" not in for_players and "{name: Secret, " in for_players
    desk.write("ann.yaml", ANN + "companions: [Rat]")
    assert "Quilt" not in page(desk, "sheet", "ann.yaml")


def test_a_line_that_is_commented_out_or_has_no_numbers_is_left_out(desk):
    desk.write("ann.yaml", ANN)
    bare = numbers(desk)
    gear = '["%% a flea %%", {name: "[GM: Tick]", text: It itches.}]'
    desk.write("ann.yaml", ANN + f'armour: ["%% Quilt %%"]\ngear: {gear}')
    assert numbers(desk) == bare and "Secret" not in page(desk, "sheet", "ann.yaml")
    assert "Gear: Tick: It itches." in page(desk, "party", "ann.yaml")


def test_a_name_that_can_have_no_cover_gets_a_warning(desk):
    desk.write("ann.yaml", ANN + 'skills: {"[GM: Stealth]": 2}')
    assert "its numbers are left out" in desk.run("validate", "ann.yaml").stderr


def test_the_partys_page_says_what_hidden_words_belong_to(desk):
    more = "money: 5 crowns %% forged %%\nskills: {Knowledge (herbs %% poisons %%): 1}"
    desk.write("ann.yaml", ANN.replace("Ann", "Ann %% the heir %%") + more)
    party = page(desk, "party", "ann.yaml")
    assert all(note in party for note in ("Name: the heir", "Money: forged", "Knowledge (herbs): poisons"))
