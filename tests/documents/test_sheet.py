import json
import re
from pathlib import Path

import pytest
from PIL import Image

from tests.pages import MM, pages_of, squeezed

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a5": (210, 148), "half-letter": (215.9, 139.7)}
PAPERS |= {"a3": (297, 420), "tabloid": (279.4, 431.8)}
FIGHTER = "name: Odo\nstats: 9, 8, 7, 7, 7, 7, 7\nskills: Melee 3\n"


def printed(desk, *arguments):
    """Strict, so that anything that WeasyPrint logs fails the test."""
    desk.run("sheet", *arguments, "--strict", "-o", "out.pdf")
    pages = pages_of("out.pdf")
    assert [fault for page in pages for fault in page.faults()] == []
    return pages


def track(page, title):
    """Each box's number, and the label under it."""
    heading = next(word for word in page.words if word.text == title and word.size > 10)
    first = page.find("1", after=heading.bottom)
    numbers = [word for word in page.words if abs(word.bottom - first.bottom) < 0.3]
    return {int(number.text): "".join(page.under(number, 11)) for number in numbers}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("paper", "fighter", "caster"),
    [("a4", 1, 2), ("letter", 1, 2), ("a5", 3, 5), ("half-letter", 3, 5), ("a3", 1, 2), ("tabloid", 1, 2)],
)
def test_pages_and_their_size(desk, paper, fighter, caster):
    pages = printed(desk, desk.write("odo.yaml", FIGHTER), "zed.yaml", "--paper", paper)
    counted = [f"Page {n} of {total}" for total in (fighter, caster) for n in range(1, total + 1)]
    assert [re.search(r"Page \d+ of \d+", page.text)[0] for page in pages] == counted
    assert {(round(page.width, 1), round(page.height, 1)) for page in pages} == {PAPERS[paper]}


def test_zeds_numbers_stand_in_their_rows(desk):
    desk.run("sheet", "zed.yaml")
    front, back = pages_of("output/zed-sheet.pdf")
    assert front.row(front.find("Social"), until=70) == "Social 5 +5"
    assert front.row(front.find("Stealth"), until=70) == "Stealth 1 −1 +0"
    assert front.row(front.find("5")) == "5 −1 8 +0 8 +0 6 +0 9 +1 9 +1 10 +2"
    assert front.row(front.find("Arming")) == "Arming Sword +3 +2 – – – Medium"
    assert front.row(front.find("Unarmed")) == "Unarmed +3 +2 – −1 – Small"
    assert "2yd:5,10yd:7,50yd:9" in squeezed(front.text)
    assert front.row(front.find("Heater")) == "Heater 2 2 – –"
    assert front.row(front.find("Lamellar")) == "Lamellar 2 2 2 −2"
    assert front.under(front.find("Surprised"), 34) == ["–", "2", "1", "3"]
    assert "Levels spent 21 of budget 21" in front.text
    assert front.row(front.find("Hard"), until=93) == "Hard 11 0 3 8 17 28 42 58 72 83 92 97"
    assert track(front, "Damage") == {n: "" if n <= 8 else f"−{n - 8}" for n in range(1, 17)} | {17: "out"}
    assert back.row(back.find("Charm"), until=85) == "Charm 14 +5 28% 9 –"
    assert [track(back, "Drain")[n] for n in (10, 11, 30)] == ["", "−1", "−20"]
    for words in ("Old Imperial: basic, reads fluent", "Grace: +1 Ag, +1 Athletics", "Tanners' Guild", "Three candles"):
        assert words in front.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "expected"),
    [("standard", {10: "", 11: "−1", 18: "−8", 19: "out"}), ("heroic", {15: "", 16: "out"}), ("epic", {18: "out"})],
)
def test_the_damage_track_follows_the_wound_option_and_indurate(desk, mode, expected):
    desk.write("r.yaml", f"options: {{wounds: {mode}}}")
    (page,) = printed(desk, desk.write("odo.yaml", f"{FIGHTER}traits: Indurate"), "--rules", "r.yaml")
    boxes = track(page, "Damage")
    assert boxes.items() >= expected.items() and max(boxes) == max(expected)
    assert "House rules" in page.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("more", "caption"),
    [
        ("", "the last tick’s penalty, and −1 per traded wound"),
        ("traits: Indurate", "each traded wound and each damage over 8. Ignore the first 2"),
        ("rules: house-rules.yaml", "Damage brings no penalty, but each wound traded for Drain is −1"),
    ],
)
def test_the_damage_caption_counts_traded_wounds(desk, more, caption):
    (page,) = printed(desk, desk.write("odo.yaml", f"{FIGHTER}{more}"))
    assert caption in page.text


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "room"), [("letter", 20), ("a4", 22)])
def test_a_caster_with_every_spell_in_the_book_keeps_to_two_pages(desk, paper, room):
    spells = list(json.loads(desk.run("list", "spells", "--json").stdout)["spells"])
    own = [{"name": f"Own{n}x", "base": "Torch"} for n in range(room - len(spells))]
    _, back = printed(desk, desk.change("zed.yaml", "[Torch, Charm, Defend]", str(spells + own)), "--paper", paper)
    assert all(name in back.text for name in spells + [spell["name"] for spell in own]) and "…" not in back.text
    assert "250yd:11" in squeezed(back.text), "Attack is aimed by range"


