"""A pack tells what differs from its last run, and can print only those leaves."""

import re
from pathlib import Path

import pikepdf
import pytest

from generator.press.pdf.changes import changed_pages
from tests.pages import pages_of

NIGHT = (
    "title: Night\ndate: Week 1\nseed: 1\nparty: [ann.yaml, zed.yaml]\nprint: [sheets, party, cast]\ncast: [town.csv]\n"
)


@pytest.fixture
def night(desk):
    """Runs the pack, and returns what its table says has changed in each document, and the files in its folder."""
    desk.write("ann.yaml", "name: Ann\nstats: [7, 7, 7, 7, 7, 7, 7]\n")
    desk.write("town.csv", "Name,Role\nHilde,Innkeeper\n")
    desk.write("night.yaml", NIGHT)

    def run(*flags):
        run.result = desk.run("pack", "night.yaml", "-o", "out", *flags)
        rows = re.findall(r"\d +([A-Z].*?)  +(no|new|\d[\d–, ]*?)  +[A-Z]", run.result.stdout)
        return dict(rows), sorted(path.stem for path in Path("out").glob("*.pdf"))

    return run


def test_a_page_that_has_only_moved_is_no_change_but_a_second_copy_is():
    assert changed_pages(["new", "a", "", "b", "b"], ["a", "b"]) == [0, 4]


@pytest.mark.slow
def test_only_the_leaves_of_an_edited_character_are_printed_again(desk, night):
    assert night() == ({}, ["gm", "players"])
    desk.change("zed.yaml", "drain: 2", "drain: 3")
    changes, files = night("--changed")
    assert changes == {"Character sheets": "4", "The party": "1", "The cast": "no"}
    assert files == ["changed-gm", "changed-players", "gm", "players"]
    # Drain is on the back of Zed's sheet, which needs its front.
    leaves, whole = pages_of("out/changed-players.pdf"), pages_of("out/players.pdf")
    assert [page.text for page in leaves] == [page.text for page in whole[2:4]]
    assert [page.text for page in pages_of("out/changed-gm.pdf")] == [pages_of("out/gm.pdf")[0].text]
    with pikepdf.open("out/changed-players.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipLongEdge"


@pytest.mark.slow
def test_a_new_date_is_no_change_and_old_changes_are_not_left_to_be_printed_twice(desk, night):
    assert night("--changed")[1] == ["changed-gm", "changed-players", "gm", "players"]
    desk.write("out/changed-cards.pdf", "%PDF- but not one of ours")
    desk.change("night.yaml", "Week 1", "Week 2")
    changes, files = night("--changed")
    assert (set(changes.values()), files) == ({"no"}, ["changed-cards", "gm", "players"])
    assert "No page has changed" in night.result.stderr
    assert "Week 2" in pages_of("out/players.pdf")[0].text


@pytest.mark.slow
def test_a_new_title_is_a_change_and_a_new_place_in_the_party_is_not(desk, night):
    night()
    desk.change("night.yaml", "ann.yaml, zed.yaml", "zed.yaml, ann.yaml")
    assert night()[0]["Character sheets"] == "no"
    desk.change("night.yaml", "Night", "Day")
    assert night()[0] == {"Character sheets": "1–3", "The party": "1", "The cast": "2"}


@pytest.mark.slow
def test_a_file_that_the_pack_no_longer_prints_is_named_and_kept(desk, night):
    night()
    desk.change("night.yaml", "[sheets, party, cast]", "[party]")
    assert night()[1] == ["gm", "players"]
    assert "players.pdf is from an earlier run" in night.result.stderr
    assert "gm.pdf has 1 page fewer" in night.result.stderr
    assert "the pack has a cast, but does not print it" in night.result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("booklet", ["false", "true"])
def test_a_book_is_printed_again_by_the_leaf(desk, night, booklet):
    desk.write("tale.md", "# Tale\n\n" + "\n\n\\page\n\n".join(f"Part {letter}." for letter in "ABCDEF"))
    desk.write("night.yaml", f"print: [{{book: {{chapters: [tale.md], booklet: {booklet}}}}}]\n")
    night()
    desk.change("tale.md", "Part D.", "Part Z.")
    night("--changed")
    leaves = pages_of("out/changed-book.pdf")
    assert len(leaves) == 2 < len(pages_of("out/book.pdf"))
    # D is on page 6. That is on the back of C, in a booklet too.
    assert {"C.", "Z."} <= {word.text for page in leaves for word in page.words}
