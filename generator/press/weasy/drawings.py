"""Tags an element that has `role="img"` as one figure, with its `aria-label` as the text to read aloud.

WeasyPrint does that only for pictures, so a screen reader would read a drawing's labels one by one.
"""

from collections.abc import Iterator
from typing import Any

from pydyf import Array, Dictionary, String
from weasyprint.pdf import tags
from weasyprint.pdf.tags import _build_box_tree


def install() -> None:
    """Wraps the private function with which WeasyPrint tags each box."""
    tags._build_box_tree = _tag_box


def _tag_box(box: Any, *args: Any) -> Iterator[Any]:
    for element in _build_box_tree(box, *args):
        if box.element is not None and box.element.get("role") == "img" and box.element.get("aria-label"):
            left, top = box.content_box_x(), box.content_box_y()
            element["S"] = "/Figure"
            element["Alt"] = String(box.element.get("aria-label"))
            element["A"] = Dictionary({"O": "/Layout", "BBox": Array((left, top, left + box.width, top + box.height))})
        yield element