@pytest.mark.slow
def test_skills_that_add_nothing_are_the_ones_to_go_on(desk):
    crafts = ", ".join(f"Craft (trade{n}x) 1" for n in range(12))
    notes = "notes: |\n  # History\n  " + "Long ago. " * 200
    front, more = printed(desk, desk.write("odo.yaml", FIGHTER.replace("Melee 3", crafts) + notes))
    assert "trade7x" in front.text and "Trickery" in more.text
    assert "History" not in front.text and "History Long ago." in more.text


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_what_outgrows_its_box_goes_on_whole(desk, paper):
    name, motto = "Wilhelmina" * 6, " ".join(f"motto{n}" for n in range(60))
    spells = [{"name": f"Spell{n}x", "difficulty": 9, "text": f"text{n}x " * n * 2} for n in range(1, 30)]
    spells.append({"name": "Saga", "difficulty": 9, "text": " ".join(f"verse{n}x" for n in range(1200))})
    notes = [f"note{n}x" for n in range(1500)]
    character = {
        "name": name,
        "concept": {"who": motto},
        "stats": [7, 30, 7, 7, 7, 7, 7],
        "experienced": True,
        "skills": {"Spellcraft (Aspected)": 1} | {f"Craft (trade{n}x)": 1 for n in range(12)},
        "weapons": [{"name": f"Blade{n}x", "base": "Mace"} for n in range(9)],
        "gear": [f"item{n}x" for n in range(40)] + ["W" * 90],
        "spells": spells,
        "notes": "\n\n".join(" ".join(notes[n : n + 50]) for n in range(0, len(notes), 50)),
    }
    pages = printed(desk, desk.write("a.json", json.dumps(character)), "--paper", paper)
    text = " ".join(page.text for page in pages)
    assert all(squeezed(whole) in squeezed(text) for whole in (name, motto, "W" * 90, spells[28]["text"]))
    assert set(re.findall(r"\w+\dx", json.dumps(character).replace("\\n", " "))) <= set(re.findall(r"\w+\dx", text))
    assert re.findall(r"note\d+x", text) == notes
    assert {"60", "−30", "61", "out"} <= set(text.split())
    goes_on = re.search(r"item\d+x Continued on page (\d+)", text)[1]
    assert "Gear cont." in pages[int(goes_on) - 1].text


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_blank_sheet(desk, paper):
    front, back = printed(desk, "--blank", "--paper", paper, "--rules", desk.write("r.yaml", "skills: {Riding: {}}"))
    assert front.row(front.find("Riding"), until=70) == "Riding"
    assert track(front, "Damage") == dict.fromkeys(range(1, 31), "")
    assert "Spells" in back.text and "None" not in front.text + back.text


@pytest.mark.slow
def test_explain_adds_a_page_of_sums(desk):
    *_, sums = pages = printed(desk, "zed.yaml", "--explain")
    assert len(pages) == 3
    for line in ("Charm: TN 14 difficulty +9, Control in Dweomercraft +5", "Stealth +0 level +1, Grace +1, armour −2"):
        assert squeezed(line) in squeezed(sums.text)


@pytest.mark.slow
def test_secrets_reach_only_the_gms_copy(desk):
    desk.change("house-rules.yaml", "    text: A bead", "    secret: true\n    text: A bead")
    secrets = ("duke's heir", "bead of flame")
    for arguments, shown in (((), False), (("--gm",), True)):
        desk.run("sheet", "zed-week-6.yaml", "--explain", "-o", "a.html", *arguments)
        text = " ".join(page.text for page in printed(desk, "zed-week-6.yaml", "--explain", *arguments))
        assert [secret in text for secret in secrets] == [shown] * 2
        assert ("heir," in desk.read("a.html")) == shown
        assert "Fireball" in text and "Glows at sunrise." in text


@pytest.mark.slow
def test_a_users_text_stays_text(desk):
    name = "<b>Ж</b> {{7*7}} & Łódź Σ"
    (page,) = printed(desk, desk.write("a.yaml", FIGHTER.replace("Odo", json.dumps(name))))
    assert squeezed(page.text).count(squeezed(name)) >= 1
    assert all("Dicepress" in word.font for word in page.words)


@pytest.mark.slow
def test_a_letter_that_no_font_has_is_named(desk):
    desk.write("a.yaml", f"{FIGHTER}gear: Rune \U0010fffd")
    assert re.search(r"a.yaml:1: warning: no font has .* \(U\+10FFFD\)", desk.run("sheet", "a.yaml").stderr)


@pytest.mark.slow
def test_a_phone_portrait_prints_upright_and_small(desk):
    sideways = Image.Exif()
    sideways[0x0112] = 6
    Image.new("RGB", (4000, 3000), "teal").save("face.jpg", exif=sideways)
    (page,) = printed(desk, desk.write("a.yaml", f"{FIGHTER}portrait: face.jpg"))
    (image,) = page.images
    assert (image["srcsize"], round(image["x1"] * MM)) == ((600, 800), 200)


@pytest.mark.slow
def test_png_gives_a_file_a_page(desk):
    desk.run("sheet", "zed.yaml", "-o", "pictures/zed.png")
    sizes = {path.name: Image.open(path).size for path in Path("pictures").iterdir()}
    assert sizes == dict.fromkeys(["zed.png", "zed-2.png"], (1241, 1754))
