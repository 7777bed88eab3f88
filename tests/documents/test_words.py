"""A game's `language` and `words`."""

import html
import json
import re
from importlib.resources import files

import pikepdf
import pytest

from generator.core.names import fold
from generator.core.phrases import PHRASES, phrasebook_for, read_words
from generator.core.problems import Problems
from tests.pages import pages_of

EVERY_PHRASE = [phrase for group in PHRASES.values() for phrase in group]
# Every word of this game has a q in it, and so has every word of its translation.
GAME = """
kind: game
title: Qest
credit: Qredit
language: de
fields:
  qin: {type: choice, from: qins}
  qlook: {type: text, roll: [Qtall]}
  qstats: {type: scores, names: [Qa, Qb], least: 1, most: 18, roll: 3d6}
  qspells: {type: list, from: qspells, roll: 1, cards: true}
  qharm: {type: track, boxes: qhealth}
values:
  qmod: {each: qstats, is: floor((it - 10) / 2), signed: true}
  qhealth: 5 + max(1, qmod.qa)
rolls:
  Qtest: {dice: d20, targets: {Qeasy: 8}}
  Qmove: {dice: 2d6, bands: {Qmiss: 6-, Qhit: 7+}}
catalogues: {qins: {}, qspells: {qcost: 1}}
qins: {Qelf: {adds: {qhealth: qmod.qb}}}
qspells:
  Qindle: {text: LONG}
  Qurse: {secret: true, text: Qbad}
tables:
  Qroad: {roll: d6, rows: {1-4: Qnone, 5-6: Qfoe}}
archetypes: {Qthug: {qspells: [Qindle]}}
rolling: {first-names: [Qada], last-names: [Qsmith]}
book: [qchapter.md]
""".replace("LONG", "Qword " * 200)
HERO = """
system: qgame.yaml
name: Qam
player: Qo
qin: Qelf
qstats: {qa: 12, qb: 14}
qspells: [Qindle, {name: Qcover, base: Qurse}, MANY]
overrides: {qmod.qb: 3}
notes: Qnote
gm-notes: Qhidden
""".replace("MANY", ", ".join(f"{{name: Qown {number}, qcost: 2}}" for number in range(32)))
CHAPTER = "# Qchapter\n\n[Qsee](#table-qroad)\n\n::: example\nQa\n:::\n\n::: optional\nQb\n:::\n"
NOT_WORDS = {"mm", "yaml"}


def translated(phrase):
    """Spells each word backwards and makes it longer. Blanks stay."""
    return re.sub(
        r"\{\w+\}|([A-Za-z’]+)", lambda word: f"q{word[1][::-1]}zz".replace("’", "") if word[1] else word[0], phrase
    )


@pytest.fixture
def foreign(desk):
    words = {phrase: translated(phrase) for phrase in EVERY_PHRASE}
    desk.write("qgame.yaml", f"{GAME}words: {json.dumps(words, ensure_ascii=False)}\n")
    desk.write("qam.yaml", HERO)
    desk.write("qchapter.md", CHAPTER)
    desk.write("qhouse.yaml", "kind: rules\nsystem: qgame.yaml\nqspells: {Qindle: {qcost: 3}}\n")
    return desk


def english_in(text):
    return {word for word in re.findall(r"[A-Za-z]{2,}", text) if "q" not in word.lower()} - NOT_WORDS


def words_of(page):
    """Gives an HTML page's text, title, bookmarks and running heads."""
    page = re.sub(r"<style>.*?</style>", "", page, flags=re.DOTALL)
    attributes = re.findall(r' (?:title|alt|data-name|data-footer)="([^"]*)"', page)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", page), *attributes]))


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "sheet qam.yaml --blank --explain --gm",
        "cards qam.yaml --blank --backs long-edge",
        "party qam.yaml",
        "npcs 12:qthug qam.yaml --seed 1",
        "npcs 1:qthug qam.yaml --layout roster",
        "npcs 1:qthug qam.yaml --layout cast",
        "npcs 1:qthug --layout cards --backs fold",
        "screen",
        "screen --players",
        "tables --gm",
        "rulebook --gm",
        "rulebook --only qchapter",
    ],
)
def test_a_game_whose_every_phrase_is_replaced_prints_no_english(foreign, command):
    foreign.run(*command.split(), "--system", "qgame.yaml", "--rules", "qhouse.yaml", "-o", "out.html")
    page = foreign.read("out.html")
    assert '<html lang="de">' in page
    assert english_in(words_of(page)) == set()


