import pytest

from tests.pages import pages_of, squeezed

PAPERS = ["a4", "letter"]


def printed(desk, *arguments):
    assert "laying out" not in desk.run("sheet", *arguments, "-o", "x.pdf").stderr
    pages = pages_of("x.pdf")
    assert [page.faults() for page in pages] == [[]] * len(pages)
    return pages


def pips(page, word, until):
    """Whether each circle level with a word is filled, from it rightwards."""
    level = [c for c in page.curves if abs(c["bottom"] * 25.4 / 72 - word.bottom) < 1 and len(c["pts"]) > 3]
    circles = {round(c["x0"]): c["fill"] for c in level if word.left < c["x0"] * 25.4 / 72 < until}
    return [filled for _, filled in sorted(circles.items())]


@pytest.mark.slow
@pytest.mark.parametrize("paper", PAPERS)
def test_miras_sheet(desk, paper):
    front, back = printed(desk, "mira.yaml", "--paper", paper)
    assert front.row(front.find("Stealth"), until=137) == "Stealth 2 3 6 4 5 4 5"
    assert pips(front, front.find("Stealth"), until=60) == [True] * 2 + [False] * 4
    assert front.under(front.find("Dexterity", after=47), 17) == ["4", "6"]
    assert front.row(front.find("Summon")) == "Summon 3 Insight"
    assert front.under(front.find("12+"), 5) == ["100"]
    assert "14" in front.text and "Double-jointed" in front.text and "Bag of flour" in front.text

    assert back.row(back.find("Call"), until=125) == "Call Crusher 3 Earth 2 1 m 5 1 willing 5 10 s 5"
    assert pips(back, back.find("Call"), until=145) == [True] * 2 + [False] * 4
    assert back.row(back.find("Frost"), until=125) == "Frost Knife 2 Cold 2 hand-held 5 1 being 4 3 uses 5"
    for words in (
        "CV 21 78%",
        "CV 22 85%",
        "22 needed",
        "CV 16 − Dexterity",
        "15% if the target has 2",
    ):
        assert squeezed(words) in squeezed(back.text)
    assert "own table" not in back.text
    assert back.under(back.find("31+"), 5) == ["100"]
    assert back.text.count("a success") > 10


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "count"), [("a4", 2), ("letter", 2), ("a5", 4), ("half-letter", 4)])
def test_the_blank_sheet_has_the_ladders(desk, paper, count):
    text = squeezed(" ".join(page.text for page in printed(desk, "--blank", "--system", "envious", "--paper", paper)))
    assert f"of{count}" in text
    assert squeezed("Time up to 1 s 10 s 30 s 1 min 1.5 min 2 min 2.5 min 3 min") in text
    assert squeezed("Size palm hand-held two hands chest full body 2 people") in text


def test_one_without_magic_or_technology_takes_one_page(desk):
    letter = "Letter of introduction from the Duke of Upper Slaughter"
    (page,) = printed(
        desk, desk.write("bo.yaml", "system: envious\nname: Bo\nskills: {Brawl: 3}\n" + f"gear: {letter}")
    )
    assert squeezed(letter) in squeezed(page.text)
    assert page.row(page.find("Brawl"), until=137) == "Brawl 3 4 4 4 4 4 4"


@pytest.mark.slow
def test_all_the_games_spells_fit_and_a_barred_one_shows_no_odds(desk):
    names = [line.split("  ")[1] for line in desk.run("list", "spells", "--system", "envious").stdout.splitlines()]
    spells = ", ".join(filter(None, names))
    statuses = "Earth 1, Persuade 1, Air 1, Summon 1, Joy 1, Acid 1, Water 1, Fire 1"
    desk.write("bo.yaml", f"system: envious\nname: Bo\nskills: Magic 3\nstatuses: {statuses}\nspells: [{spells}]")
    _, back = printed(desk, "bo.yaml", "--paper", "letter")
    top, bottom = back.find("Lightning").top - 2, back.find("Wonderful").top - 2
    row = " ".join(word.text for word in back.words if top < word.top < bottom)
    assert "Cannot attempt" in row and "Electric is 0" in row
    assert "%" not in row and "CV" not in row
    assert squeezed("Metal under 5 cm, 4 min: CV 11, 3%.") in squeezed(back.text)


@pytest.mark.slow
@pytest.mark.parametrize("paper", PAPERS)
def test_nothing_is_lost_from_an_overfull_sheet(desk, paper):
    def many(stem, count):
        return [f"{stem}{number}x" for number in range(count)]

    words = [*many("Spell", 25), *many("Mod", 9), *many("Item", 40), *many("Knack", 9), *many("word", 150)]
    spells = [f"{{name: {name}, status: Air, distance: 1, time: 1}}" for name in many("Spell", 25)]
    spells[0] = spells[0].replace("}", f", text: {' '.join(many('word', 150))}}}")
    modifications = [f"{{name: {name}, base: Smoke Pebble}}" for name in many("Mod", 9)]
    lines = {
        "spells": spells,
        "modifications": modifications,
        "inventory": many("Item", 40),
        "specialties": many("Knack", 9),
    }
    text = "system: envious\nname: Bo\nexperienced: true\nskills: Magic 9, Technology 1\nstatuses: Air 1\n"
    desk.write("bo.yaml", text + "".join(f"{key}: [{', '.join(items)}]\n" for key, items in lines.items()))
    pages = printed(desk, "bo.yaml", "--paper", paper, "--explain")
    found = {word.text for page in pages for word in page.words}
    assert set(words) <= found
    assert squeezed("Overloaded: −6 to Dexterity CVs.") in squeezed(pages[0].text)


@pytest.mark.slow
def test_house_rules_and_secrets_reach_the_sheet(desk):
    rules = """
        system: envious
        attributes: {Luck: {}}
        skills: {Sailing: {group: Physical}}
        statuses: {Void: {resisted-by: Wits, secret: true}}
        ladders: {time: {every: 60}}
        spells: {Take off: {text: It ends badly, secret: true}}
    """
    front, back = printed(desk, "mira.yaml", "--rules", desk.write("ours.yaml", rules))
    assert front.row(front.find("Sailing"), until=137) == "Sailing 1 4 2 3 2 3 1"
    assert front.find("Survival").top < front.find("Sailing").top < front.find("Bluff").top
    assert "1min2min3min" in squeezed(back.text)
    assert "Void" not in front.text and "badly" not in back.text
