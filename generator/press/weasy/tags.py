"""Turns WeasyPrint's tags, which mirror its boxes, into ones that read well aloud and meet PDF/UA-1.

WeasyPrint has no option for this, so it is done on the objects and page streams that it is about to write.
"""

import re
from collections.abc import Iterator
from typing import Any

from pydyf import Array, Dictionary

_MEANINGLESS_ROLES = {"/NonStruct", "/Span"}
_CELLS = {"/TD", "/TH"}
# A link's line of more pieces than this is a row of dots that leads to a page number.
_MOST_LINK_PIECES = 4
_HEADING = re.compile(r"/H(\d)")


def mend_tags(pdf: Any) -> None:
    """Rewrites the tags of a pydyf PDF, if it has any."""
    if "StructTreeRoot" in pdf.catalog:
        _TagTree(pdf).mend()


class _TagTree:
    """A PDF's structure tree. A kid is an element, a reference to an annotation, or the number of a piece of a page."""

    def __init__(self, pdf: Any) -> None:
        self._pdf = pdf
        self._root = self._object(pdf.catalog["StructTreeRoot"])
        self._pages = [self._object(reference) for reference in pdf.page_references]
        self._pieces: dict[bytes, dict[int, bytes]] = {page.reference: {} for page in self._pages}
        self._annotations: list[tuple[Any, bytes]] = []
        self._levels: list[int] = []

    def _object(self, reference: bytes) -> Any:
        return self._pdf.objects[int(reference.split()[0])]

    def _new(self, **keys: Any) -> Any:
        self._pdf.add_object(made := Dictionary(keys))
        return made

    def mend(self) -> None:
        document = self._object(self._root["K"][0])
        self._name_footnotes(document)
        document["K"] = [*self._kids(document, set()), *self._fields()]
        self._link(document)
        numbers: list[Any] = []
        for page_number, page in enumerate(self._pages):
            pieces = self._pieces[page.reference]
            numbers += [
                page_number,
                Array([pieces.get(number, "null") for number in range(max(pieces, default=-1) + 1)]),
            ]
            _mark_artifacts(self._object(page["Contents"]).stream, pieces)
        for number, (annotation, parent) in enumerate(self._annotations, len(self._pages)):
            annotation["StructParent"] = number
            numbers += [number, parent]
        self._object(self._root["ParentTree"])["Nums"] = Array(numbers)

    def _name_footnotes(self, document: Any) -> None:
        """Makes a paragraph of each footnote. WeasyPrint leaves them as spans in an area beside the page's body."""
        for area in map(self._object, document["K"]):
            if area["S"] in _MEANINGLESS_ROLES:
                for kid in map(self._object, area["K"]):
                    if kid.get("S") == "/Span":
                        kid["S"] = "/P"

    def _kids(self, element: Any, within: set[str]) -> list[Any]:
        """Returns an element's kids after pruning."""
        kids: list[Any] = []
        for reference in element["K"]:
            kid = reference if isinstance(reference, int) else self._object(reference)
            kids += self._pruned(kid, within) if _is_element(kid) else [kid]
        return kids

    def _pruned(self, element: Any, within: set[str]) -> list[Any]:
        """Returns what takes an element's place: itself, its kids if it only wraps them, or nothing.

        `within` has the roles of the text elements that it is inside.
        """
        role = element["S"]
        is_text = role in ("/P", "/Link", "/Figure") or bool(_HEADING.fullmatch(role))
        kids = element["K"] = self._kids(element, within | {role} if is_text else within)
        is_leader = role == "/Link" and len(kids) > _MOST_LINK_PIECES and all(isinstance(kid, int) for kid in kids)
        if is_leader or (role == "/Figure" and "Alt" not in element):
            kids = []
        elif role == "/Div" and not within and kids and not any(map(_is_element, kids)):
            element["S"] = "/P"
            return [element]
        elif role == "/LI":
            kids = element["K"] = self._as_label_and_body(element)
        is_wrapper = role in _MEANINGLESS_ROLES | within or (role == "/Div" and (within or len(kids) == 1))
        if role in _CELLS or (kids and not is_wrapper):
            return [element]
        # An object cannot be taken out of the file again.
        element.clear()
        return kids

    def _as_label_and_body(self, item: Any) -> list[Any]:
        """Returns a list item's kids with all but its bullet in one body. WeasyPrint leaves paragraphs outside it."""
        labels, contents = [], []
        for kid in item["K"]:
            role = kid["S"] if _is_element(kid) else ""
            if role == "/Lbl":
                labels.append(kid)
            elif role == "/LBody":
                contents += kid["K"]
                kid.clear()
            else:
                contents.append(kid)
        return [*labels, self._new(Type="/StructElem", S="/LBody", Pg=item["Pg"], K=contents)] if contents else labels

    def _fields(self) -> Iterator[Any]:
        """Yields a new element for each form field."""
        for page in self._pages:
            for annotation in map(self._object, page.get("Annots", ())):
                if annotation["Subtype"] == "/Widget":
                    kid = self._new(Type="/OBJR", Obj=annotation.reference, Pg=page.reference)
                    yield self._new(Type="/StructElem", S="/Form", Pg=page.reference, K=[kid])

    def _link(self, element: Any) -> None:
        """Links an element and its kids to each other by reference, and notes which pieces of a page they own."""
        if heading := _HEADING.fullmatch(element["S"]):
            # No level may be skipped.
            self._levels = [*(level for level in self._levels if level < int(heading[1])), int(heading[1])]
            element["S"] = f"/H{len(self._levels)}"
        if element["S"] in _CELLS:
            # These would need a further index, and say no more than a scope does.
            element["A"].pop("Headers", None)
            if element.pop("ID", None):
                element["A"]["Scope"] = "/Column"
        for kid in element["K"]:
            if isinstance(kid, int):
                self._pieces[element["Pg"]][kid] = element.reference
            elif _is_element(kid):
                kid["P"] = element.reference
                self._link(kid)
            else:
                self._annotations.append((self._object(kid["Obj"]), element.reference))
        element["K"] = Array([kid if isinstance(kid, int) else kid.reference for kid in element["K"]])


def _is_element(kid: Any) -> bool:
    return not isinstance(kid, int) and "S" in kid


def _mark_artifacts(steps: list[Any], pieces: dict[int, bytes]) -> None:
    """Marks the pieces of a page that no element owns, such as footers and ornaments, as not to be read aloud."""
    for place, step in enumerate(steps):
        if isinstance(step, Dictionary) and "MCID" in step and step["MCID"] not in pieces:
            steps[place - 1 : place + 2] = "/Artifact", b"", b"BMC"
