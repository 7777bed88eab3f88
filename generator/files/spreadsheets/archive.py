"""Opens the zip archive of an .xlsx or .ods workbook, and streams its XML parts within the limits."""

import io
import zipfile
from collections.abc import Iterator
from typing import NamedTuple
from xml.parsers import expat

from generator.files.spreadsheets.cells import check_size

_ELEMENTS_A_CELL = 4
_MOST_DEPTH = 100
_LONGEST_TAG = 2_000_000
_CHUNK = 256 * 1024
_COMPRESSIONS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class XmlTag(NamedTuple):
    name: str
    """Without its namespace. That of a closing tag starts with a slash."""
    attributes: dict[str, str]
    text_before: str
    """The text since the last tag."""


class Archive:
    """A workbook's parts. It raises OverLimit at what is too large, and ValueError at what no spreadsheet writes."""

    def __init__(self, data: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._names = {name.replace("\\", "/").lower(): name for name in self._zip.namelist()}
        self._elements_read = 0
        self._bytes_read = 0
        self._check_parts()

    def has(self, part: str) -> bool:
        return part.lower() in self._names

    def tags(self, part: str) -> Iterator[XmlTag]:
        """Yields the opening and closing tags of an XML part."""
        parser = _TagParser()
        with self._zip.open(self._names[part.lower()]) as file:
            while chunk := file.read(_CHUNK):
                tags = parser.feed(chunk)
                # The totals are for the whole workbook, since many sheets may name the same part.
                self._elements_read += len(tags) // 2
                self._bytes_read += len(chunk)
                check_size(cells=self._elements_read // _ELEMENTS_A_CELL, unpacked=self._bytes_read)
                # Expat reads an unfinished tag again with each chunk, which would take quadratic time.
                if file.tell() - parser.bytes_parsed > _LONGEST_TAG:
                    raise ValueError("no workbook has so long a tag")
                yield from tags
        yield from parser.feed(b"", is_last=True)

    def _check_parts(self) -> None:
        """Makes sure that calamine can find nothing that we do not: another part of the same name, or more of one."""
        members = self._zip.infolist()
        check_size(unpacked=sum(member.file_size for member in members))
        if len(self._names) < len(members) or (self.has("content.xml") and self.has("xl/workbook.xml")):
            raise ValueError("there is more than one workbook in it")
        if self.has("xl/workbook.bin"):
            raise ValueError("it is a binary workbook")
        for member in members:
            if member.compress_type not in _COMPRESSIONS:
                raise ValueError("no workbook is compressed that way")
            self._check_stated_size(member)

    def _check_stated_size(self, member: zipfile.ZipInfo) -> None:
        stated = member.file_size
        # zipfile stops at the size that a part states, so it is asked for one byte more.
        member.file_size += 1
        size = 0
        with self._zip.open(member) as file:
            while chunk := file.read(_CHUNK):
                size += len(chunk)
        if size > stated:
            raise ValueError("a part is larger than it states")


class _TagParser:
    """Turns chunks of XML into tags. It refuses entities and deep nesting."""

    def __init__(self) -> None:
        self._tags: list[XmlTag] = []
        self._text: list[str] = []
        self._depth = 0
        self._expat = expat.ParserCreate()
        self._expat.buffer_text = True
        self._expat.StartElementHandler = self._open
        self._expat.EndElementHandler = self._close
        self._expat.CharacterDataHandler = self._text.append
        self._expat.EntityDeclHandler = _refuse_declaration
        self._expat.AttlistDeclHandler = _refuse_declaration

    @property
    def bytes_parsed(self) -> int:
        return self._expat.CurrentByteIndex

    def feed(self, chunk: bytes, is_last: bool = False) -> list[XmlTag]:
        """Returns the tags that this chunk completes."""
        self._tags = []
        self._expat.Parse(chunk, is_last)
        return self._tags

    def _open(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > _MOST_DEPTH:
            raise ValueError("no workbook nests so deeply")
        self._add(without_namespace(name), attributes)

    def _close(self, name: str) -> None:
        self._depth -= 1
        self._add("/" + without_namespace(name), {})

    def _add(self, name: str, attributes: dict[str, str]) -> None:
        self._tags.append(XmlTag(name, attributes, "".join(self._text)))
        self._text.clear()


def without_namespace(name: str) -> str:
    return name.rpartition(":")[2]


def _refuse_declaration(*_: object) -> None:
    raise ValueError("no workbook declares entities or attributes")
