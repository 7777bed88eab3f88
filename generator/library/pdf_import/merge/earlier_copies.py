"""Decides which earlier copy of its form a sheet is compared with, and whether it may be merged at all."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from generator.library.pdf_import.import_log import PastImport, form_digests, is_from
from generator.library.pdf_import.pdf_sheets import PdfSheet


class Relation(Enum):
    """What a sheet is to the copy of its form that was imported last."""

    FIRST = auto()
    """There is no such copy."""
    SAME = auto()
    NEWER = auto()
    OLDER = auto()
    UNKNOWN = auto()
    """It differs, and nothing shows that it was made later."""
    SEPARATE = auto()
    """It is in a PDF of several sheets, and seems to be in another player's copy of that."""


@dataclass(frozen=True)
class Comparison:
    relation: Relation
    last: PastImport | None = None


def compare(sheet: PdfSheet, typed: dict[str, str], standing: Sequence[PastImport], again: bool) -> Comparison:
    """`typed` is what the sheet's player has changed. `again` takes the sheet for the newest copy in any case."""
    form = form_digests(sheet)
    copies = [past for past in standing if is_from(past, form)]
    if not copies or not sheet.fields:
        return Comparison(Relation.FIRST)
    if again:
        return Comparison(Relation.NEWER, copies[-1])
    if sheet.is_one_of_several:
        related = [past for past in copies if _may_be_from_same_player(sheet, typed, past)]
        if not related:
            return Comparison(Relation.SEPARATE if copies[-1].typed else Relation.FIRST, copies[-1])
        copies = related

    last = copies[-1]
    if typed == {name: text for name, text in last.typed.items() if name in sheet.fields}:
        return Comparison(Relation.SAME, last)
    was_imported = any(past.pdf.digest == sheet.pdf.digest for past in copies)
    is_newer = sheet.pdf.is_newer_than(last.pdf)
    if was_imported or is_newer is False:
        return Comparison(Relation.OLDER, last)
    # The later of two players' copies was not made from the earlier.
    may_be_anothers = sheet.is_one_of_several and not sheet.pdf.is_made_from(last.pdf)
    return Comparison(Relation.UNKNOWN if is_newer is None or may_be_anothers else Relation.NEWER, last)


def _may_be_from_same_player(sheet: PdfSheet, typed: dict[str, str], past: PastImport) -> bool:
    if sheet.pdf.is_made_from(past.pdf):
        return True
    return bool(typed) and sheet.pdf.shares_typing_with(past.pdf)
