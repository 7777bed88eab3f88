"""Parses an SVG file, within limits on its size."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from generator.core.limits import check_bytes, check_limit
from generator.core.problems import Fault

SVG = "http://www.w3.org/2000/svg"
MOST_BYTES, MOST_ELEMENTS, MOST_DEPTH = 10_000_000, 20_000, 60
SIMPLER = "Simplify it, or save it as PNG."


def check_drawing_limit(count: int, most: int, unit: str) -> None:
    check_limit(count, most, unit, SIMPLER, opening="this drawing is")


class _LimitedParser:
    """Builds a tree, and raises Fault as soon as it is too large, counting what its entities expand to."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._builder = TreeBuilder()
        self._size = len(data)
        self._elements = 0
        self._depth = 0

    def parse(self) -> Element:
        self._check_limits()
        # UTF-16 would hide the uses of its entities from our count.
        if b"\0" in self._data:
            raise ValueError("it is not UTF-8 text")
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._builder.data
        parser.EntityDeclHandler = self._entity
        parser.AttlistDeclHandler = self._refuse
        parser.SkippedEntityHandler = self._refuse
        parser.Parse(self._data, True)
        return self._builder.close()

    def _check_limits(self) -> None:
        unit = "MB" if len(self._data) > MOST_BYTES else "MB when its entities are written out"
        check_bytes(self._size, MOST_BYTES, SIMPLER, unit=unit, opening="this drawing is")
        check_drawing_limit(self._elements, MOST_ELEMENTS, "elements")
        check_drawing_limit(self._depth, MOST_DEPTH, "levels of nesting")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        self._depth += 1
        self._check_limits()
        self._builder.start(name.removeprefix(f"{SVG} "), attributes)

    def _end(self, name: str) -> None:
        self._depth -= 1
        self._builder.end(name.removeprefix(f"{SVG} "))

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Allows an entity of plain text, since Illustrator abbreviates its namespaces with them."""
        if value is None or is_parameter or "&" in value or not name.isascii():
            raise Fault(f'this drawing\'s entity "{name}" refers to something else.', "Save it as plain SVG.")
        self._size += len(value) * self._data.count(f"&{name};".encode())
        # Each entity costs a search of the whole file, so it counts as many elements.
        self._elements += 100
        self._check_limits()

    def _refuse(self, *_: object) -> None:
        raise Fault("this drawing has declarations of its own.", "Save it as plain SVG.")


def parse_svg(data: bytes) -> Element:
    """Parses a drawing. SVG's own tags have no prefix, and other names are `namespace name`. Raises Fault."""
    try:
        root = _LimitedParser(data).parse()
    except Fault:
        raise
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise Fault(f"this is not a drawing that can be read: {error}.", "Save it again as SVG or PNG.") from None
    if root.tag != "svg":
        raise Fault("this is not a picture that can be read.", "Save it as JPEG, PNG or SVG.")
    return root
