"""Two pages to a side, in the order for folding and stapling."""

from io import BytesIO

from pikepdf import Array, Dictionary, Name, Pdf, Rectangle


def sides(count: int) -> list[tuple[int, int]]:
    """The pages on the left and right of each side, from 0. Those past `count` are blank."""
    whole = -(-count // 4) * 4
    return [(side, whole - 1 - side) if side % 2 else (whole - 1 - side, side) for side in range(whole // 2)]


def folded(pdf: bytes, width: float, height: float) -> bytes:
    """On sheets of this size, in points. A page that lies on its side is turned to fit."""
    saved = BytesIO()
    with Pdf.open(BytesIO(pdf)) as pages, Pdf.new() as booklet:
        for side in sides(len(pages.pages)):
            sheet = booklet.add_blank_page(page_size=(width, height))
            for half, page in ((half, pages.pages[n]) for half, n in enumerate(side) if n < len(pages.pages)):
                if (box := Rectangle(Array(page.mediabox))).width > box.height:
                    page.rotate(-90, relative=True)
                form = booklet.copy_foreign(page.as_form_xobject())
                name = sheet.add_resource(form, Name.XObject, Name(f"/Page{half}"))
                place = Rectangle(half * width / 2, 0, (half + 1) * width / 2, height)
                sheet.contents_add(sheet.calc_form_xobject_placement(form, name, place, allow_expand=False))
        booklet.docinfo["/Title"] = str(pages.docinfo.get("/Title", ""))
        booklet.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=Name.DuplexFlipShortEdge)
        booklet.save(saved, deterministic_id=True)
    return saved.getvalue()
