"""Works out what a screen reader is told about a laid-out page, in a way that meets PDF/UA-1.

WeasyPrint's own tags mirror its boxes, read badly, and are lost when PDFs are joined. These are plain data instead.
"""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydyf import Dictionary
from weasyprint.formatting_structure.boxes import InlineBox, LineBox, MarginBox, ReplacedBox, TextBox

from generator.press.rendering.result import CELL_ROLES, Kid, Link, Tag
from generator.press.weasy.boxes import unwrapped

_HEADINGS = {f"h{level}": f"H{level}" for level in range(1, 7)}
_ROLES = {
    **_HEADINGS,
    "p": "P", "article": "Art", "section": "Sect", "caption": "Caption", "figcaption": "Caption",
    "blockquote": "BlockQuote",
    "ul": "L", "ol": "L", "li": "LI", "li::marker": "Lbl",
    "table": "Table", "thead": "THead", "tbody": "TBody", "tfoot": "TFoot", "tr": "TR", "th": "TH", "td": "TD",
}  # fmt: skip
_TEXT_ROLES = {"P", "Lbl", "Caption", "Link", *_HEADINGS.values()}
_SVG_TITLE = "{http://www.w3.org/2000/svg}title"


@dataclass
class Tagger:
    """Tags one page, after it has been painted."""

    marks: Mapping[Any, int]
    """The number of the marked piece that each box was painted in."""
    links: Mapping[Any, Link]
    """By box. The boxes inside a link have it too."""
    slot_ids: Container[str]
    field_names: Mapping[str, Sequence[str]]
    """Those of the form fields that each element has become, by its id."""
    links_used: list[Link] = field(default_factory=list)
    marks_used: set[int] = field(default_factory=set)

    def tags(self, page_box: Any) -> list[Kid]:
        """Leaves out the page's heads and footers."""
        kids = []
        for child in page_box.children:
            if not isinstance(child, MarginBox):
                kids += self._kids(child, page_box, frozenset())
        return kids

    def mark_artifacts(self, steps: list[Any]) -> None:
        """Marks the pieces of the page that no tag owns, such as footers and ornaments, as not to be read aloud."""
        for place, step in enumerate(steps):
            if isinstance(step, Dictionary) and "MCID" in step and step["MCID"] not in self.marks_used:
                steps[place - 1 : place + 2] = "/Artifact", b"", b"BMC"

    def _kids(self, box: Any, parent: Any, around: frozenset[str]) -> list[Kid]:
        """Returns what a box adds to its parent's tag. `around` has the roles of the text that it is inside."""
        box = unwrapped(box)
        if isinstance(box, TextBox):
            return self._mark(box) if box.text.strip() else []
        if box.is_leader:
            return []
        # An element's further boxes, such as its lines, have the same element as their parent.
        is_outermost = box.element is not None and (box.element, box.element_tag) != (
            parent.element,
            parent.element_tag,
        )
        role = _ROLES.get(box.element_tag, "") if is_outermost else ""
        description = box.element.get("aria-label") if is_outermost and box.element.get("role") == "img" else ""
        if description:
            # Or a drawing's labels would be read one by one.
            marks = [mark for inner in box.descendants() for mark in self._mark(inner)]
            return [Tag("Figure", marks, description)] if marks else []
        if around and role in _TEXT_ROLES:
            role = ""
        link = self.links.get(box) if "Link" not in around else None
        inner_roles = around | ({role, "Link" if link else ""} & _TEXT_ROLES)
        if is_outermost and _is_one_paragraph(box.element):
            inner_roles |= {"P"}

        kids = self._figure(box) if isinstance(box, ReplacedBox) else []
        if is_outermost and box.element.get("id") in self.slot_ids:
            kids.append(box.element.get("id"))
        for child in box.children:
            kids += self._kids(child, box, inner_roles)
        if is_outermost:
            kids += [Tag("Form", [name]) for name in self.field_names.get(box.element.get("id"), ())]
        if link:
            self.links_used.append(link)
            kids = [Tag("Link", [link, *kids])]

        if role in CELL_ROLES:
            return [Tag(role, kids, attributes=_cell_attributes(box, role))]
        if not kids:
            return []
        if role:
            return [Tag(role, _label_and_body(kids) if role == "LI" else kids)]
        if around or isinstance(box, InlineBox | LineBox) or (box.element_tag in ("td", "th") and not is_outermost):
            return kids
        if any(not isinstance(kid, Tag) or kid.role == "Link" for kid in kids):
            return [Tag("P", [inner for kid in kids for inner in _without_paragraph(kid)])]
        return [Tag("Div", kids)] if is_outermost and box.element_tag == "div" and len(kids) > 1 else kids

    def _mark(self, box: Any) -> list[Kid]:
        if box not in self.marks:
            return []
        self.marks_used.add(self.marks[box])
        return [self.marks[box]]

    def _figure(self, box: Any) -> list[Kid]:
        """A picture that has no description is an ornament."""
        description = box.element.get("alt") or box.element.findtext(_SVG_TITLE)
        kids = self._mark(box) if description else []
        return [Tag("Figure", kids, description)] if kids else []


def _is_one_paragraph(element: Any) -> bool:
    """A slot's lines are blocks, since we break them ourselves, but they are to be read as one."""
    classes = element.get("class", "").split()
    return "slot" in classes and "flow" not in classes


def _without_paragraph(kid: Kid) -> list[Kid]:
    return list(kid.kids) if isinstance(kid, Tag) and kid.role == "P" else [kid]


def _label_and_body(kids: list[Kid]) -> list[Kid]:
    """Puts all of a list's item but its bullet in one body."""
    labels = [kid for kid in kids if isinstance(kid, Tag) and kid.role == "Lbl"]
    body = [kid for kid in kids if kid not in labels]
    return [*labels, Tag("LBody", body)] if body else [*labels]


def _cell_attributes(box: Any, role: str) -> dict[str, str | int]:
    attributes: dict[str, str | int] = {}
    for name, span in (("ColSpan", box.colspan), ("RowSpan", box.rowspan)):
        if span != 1:
            attributes[name] = span
    if role == "TH":
        attributes["Scope"] = "Row" if box.element.get("scope") == "row" else "Column"
    return attributes
