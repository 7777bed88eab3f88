"""Makes a document's PDF. A short one is laid out in one go, and a long one is shared among the workers."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from generator.core.cache import Busy, shared_cache
from generator.core.problems import Problem, Problems
from generator.core.workers import Workers
from generator.press.document import FORMS, LAID_OUT_TOGETHER, Document, DocumentPart
from generator.press.forms.stamping.forms import FormStamper
from generator.press.forms.stamping.stencils import StampedPage, StampResources, Stencils
from generator.press.forms.stamping.strips import StripStamper
from generator.press.weasy.layout import Layouter

_STAMPED_TOGETHER = 24


@dataclass(frozen=True)
class FinishedPart:
    """One part of a long document."""

    bookmark: str
    record: str
    pages: Sequence[StampedPage | int]
    """Each is a stamped page, or the index of a page in the `pdf` of its share."""
    pdf: bytes = b""
    """The laid-out pages of a whole share. Only its first part has this, its resources and its problems."""
    resources: StampResources = field(default_factory=StampResources)
    problems: Sequence[Problem] = ()
    ends_in_filler: bool = False


def pdf_of(document: Document, problems: Problems, workers: Workers) -> bytes:
    count = len(document.parts)
    if not document.is_short:
        with shared_cache(workers.count()) as shared:
            return _make_in_shares(document, Stencils(shared), problems, workers)
    with Layouter(document, problems) as layouter:
        parts = [(part, layouter.lay_out(part)) for part in workers.tracked(document.parts, count, "Laying out")]
        if document.needs_fillers(any(len(laid_out.pages) > 1 for _, laid_out in parts)):
            filled = []
            for part, laid_out in parts:
                filled += _with_filler(part, laid_out, layouter)
            parts = filled
        return layouter.write(parts, whole=True, attached=document.attached([part.record() for part in document.parts]))


def _with_filler(part: DocumentPart, laid_out: Any, layouter: Layouter) -> list[tuple[DocumentPart, Any]]:
    """Follows a part with the document's filler page, if there is one and the part ends on the front of a sheet."""
    filler = layouter.document.filler
    if filler and len(laid_out.pages) % 2 == 1:
        return [(part, laid_out), (filler, layouter.lay_out(filler))]
    return [(part, laid_out)]


def _make_in_shares(document: Document, stencils: Stencils, problems: Problems, workers: Workers) -> bytes:
    from generator.press.forms.stamping.collating import Collator

    stamper: FormStamper | StripStamper | None = None
    share_size = LAID_OUT_TOGETHER
    if document.stamps and not (document.fillable or document.filler):
        stamper = FormStamper(stencils) if document.stamps == FORMS else StripStamper(stencils)
        share_size = min(_STAMPED_TOGETHER, max(share_size, len(document.parts) // 8))

    def work(share: Sequence[DocumentPart]) -> list[FinishedPart]:
        with Layouter(document, Problems()) as layouter:
            first, *rest = _make_share(list(share), layouter, stamper)
        return [replace(first, resources=stencils.new_resources(), problems=list(layouter.problems)), *rest]

    collator, records = Collator(document), []
    parts: Iterable[FinishedPart] = workers.by_shares(work, document.parts, "Laying out", share_size)
    if document.filler:
        parts = _without_needless_fillers(list(parts), document)
    for finished in parts:
        problems.add(*finished.problems)
        records.append(finished.record)
        collator.add_resources(finished.resources, finished.pdf)
        collator.add(finished.bookmark, finished.pages)
    return collator.save(document.attached(records))


def _without_needless_fillers(parts: list[FinishedPart], document: Document) -> list[FinishedPart]:
    """Drops the fillers if the document is to be printed on one side of the paper."""
    are_all_one_page = all(finished.ends_in_filler and len(finished.pages) == 2 for finished in parts)
    if document.needs_fillers(not are_all_one_page):
        return parts
    return [replace(part, pages=part.pages[:-1]) if part.ends_in_filler else part for part in parts]


def _stamp_all(
    parts: Sequence[DocumentPart], layouter: Layouter, stamper: FormStamper | StripStamper
) -> dict[int, list[StampedPage] | None]:
    """Returns each part's pages by its index, or None for a part that must be laid out."""
    stamped = {}
    # While another worker makes the stencil that one part needs, this one gets on with the rest.
    for index, part in enumerate(parts):
        with suppress(Busy):
            stamped[index] = stamper.stamp(part, layouter, wait=False)
    for index, part in enumerate(parts):
        if index not in stamped:
            stamped[index] = stamper.stamp(part, layouter, wait=True)
    return stamped


def _make_share(
    parts: Sequence[DocumentPart], layouter: Layouter, stamper: FormStamper | StripStamper | None
) -> list[FinishedPart]:
    """Stamps the parts that can be stamped, and lays out the others."""
    stamped = _stamp_all(parts, layouter, stamper) if stamper else {}
    finished = []
    laid_out_parts: list[tuple[DocumentPart, Any]] = []
    page_count = 0
    for index, part in enumerate(parts):
        pages: Sequence[StampedPage | int] | None = stamped.get(index)
        ends_in_filler = False
        if pages is None:
            with_filler = _with_filler(part, layouter.lay_out(part), layouter)
            laid_out_parts += with_filler
            ends_in_filler = len(with_filler) > 1
            first_page = page_count
            page_count += sum(len(laid_out.pages) for _, laid_out in with_filler)
            pages = range(first_page, page_count)
        bookmark = part.context.get("bookmark", "")
        finished.append(FinishedPart(bookmark, part.record(), pages, ends_in_filler=ends_in_filler))
    if laid_out_parts:
        finished[0] = replace(finished[0], pdf=layouter.write(laid_out_parts))
    return finished