@pytest.mark.slow
def test_a_pdf_has_the_games_language_and_words(foreign):
    foreign.run("sheet", "qam.yaml", "--fillable", "--gm", "-o", "out.pdf")
    text = " ".join(word.text for page in pages_of(foreign.folder / "out.pdf") for word in page.words)
    assert "qegaPzz 1 qfozz" in text
    assert english_in(text) == set()
    with pikepdf.open(foreign.folder / "out.pdf") as pdf:
        assert pdf.Root.Lang == "de"
        assert english_in(" ".join(str(field.get("/TU", "")) for field in pdf.Root.AcroForm.Fields)) == set()
    foreign.run("proof", "out.pdf")


@pytest.mark.slow
def test_the_gms_notes_are_read_back_from_under_their_translated_heading(foreign):
    foreign.write("qo.yaml", "system: qgame.yaml\nname: Qo\nqstats: {qa: 9, qb: 9}\nnotes: Qopen\ngm-notes: Qhidden\n")
    foreign.run("sheet", "qo.yaml", "--fillable", "--gm", "-o", "out.pdf")
    with pikepdf.open(foreign.folder / "out.pdf", allow_overwriting_input=True) as pdf:
        (notes,) = (field for field in pdf.Root.AcroForm.Fields if field.T == "c1_notes")
        notes.V = str(notes.V).replace("Qhidden", "Qchanged")
        pdf.save()
    foreign.run("import", "out.pdf", "-o", "back.yaml")
    assert re.search(r"^notes: Qopen\ngm-notes: Qchanged$", foreign.read("back.yaml"), re.MULTILINE)


def test_every_phrase_that_the_source_says_is_listed_once():
    listed = [fold(phrase) for phrase in EVERY_PHRASE]
    assert len(set(listed)) == len(listed)
    said = set()
    for package, pattern in (("generator", "*.py"), ("generator.templates", "*.j2")):
        for path in files(package).joinpath("__init__.py").parent.rglob(pattern):
            said |= set(re.findall(r"""(?<!caller\.)(?<!asker\.)say\((["'])(.+?)\1""", path.read_text("utf-8")))
    assert len(said) > 50
    assert [phrase for _, phrase in said if fold(phrase) not in ("", *listed)] == []


@pytest.mark.parametrize(
    ("key", "typed", "expected"),
    [
        ("Page 1 of 2", "Seite 1 von 2", "Seite 3 von 7"),
        ("page 1 of 2", "2 oldalból 1.", "7 oldalból 3."),
        ("Page 1 of 1", "S. 1/1", "S. 3/7"),
        ("Page {page} of {pages}", "Seite {page}", "Seite 3"),
    ],
)
def test_a_phrase_is_given_with_blanks_or_by_example(key, typed, expected):
    assert phrasebook_for("de", ((key, typed),)).say("Page {page} of {pages}", page=3, pages=7) == expected


def test_one_and_several_are_two_phrases():
    phrasebook = phrasebook_for("de", (("1 character", "eine Figur"), ("4 characters", "4 Figuren")))
    assert [phrasebook.counted(count, "character") for count in (1, 2)] == ["eine Figur", "2 Figuren"]


@pytest.mark.parametrize(
    ("key", "typed", "expected"),
    [
        ("Portriat", "Bild", 'Did you mean "Portrait"?'),
        ("Page {page} of {pages}", "Seite {paeg}", 'Did you mean "{page}"?'),
        ("Page 1 of 2", "Seite 1 von 3", "Use the numbers of its key: 1 and 2."),
        ("Seed {seed}", "Startwert", "has no place for {seed}"),
        ("Notes", "{Notizen}", "leave out the braces"),
    ],
)
def test_a_mistake_in_words_has_a_suggestion(key, typed, expected):
    problems = Problems()
    assert read_words({key: typed}, problems) == {}
    assert expected in str(problems.errors[0])


def test_the_list_of_words_can_be_pasted_into_a_game(desk):
    desk.write("de.yaml", "kind: game\nfields: {level: number}\nwords: {Notes: Notizen}\n")
    listed = desk.run("list", "words", "--yaml", "--system", "de.yaml").stdout
    assert '"Notes": "Notizen"' in listed
    desk.write("de.yaml", f"kind: game\nfields: {{level: number}}\n{listed}")
    desk.run("validate", "--strict", "de.yaml")
    desk.change("de.yaml", '"Notes":', '"Notse":')
    assert re.search(r"de\.yaml:\d+.*no phrase", desk.run("validate", "de.yaml", code=1).output)


def test_words_stay_text_in_a_style_sheet(desk):
    words = {"Page 1 of 2": '1"; } </style><b>\\', "Portrait": "<i>Bild</i>"}
    desk.write("de.yaml", f"kind: game\nfields: {{level: number}}\nwords: {json.dumps(words)}\n")
    desk.run("sheet", "--blank", "--system", "de.yaml", "-o", "out.html")
    page = desk.read("out.html")
    assert page.count("</style>") == 1
    assert 'counter(page) "\\000022 \\00003b ' in page
    assert "&lt;i&gt;Bild" in page
