"""Writes the dateline and running page numbers onto a file's pages, in the spaces that their renderings kept."""

from collections.abc import Sequence
from dataclasses import replace

from pikepdf import Array, Object

from generator.core.papers import POINT, Paper
from generator.core.problems import Problems
from generator.core.tree import Place
from generator.core.workers import Workers
from generator.press.dateline.spaces import NUMBER, DatelineSpace
from generator.press.dateline.words import Dateline
from generator.press.document import Document, Requests, document_part
from generator.press.forms.slots import Slot, fitted_or_cut, fitted_slot
from generator.press.pdf.pages import PageCopier
from generator.press.pdf.printing import report_problems
from generator.press.rendering.request import RenderRequest
from generator.press.rendering.store import Renderings

# In mm: a page that is larger than any space.
_WIDTH, _HEIGHT = 500, 20
Label = tuple[DatelineSpace, str]
"""A space with its page number, which is empty in a space for words."""
PageWithSpaces = tuple[Object, int, Sequence[tuple[DatelineSpace, tuple[float, ...]]]]
"""A page, its number, and its spaces with their matrices."""


def write_dateline(
    pages: Sequence[PageWithSpaces],
    page_count: int,
    dateline: Dateline,
    like: Document,
    copier: PageCopier,
    renderings: Renderings,
    problems: Problems,
    workers: Workers,
) -> None:
    """Fills the spaces in the styles and words of `like`, and numbers the pages if it has running numbers."""
    labels: dict[Label, int] = {}
    wanted: list[list[tuple[int, tuple[float, ...]]]] = []
    for _, number, spaces in pages:
        wanted.append([])
        for space, matrix in spaces:
            is_number = space.purpose == NUMBER
            if like.has_running_numbers if is_number else dateline:
                label = space, str(number) if is_number else ""
                wanted[-1].append((labels.setdefault(label, len(labels)), matrix))
    if not labels:
        return
    slots = [
        _page_number(space, number, page_count, like) if number else dateline.fitted(space) for space, number in labels
    ]
    request = _request(slots, like)
    renderings.make([request], workers)
    rendering = renderings[request.key]
    report_problems(replace(rendering, wide_lines=()), Place(), like.user_styles, problems)
    for line in rendering.wide_lines:
        problems.warn(Place(), f'"{line}" is too wide for the footer.', "Shorten the date or the title.")
    drawings = [_cut_to(slot, copier.drawing(request.key, index)) for index, slot in enumerate(slots)]
    for (page, _, _), on_page in zip(pages, wanted, strict=True):
        if on_page:
            steps = [b"q %g %g %g %g %g %g cm /Dateline%d Do Q\n" % (*matrix, index) for index, matrix in on_page]
            named = {f"/Dateline{index}": drawings[index] for index, _ in on_page}
            # Like the rest of a footer, it is not to be read aloud.
            copier.draw(page, b"/Artifact BMC\n%sEMC\n" % b"".join(steps), named)


def _page_number(space: DatelineSpace, number: str, count: int, document: Document) -> Slot:
    words = document.phrasebook.say("Page {page} of {pages}", page=number, pages=count)
    return fitted_slot("", space.box, words) or fitted_or_cut(number, space.box)


def _request(slots: Sequence[Slot], like: Document) -> RenderRequest:
    """Asks for each slot in the top left corner of a page. A rendering can set any script, as a stamp cannot."""
    paper = Paper("", _WIDTH, _HEIGHT, theme=like.paper.theme)
    part = document_part("dateline.html.j2", Place(), slots=slots, paper=paper)
    document = Document("", paper, ["dateline"], [part], games=like.games)
    if like.user_styles.styles:
        document = replace(document, user_styles=replace(like.user_styles, templates={}))
    return replace(Requests(document).whole(part)[0], is_read_aloud=False)


def _cut_to(slot: Slot, drawing: Object) -> Object:
    """Cuts the drawing of a page down to its slot, and moves its origin to the top left corner."""
    top = float(drawing.BBox[3])
    # A millimetre more all round, for tall accents.
    spare, width, height = 1 / POINT, slot.box.width / POINT, slot.box.height / POINT
    drawing.BBox = Array([-spare, top - height - spare, width + spare, top + spare])
    drawing.Matrix = Array([1, 0, 0, 1, 0, -top])
    return drawing
