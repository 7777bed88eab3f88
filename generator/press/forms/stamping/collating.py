"""Gathers stamped pages and laid-out ones into one PDF, in their order."""

import zlib
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from hashlib import sha1
from io import BytesIO

from pikepdf import Array, AttachedFileSpec, Dictionary, Name, Object, ObjectStreamMode, OutlineItem, Page, Pdf, String

from generator.core.fonts import FONTS, Font
from generator.press.dateline.pdf import SPACES, copy_spaces
from generator.press.document import Document
from generator.press.forms.stamping.ink import FONT_NAMES
from generator.press.forms.stamping.stencils import StampedPage, StampResources
from generator.press.pdf.joining import append_pages
from generator.press.pdf.subsets import subset
from generator.press.weasy.boxes import POINTS_PER_PIXEL

# In bytes. A shorter piece takes less room on each page than a reference to it would.
_WORTH_SHARING = 500
_EVERYWHERE = (-9999, -9999, 9999, 9999)
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class Collator:
    """Builds one PDF from the workers' results."""

    def __init__(self, document: Document) -> None:
        self._document, self._pdf = document, Pdf.new()
        self._pages: list[Object] = []
        self._bookmarks: list[tuple[str, Object]] = []
        self._laid_out: list[Object] = []
        self._stencils: dict[str, list[Object]] = {}
        self._letters: dict[str, set[str]] = defaultdict(set)
        self._fonts = self._pdf.make_indirect(Dictionary())
        self._shared: dict[bytes, tuple[str, Object] | None] = {}

    def add_resources(self, resources: StampResources, laid_out: bytes) -> None:
        """Takes in what the next pages need. `laid_out` is a PDF of the pages that were not stamped, or empty."""
        for file, letters in resources.letters.items():
            self._letters[file] |= letters
        # Which was ready first depends on the other workers, and the bytes must not.
        for key, stencil in sorted(resources.stencils.items()):
            if key not in self._stencils:
                with Pdf.open(BytesIO(stencil)) as source:
                    self._stencils[key] = [self._stencil_from(page) for page in source.pages]
        if laid_out:
            with Pdf.open(BytesIO(laid_out)) as source:
                append_pages(self._pdf, source)
                self._laid_out = [page.obj for page in self._pdf.pages[-len(source.pages) :]]

    def _stencil_from(self, page: Page) -> Object:
        stencil = self._pdf.copy_foreign(page.as_form_xobject(False))
        copy_spaces(page, stencil)
        stencil[SPACES] = self._pdf.make_indirect(stencil.get(SPACES, Array()))
        return stencil

    def add(self, bookmark: str, pages: Sequence[StampedPage | int]) -> None:
        """Appends one part's pages. A number stands for that page of the latest laid-out PDF."""
        added = [self._stamped(page) if isinstance(page, StampedPage) else self._laid_out[page] for page in pages]
        self._pages += added
        if bookmark:
            self._bookmarks.append((bookmark, added[0]))

    def _stream(self, data: bytes, **keys: object) -> Object:
        """Makes a stream, and compresses it at once, since there may be tens of thousands."""
        return self._pdf.make_stream(zlib.compress(data), Filter=Name.FlateDecode, **keys)

    def _stamped(self, stamped_page: StampedPage) -> Object:
        stencil = self._stencils[stamped_page.stencil][stamped_page.page]
        box, scale = [float(side) for side in stencil.BBox.as_list()], POINTS_PER_PIXEL * self._document.paper.zoom
        used = {"/Blank": stencil}
        start = b"/Blank Do %g 0 0 %g 0 %g cm\n" % (scale, scale, box[3])
        contents = self._stream(b"".join([start, *self._pieces(stamped_page, used)]))
        resources = Dictionary(Font=self._fonts, XObject=Dictionary(used))
        page = Dictionary(
            Type=Name.Page, Parent=self._pdf.Root.Pages, MediaBox=box, Resources=resources, Contents=contents
        )
        page[SPACES] = stencil[SPACES]
        return self._pdf.make_indirect(page)

    def _pieces(self, stamped_page: StampedPage, used: dict[str, Object]) -> Iterator[bytes]:
        """Yields a page's operators, and adds the shared drawings that they name to `used`."""
        for matrix, operators in stamped_page.pieces:
            if len(operators) > _WORTH_SHARING and (shared := self._shared_form(operators)):
                name, form = shared
                used[name] = form
                operators = f"{name} Do\n".encode()
            yield b"q %s %sQ\n" % (matrix, operators) if matrix else operators

    def _shared_form(self, operators: bytes) -> tuple[str, Object] | None:
        """Returns the name and object of a drawing that pages share. Returns None the first time that it is seen."""
        key = sha1(operators, usedforsecurity=False).digest()
        if key not in self._shared:
            self._shared[key] = None
        elif self._shared[key] is None:
            resources = Dictionary(Font=self._fonts)
            form = self._stream(operators, Type=Name.XObject, Subtype=Name.Form, BBox=_EVERYWHERE, Resources=resources)
            self._shared[key] = f"/S{key.hex()[:10]}", form
        return self._shared[key]

    def _font(self, font: Font, letters: Collection[str]) -> Object:
        font_subset, codes = subset(font, sorted(letters)), sorted(map(ord, letters))
        widths: list[object] = []
        for code in codes:
            widths += [code, [round(font.metrics.widths[chr(code)] * 1000)]]
        program = self._stream(font_subset.data, Length1=len(font_subset.data))
        descriptor = Dictionary(
            Type=Name.FontDescriptor, FontName=Name(font_subset.name), FontFile2=program, **font_subset.descriptor
        )
        glyphs = Dictionary(
            Type=Name.Font,
            Subtype=Name.CIDFontType2,
            BaseFont=Name(font_subset.name),
            CIDSystemInfo=Dictionary(Registry=String("Adobe"), Ordering=String("Identity"), Supplement=0),
            FontDescriptor=self._pdf.make_indirect(descriptor),
            W=widths,
            CIDToGIDMap=self._stream(
                b"".join(font_subset.glyphs.get(code, 0).to_bytes(2) for code in range(codes[-1] + 1))
            ),
        )
        blocks = sorted({code >> 8 for code in codes})
        ranges = "\n".join(f"1 beginbfrange <{high:02x}00> <{high:02x}ff> <{high:02x}00> endbfrange" for high in blocks)
        pdf_font = Dictionary(
            Type=Name.Font,
            Subtype=Name.Type0,
            BaseFont=Name(font_subset.name),
            Encoding=Name("/Identity-H"),
            DescendantFonts=[self._pdf.make_indirect(glyphs)],
            ToUnicode=self._stream(_TO_UNICODE.format(ranges).encode()),
        )
        return self._pdf.make_indirect(pdf_font)

    def save(self, attachment: tuple[str, str] | None) -> bytes:
        pdf, document = self._pdf, self._document
        for file in sorted(file for file, letters in self._letters.items() if letters):
            self._fonts[f"/{FONT_NAMES[file]}"] = self._font(FONTS[file], self._letters[file])
        with pdf.open_outline() as outline:
            outline.root += [OutlineItem(str(title), Array([page, Name.Fit])) for title, page in self._bookmarks]
        # In one step, since adding pages one by one takes longer with each.
        pdf.Root.Pages.Kids, pdf.Root.Pages.Count = Array(self._pages), len(self._pages)
        if attachment:
            name, text = attachment
            pdf.attachments[name] = AttachedFileSpec(pdf, text.encode(), filename=name)
        pdf.docinfo["/Title"], pdf.docinfo["/Creator"] = str(document.title), "dicepress"
        pdf.Root.Lang = document.phrasebook.language
        pdf.Root.ViewerPreferences = Dictionary(
            {f"/{key}": Name(value) for key, value in document.viewer_preferences.items()}
        )
        output = BytesIO()
        pdf.save(output, deterministic_id=True, object_stream_mode=ObjectStreamMode.generate)
        return output.getvalue()
