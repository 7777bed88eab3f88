"""Writes the dateline and running page numbers onto a finished PDF, in the spaces that its pages list."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO

from pikepdf import Array, Dictionary, Matrix, Name, Object, Page, Pdf, Stream

from generator.core.papers import POINT, Paper
from generator.core.problems import Problems
from generator.core.tree import Place
from generator.press.dateline.spaces import NUMBER, PAGE_KEY, Space
from generator.press.dateline.words import Dateline
from generator.press.document import Document, document_part
from generator.press.forms.slots import Slot, fitted_or_cut, fitted_slot
from generator.press.weasy.layout import Layouter
from generator.press.weasy.wide_lines import wide_line_texts

SPACES = Name(f"/{PAGE_KEY}")
# In mm: a page that is larger than any space.
_WIDTH, _HEIGHT = 500, 20
Label = tuple[Space, str]
"""A space with its page number, which is empty in a space for words."""


def spaces_of(page: Page) -> Iterator[tuple[Space, Matrix]]:
    """Yields each of a page's spaces, with the matrix that leads from its top left corner to the page, in points."""
    for element_id, *numbers in (entry.as_list() for entry in page.obj.get(SPACES, Array()).as_list()):
        yield Space.from_id(str(element_id)), Matrix(*map(float, numbers))


def copy_spaces(source: Page, target: Object, matrix: Matrix | None = None) -> None:
    """Lists the spaces of `source` on a page that it is drawn on, through `matrix` if it is moved."""
    for space, own_matrix in spaces_of(source):
        moved = own_matrix if matrix is None else own_matrix @ matrix
        target[SPACES] = Array([*target.get(SPACES, Array()).as_list(), Array([space.id, *moved.shorthand])])


def pdf_with_dateline(pdf: bytes, dateline: Dateline, document: Document, problems: Problems) -> bytes:
    """Fills the spaces in the styles and words of `document`, and numbers the pages if it has running numbers."""
    with Pdf.open(BytesIO(pdf)) as opened:
        pages = list(opened.pages)
        labels: dict[Label, int] = {}
        wanted: list[list[tuple[int, Matrix]]] = []
        for number, page in enumerate(pages, 1):
            wanted.append([])
            for space, matrix in spaces_of(page):
                is_number = space.purpose == NUMBER
                if document.has_running_numbers if is_number else dateline:
                    label = space, str(number) if is_number else ""
                    wanted[-1].append((labels.setdefault(label, len(labels)), matrix))
        if not labels:
            return pdf
        slots = [
            _page_number(space, number, len(pages), document) if number else dateline.fitted(space)
            for space, number in labels
        ]
        with Pdf.open(BytesIO(_laid_out(slots, document, problems))) as source:
            drawings = [_drawing(opened, page, slot) for page, slot in zip(source.pages, slots, strict=True)]
            _draw(opened, pages, wanted, drawings)
            saved = BytesIO()
            opened.save(saved, deterministic_id=True, fix_metadata_version=False)
    return saved.getvalue()


def _page_number(space: Space, number: str, count: int, document: Document) -> Slot:
    words = document.phrasebook.say("Page {page} of {pages}", page=number, pages=count)
    return fitted_slot("", space.box, words) or fitted_or_cut(number, space.box)


def _laid_out(slots: Sequence[Slot], like: Document, problems: Problems) -> bytes:
    """Makes a PDF with each slot in the top left corner of a page. A layout can set any script, as a stamp cannot."""
    paper = Paper("", _WIDTH, _HEIGHT, theme=like.paper.theme)
    part = document_part("dateline.html.j2", Place(), slots=slots, paper=paper)
    document = Document("", paper, ["dateline"], [part], games=like.games)
    if like.user_styles.styles:
        document = replace(document, user_styles=replace(like.user_styles, templates={}))
    with Layouter(document, problems) as layouter:
        laid_out = layouter.lay_out(part)
        for line in wide_line_texts(laid_out.pages):
            problems.warn(Place(), f'"{line}" is too wide for the footer.', "Shorten the date or the title.")
        return layouter.write([(part, laid_out)])


def _drawing(pdf: Pdf, page: Page, slot: Slot) -> Object:
    """Copies a page into a PDF as a drawing, whose origin is its top left corner."""
    drawing = pdf.copy_foreign(page.as_form_xobject(False))
    top = float(drawing.BBox[3])
    # A millimetre more all round, for tall accents.
    spare, width, height = 1 / POINT, slot.box.width / POINT, slot.box.height / POINT
    drawing.BBox = Array([-spare, top - height - spare, width + spare, top + spare])
    drawing.Matrix = Array([1, 0, 0, 1, 0, -top])
    return drawing


def _draw(
    pdf: Pdf, pages: Sequence[Page], wanted: Sequence[Sequence[tuple[int, Matrix]]], drawings: Sequence[Object]
) -> None:
    """Adds each page's drawings, given by index. Like the rest of a footer, they are marked not to be read aloud."""
    save_state = pdf.make_stream(b"q\n")
    streams: dict[bytes, Stream] = {}
    for page, on_page in zip(pages, wanted, strict=True):
        if not on_page:
            continue
        resources = page.obj.Resources
        if Name.XObject not in resources:
            resources.XObject = Dictionary()
        steps = []
        for index, matrix in on_page:
            resources.XObject[f"/Dateline{index}"] = drawings[index]
            steps.append(b"q %s cm /Dateline%d Do Q\n" % (matrix.encode(), index))
        operators = b"\nQ /Artifact BMC\n%sEMC\n" % b"".join(steps)
        if operators not in streams:
            streams[operators] = pdf.make_stream(operators)
        page.contents_add(save_state, prepend=True)
        page.contents_add(streams[operators])
