"""Writes the tags of a file's pages into it, with all else that PDF/UA-1 asks of a file."""

from collections.abc import Mapping, Sequence
from html import escape

from pikepdf import Array, Dictionary, Name, Object, Pdf

from generator.press.rendering.result import Kid, Link, Tag

_METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" pdfuaid:part="1">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


class TagTree:
    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._root = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        self._document = pdf.make_indirect(Dictionary(Type=Name.StructElem, S=Name.Document, P=self._root))
        self._kids: list[Object | int] = []
        self._parents: list[Object] = []
        """What each page or annotation belongs to. Each has its index here."""
        self._heading_levels: list[int] = []

    def add_page(
        self, page: Object, tags: Sequence[Kid], links: Mapping[Link, Object], fields: Sequence[Object]
    ) -> None:
        """Adds a page's tags, and one for any field that lacks one. `links` has the links' annotations."""
        owners: dict[int, Object] = {}
        annotations: dict[Link | str, Object] = {str(field.T): field for field in fields}
        annotations.update(links.items())
        self._kids += self._written(tags, self._document, page, annotations, owners)
        untagged = [Tag("Form", [str(field.T)]) for field in fields if Name.StructParent not in field]
        self._kids += self._written(untagged, self._document, page, annotations, owners)
        page.Tabs = Name.S
        page.StructParents = len(self._parents)
        self._parents.append(Array([owners.get(number) for number in range(max(owners, default=-1) + 1)]))

    def finish(self, title: str) -> None:
        numbers = Array([item for pair in enumerate(self._parents) for item in pair])
        self._document.K = Array(self._kids)
        self._root.K = Array([self._document])
        self._root.ParentTree = self._pdf.make_indirect(Dictionary(Nums=numbers))
        catalogue = self._pdf.Root
        catalogue.StructTreeRoot = self._root
        catalogue.MarkInfo = Dictionary(Marked=True)
        catalogue.ViewerPreferences.DisplayDocTitle = True
        # pikepdf's own way to write this imports lxml, which takes as long as joining a sheet.
        metadata = _METADATA.format(title=escape(title)).encode()
        catalogue.Metadata = self._pdf.make_stream(metadata, Type=Name.Metadata, Subtype=Name.XML)

    def _written(
        self,
        kids: Sequence[Kid],
        parent: Object,
        page: Object,
        annotations: Mapping[Link | str, Object],
        owners: dict[int, Object],
    ) -> list[Object | int]:
        """Returns the kids as PDF objects, and notes in `owners` which element each marked piece belongs to."""
        written: list[Object | int] = []
        for kid in kids:
            if isinstance(kid, int):
                owners[kid] = parent
                written.append(kid)
            elif isinstance(kid, Tag):
                element = self._element(kid, parent, page)
                element["/K"] = Array(self._written(kid.kids, element, page, annotations, owners))
                written.append(element)
            elif kid in annotations:
                written.append(self._reference_to(annotations[kid], parent, page))
        return written

    def _element(self, tag: Tag, parent: Object, page: Object) -> Object:
        role = tag.role
        if role[1:].isdecimal():
            # No level of heading may be skipped.
            level = int(role[1:])
            self._heading_levels = [*(other for other in self._heading_levels if other < level), level]
            role = f"H{len(self._heading_levels)}"
        element = self._pdf.make_indirect(Dictionary(Type=Name.StructElem, S=Name(f"/{role}"), P=parent, Pg=page))
        if tag.description:
            element.Alt = str(tag.description)
        if tag.attributes:
            element.A = Dictionary(O=Name.Table)
            for name, value in tag.attributes.items():
                element.A[f"/{name}"] = Name(f"/{value}") if isinstance(value, str) else value
        return element

    def _reference_to(self, annotation: Object, parent: Object, page: Object) -> Object:
        annotation.StructParent = len(self._parents)
        self._parents.append(parent)
        return Dictionary(Type=Name.OBJR, Obj=annotation, Pg=page)
