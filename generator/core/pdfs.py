"""Opens a PDF that a user names, and refuses one that would unpack to too much. Importing this imports pikepdf.

The streams are measured here because qpdf's own limits need pikepdf 10.14, and PDFium has none.
"""

import re
from io import BytesIO

from pikepdf import Array, Name, Object, PasswordError, Pdf, Stream

from generator.core.limits import check_bytes
from generator.core.problems import Fault
from generator.core.unpacking import unpacked_size

MOST_UNPACKED = 20_000_000
"""The most bytes that one stream, such as an attachment, or the contents of one page may unpack to."""
MOST_UNPACKED_PICTURE = 400_000_000
"""The same for a picture or a font."""
# All streams but pictures and fonts may together unpack to this many times the file's size, plus MOST_UNPACKED.
MOST_GROWTH = 40
# Viewers look this far for the header.
_HEADER = 1024
_STREAM_START = re.compile(rb">>\s*stream[ \t]*(?:\r\n|\r|\n)")
_INDEX_TYPE = re.compile(rb"/(?:ObjStm|XRef)\b")
_FILTER_NAME = re.compile(rb"/(?:(?:Flate|LZW|RunLength|ASCII85|ASCIIHex)Decode|Fl|LZW|RL|A85|AHx)\b")
_LARGE_SUBTYPES = (Name.Image, Name.OpenType, Name.CIDFontType0C)


def open_pdf(data: bytes, if_no_pdf: str) -> Pdf:
    """Opens a PDF. Raises Fault if it is too large, encrypted or no PDF, and pikepdf's errors if it is damaged.

    `if_no_pdf` is the advice to give for a file that is no PDF at all.
    """
    if b"%PDF-" not in data[:_HEADER]:
        raise Fault("this is not a PDF.", if_no_pdf)
    most_in_all = MOST_UNPACKED + MOST_GROWTH * len(data)
    _check_index_streams(data, most_in_all)
    # What Chrome saves needs repair. But a file that is cut short could then pass for whole, or for an earlier save.
    is_whole = data.rstrip(b"\0\t\n\r ").endswith(b"%%EOF")
    try:
        pdf = Pdf.open(BytesIO(data), attempt_recovery=is_whole)
    except PasswordError:
        raise Fault("this PDF is encrypted.", "Save a copy without the password.") from None
    try:
        _check_streams(pdf, most_in_all)
    except BaseException:
        pdf.close()
        raise
    return pdf


def _check_index_streams(data: bytes, most_in_all: int) -> None:
    """Checks the streams that hold or list other objects, in the file's bytes, since opening it unpacks them."""
    total = searched_to = 0
    for found in _STREAM_START.finditer(data):
        dictionary = data[searched_to : found.start()].rpartition(b"endobj")[2]
        searched_to = found.end()
        if _INDEX_TYPE.search(dictionary):
            filters = [name.decode() for name in _FILTER_NAME.findall(dictionary)]
            end = data.find(b"endstream", found.end())
            size = unpacked_size(memoryview(data)[found.end() : end], filters, MOST_UNPACKED)
            total += size
            _check(size, MOST_UNPACKED, "a part of it")
            _check(total, most_in_all, "it")


def _check_streams(pdf: Pdf, most_in_all: int) -> None:
    sizes: dict[tuple[int, int], int] = {}
    total = 0
    for stream in pdf.objects:
        if not isinstance(stream, Stream):
            continue
        is_large = stream.get(Name.Subtype) in _LARGE_SUBTYPES or Name.Length1 in stream
        limit = MOST_UNPACKED_PICTURE if is_large else MOST_UNPACKED
        filters = [str(name) for name in _as_list(stream.get(Name.Filter)) if isinstance(name, Name)]
        size = unpacked_size(stream.read_raw_bytes(), filters, limit)
        _check(size, limit, "a part of it")
        sizes[stream.objgen] = size
        if not is_large:
            total += size
            _check(total, most_in_all, "it")
    for page in pdf.pages:
        # A page's streams are unpacked end to end, and one may be listed many times.
        contents = [part for part in _as_list(page.obj.get(Name.Contents)) if isinstance(part, Stream)]
        _check(sum(sizes.get(part.objgen, 0) for part in contents), MOST_UNPACKED, "a page of it")


def _as_list(value: Object | None) -> list[Object | None]:
    return list(value) if isinstance(value, Array) else [value]


def _check(size: int, limit: int, what: str) -> None:
    advice = "Have it made again, or save a copy from a PDF viewer."
    check_bytes(size, limit, advice, opening=f"this PDF is damaged or too large: {what} unpacks to")
