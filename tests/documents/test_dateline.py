"""The date, a pack's title and running page numbers in the footers."""

import datetime
import re

import pikepdf
import pytest

from generator import InputError, load, render
from generator.press.dateline.spaces import NARROWEST, ONE_LINE, TWO_LINES, WORDS, DatelineSpace
from generator.press.dateline.words import Dateline, as_date
from tests.pages import pages_of
from tests.press.test_stamping import is_stamped

LONGEST = "Session 112, Wednesday 30 September 2026"


def footer_of(page):
    return " ".join(word.text for word in page.words if word.bottom > page.height - 26)


@pytest.mark.parametrize("height", [ONE_LINE, TWO_LINES])
@pytest.mark.parametrize("date", [LONGEST, "第" * 20, "W" * 26, "4"])
def test_a_long_title_is_cut_and_a_date_never(height, date):
    space = DatelineSpace.from_id(DatelineSpace(WORDS, NARROWEST, height).id)
    setting = Dateline("The Long Road " * 20, as_date(date)).fitted(space).setting
    assert "".join(run.text for run in setting.lines[-1].runs).endswith(date)
    assert setting.height <= height


@pytest.mark.parametrize(("date", "told"), [("x" * 41, "limit of 40 letters"), ("第" * 21, "too wide")])
def test_a_date_that_would_not_fit_is_refused(desk, date, told):
    desk.write("p.yaml", f"party: zed.yaml\ndate: {date}\n")
    stderr = desk.run("pack", "p.yaml", code=1).stderr
    assert "p.yaml:2: error" in stderr and told in stderr
    assert told in desk.run("sheet", "zed.yaml", "--date", date, code=2).stderr
    with pytest.raises(InputError, match=told):
        render(load("zed.yaml"), date=date)


@pytest.mark.parametrize("document", ["sheet", "cards", "party", "npcs", "screen", "book"])
def test_html_has_the_date(desk, document):
    options = {"chapters": "fens.md"} if document == "book" else {}
    page = render(load("zed.yaml"), document, html=True, date="<Week 4>", **options).decode()
    assert "&lt;Week 4&gt;" in page and "<Week" not in page


def test_a_date_changes_nothing_else_on_a_page(desk):
    for name, date in (("plain", None), ("dated", datetime.date(2026, 12, 30))):
        with open(f"{name}.pdf", "wb") as file:  # noqa: PTH123
            file.write(render(load("zed.yaml"), "party", date=date))
    (plain,), (dated,) = pages_of("plain.pdf"), pages_of("dated.pdf")
    assert dated.words[:-1] == plain.words
    assert "2026-12-30" in footer_of(dated) and not dated.faults()
    with pikepdf.open("dated.pdf") as pdf:
        assert "/StructTreeRoot" in pdf.Root


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "theme"), [("letter", "classic"), ("a4", "large-print")])
def test_a_packs_pages_have_its_title_and_date_and_the_gms_are_numbered(desk, paper, theme):
    desk.write("letter.md", "Bring the egg.")
    desk.write(
        "p.yaml",
        "title: Fen\ndate: 1.50\nseed: 1\nparty: zed.yaml\nhandouts: letter.md\nencounters: [{npcs: '2:guard'}]\n"
        "print: [{sheets: {fillable: true}}, handouts, {cards: {deck: spells, backs: long-edge}},"
        " {screen: {tables: [armour]}}, {sheets: {gm: true}}, encounters, {book: {chapters: fens.md, booklet: true}}]",
    )
    told = desk.run("pack", "p.yaml", "-o", "night", "--paper", paper, "--theme", theme).stdout
    gm = pages_of("night/gm.pdf")
    for number, page in enumerate(gm, 1):
        assert re.findall(r"(?:Page|Panel) \d+ of \d+", page.text) == [f"Page {number} of {len(gm)}"]
    first = int(re.search(r"(\d+)(?:–\d+)? +Encounter 1", told)[1])
    assert "Encounter 1" in gm[first - 1].text
    for page in [*gm, *pages_of("night/fillable-sheets.pdf"), pages_of("night/book.pdf")[0]]:
        assert "Fen · 1.50" in footer_of(page) and not page.faults()
    assert [page.text for page in pages_of("night/players.pdf")] == ["Bring the egg."]
    for number, page in enumerate(pages_of("night/cards.pdf")):
        letters = page.text + "".join(letter for letter, _ in page.turned)
        assert ("1.50" in letters) == (number % 2 == 0)
    desk.run("proof", *(f"night/{name}.pdf" for name in ("gm", "cards", "book", "fillable-sheets")))


@pytest.mark.slow
@pytest.mark.parametrize(("layout", "count"), [("sheets", 13), ("blocks", 130)])
def test_stamped_pages_have_the_date(desk, layout, count):
    desk.run("npcs", f"{count}:guard", "--seed", "1", "--layout", layout, "--date", LONGEST, "-o", "n.pdf")
    with pikepdf.open("n.pdf") as pdf:
        assert all(is_stamped(page) for page in pdf.pages[1:])
        del pdf.pages[1:-1]
        pdf.save("ends.pdf")
    for page in pages_of("ends.pdf"):
        assert LONGEST in footer_of(page) and not page.faults()
