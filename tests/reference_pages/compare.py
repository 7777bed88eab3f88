"""Saves every document's pages before a change, and shows which pages the change has moved.

python -m tests.reference_pages.compare save FOLDER [PATTERN]
python -m tests.reference_pages.compare check FOLDER [PATTERN] [--into FOLDER]
"""

import argparse
import contextlib
import os
import re
import tempfile
from io import BytesIO
from itertools import zip_longest
from pathlib import Path

import pikepdf
from PIL import Image

from tests.reference_pages.documents import DOCUMENTS, lay_out_files, printed
from tests.reference_pages.pictures import changed_area, pictures_of, side_by_side

_DOTS_PER_INCH = 100
_NO_PAGE = Image.new("RGB", (1, 1))


def field_names(pdf):
    with pikepdf.open(BytesIO(pdf)) as opened:
        return {str(field.T) for field in opened.Root.get("/AcroForm", {}).get("/Fields", [])}


def changes(name, before, after, folder):
    """Lists what differs, and saves each changed page in the folder, with the old one on its left."""
    found = []
    old_pages, new_pages = pictures_of(before, _DOTS_PER_INCH), pictures_of(after, _DOTS_PER_INCH)
    if len(old_pages) != len(new_pages):
        found.append(f"{len(old_pages)} pages became {len(new_pages)}")
    for number, pages in enumerate(zip_longest(old_pages, new_pages, fillvalue=_NO_PAGE), 1):
        if area := changed_area(*pages):
            side_by_side(*pages).save(folder / f"{name}-{number}.png")
            found.append(f"page {number} {area}")
    old_fields, new_fields = field_names(before), field_names(after)
    for word, names in (("lost", old_fields - new_fields), ("gained", new_fields - old_fields)):
        if names:
            found.append(f"{word} {len(names)} fields, such as {min(names)}")
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["save", "check"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("pattern", nargs="?", default="", help="a regular expression for the documents' names")
    parser.add_argument("--into", type=Path, default=Path("output/changed-pages"))
    arguments = parser.parse_args()
    saved, into = arguments.folder.resolve(), arguments.into.resolve()
    for folder in (saved, into):
        folder.mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        os.environ["DICEPRESS_CACHE"] = str(Path(scratch, "cache"))
        lay_out_files(Path(scratch))
        for name in filter(re.compile(arguments.pattern).search, DOCUMENTS):
            pdf = printed(DOCUMENTS[name])
            if arguments.action == "save":
                (saved / f"{name}.pdf").write_bytes(pdf)
                continue
            for stale in into.glob(f"{name}-[0-9]*.png"):
                stale.unlink()
            print(f"{name}: {'; '.join(changes(name, (saved / f'{name}.pdf').read_bytes(), pdf, into)) or 'same'}")


if __name__ == "__main__":
    main()
