"""`make verify-pdf` has the whole of PDF/UA checked. These read the tags as a screen reader would."""

import re
from itertools import pairwise

import pdfplumber
import pikepdf
import pytest


def elements(path):
    """Each role, with the text that stands directly in it."""

    def walk(nodes):
        for node in nodes:
            letters = (texts[node["page_number"]].get(piece, "") for piece in node.get("mcids", ()))
            yield node["type"], "".join(letters) or node.get("alt_text", "")
            yield from walk(node.get("children", ()))

    with pdfplumber.open(path) as pdf:
        texts = {page.page_number: {} for page in pdf.pages}
        for letter in pdf.chars:
            own = texts[letter["page_number"]]
            own[letter["mcid"]] = own.get(letter["mcid"], "") + letter["text"]
        return list(walk(pdf.structure_tree))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "title", "some"),
    [
        (
            "sheet zed.yaml",
            "Zed",
            [("H1", "Zed"), ("TH", ""), ("H2", "Weapons"), ("P", "Pierce"), ("P", "Arming Sword")],
        ),
        ("sheet mira.yaml", "Mira Voss", [("H2", "Checks"), ("Figure", "4 of 6")]),
        ("tables armour", "Simple 2d6", [("TD", "Lamellar")]),
        ("rulebook --only creation", "Simple 2d6", []),
    ],
)
def test_the_tags_hold_the_text_in_order(desk, words, title, some):
    desk.run(*words.split(), "-o", "x.pdf")
    with pikepdf.open("x.pdf") as pdf:
        assert (pdf.Root.Lang, pdf.Root.ViewerPreferences.DisplayDocTitle) == ("en-GB", True)
        assert pdf.open_metadata()["dc:title"].startswith(title)
    found = elements("x.pdf")
    assert [it for it in dict.fromkeys(found) if it in some] == some
    levels = [int(role[1]) for role, _ in found if re.fullmatch(r"H\d", role)]
    assert levels[1:]
    assert all(later <= earlier + 1 for earlier, later in pairwise([0, *levels]))
    assert all(text for role, text in found if role == "Figure")
    assert not any(role == "NonStruct" for role, _ in found)
    assert not any(text.startswith("Page 1 of") for _, text in found) or words.startswith("tables")
