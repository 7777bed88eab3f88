"""Finds the pages of a pack's file that differ from those of its last run, and makes a file of their leaves.

Each of a pack's PDFs lists a digest of each of its pages, so nothing else needs to be kept between runs.
"""

from collections import Counter
from collections.abc import Sequence
from io import BytesIO

from pikepdf import Array, Dictionary, Name, Pdf, PdfError

from generator.core.pdfs import open_pdf
from generator.core.problems import Fault

_DIGESTS = Name("/DicepressPages")


def list_digests(pdf: Pdf, digests: Sequence[str]) -> None:
    pdf.Root[_DIGESTS] = Array(digests)


def listed_digests(data: bytes) -> list[str] | None:
    """Returns the digests in a file, or None if it is not a PDF that a pack wrote."""
    try:
        with open_pdf(data, "") as pdf:
            digests = pdf.Root.get(_DIGESTS)
            return [str(digest) for digest in digests.as_list()] if isinstance(digests, Array) else None
    except (Fault, PdfError, UnicodeError):
        return None


def changed_pages(digests: Sequence[str], earlier: Sequence[str]) -> list[int]:
    """Returns the indexes of the pages that the earlier file lacked. One that has only moved is no change."""
    unmatched = Counter(earlier)
    changed = []
    for index, digest in enumerate(digests):
        if unmatched[digest]:
            unmatched[digest] -= 1
        elif digest:
            changed.append(index)
    return changed


def with_other_sides(pages: Sequence[int], count: int) -> list[int]:
    """Adds each page's front or back, in a file of `count` pages that is for both sides of the paper."""
    return sorted(index for index in {*pages, *(index ^ 1 for index in pages)} if index < count)


def leaves_of(data: bytes, indexes: Sequence[int]) -> bytes:
    """Returns a PDF of these pages."""
    with Pdf.open(BytesIO(data)) as whole, Pdf.new() as leaves:
        for page in whole.pages:
            # Links and tags would lead to pages that are left out.
            annotations = page.obj.get(Name.Annots, Array()).as_list()
            page.obj.Annots = Array([field for field in annotations if field.Subtype == Name.Widget])
            for tagged in (page.obj, *page.obj.Annots.as_list()):
                for key in tagged.keys() & {"/StructParents", "/StructParent"}:
                    del tagged[key]
        if Name.Outlines in whole.Root:
            del whole.Root.Outlines
        leaves.add_pages_from(whole, indexes)
        leaves.docinfo["/Title"] = str(whole.docinfo["/Title"])
        leaves.Root.ViewerPreferences = Dictionary(dict(whole.Root.ViewerPreferences.items()))
        list_digests(leaves, [])
        saved = BytesIO()
        leaves.save(saved, deterministic_id=True)
    return saved.getvalue()
