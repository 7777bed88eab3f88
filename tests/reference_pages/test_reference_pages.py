"""A few pages must look as they did when someone last judged them. `make reference-pages` renews the pictures."""

import os
from pathlib import Path

import pytest
from PIL import Image

from tests.reference_pages.documents import DOCUMENTS, lay_out_files, printed
from tests.reference_pages.pictures import changed_area, pictures_of

_DOTS_PER_INCH = 60
_GREYS = 16
PAGES = {
    "simple2d6-sheet-letter-classic": (2, 3),
    "simple2d6-sheet-a4-large-print": (2,),
    "envious-sheet-a4-classic": (1, 2),
    "cairn-sheet-a4-classic": (1,),
    "srd5-sheet-letter-classic": (1,),
    "simple2d6-encounter": (1,),
    "envious-npc-cards": (1,),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", PAGES)
def test_a_page_looks_like_its_picture(name, tmp_path, monkeypatch):
    lay_out_files(tmp_path)
    monkeypatch.chdir(tmp_path)
    pictures = pictures_of(printed(DOCUMENTS[name]), _DOTS_PER_INCH)
    for number in PAGES[name]:
        path = Path(__file__).parent / "pictures" / f"{name}-{number}.png"
        if os.environ.get("RENEW_REFERENCE_PAGES"):
            pictures[number - 1].convert("L").point(lambda grey: grey // _GREYS * (_GREYS + 1)).save(
                path, optimize=True
            )
        with Image.open(path) as reference:
            assert changed_area(reference, pictures[number - 1]) is None
