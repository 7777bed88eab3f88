"""YAML and JSON in: text and positions, never objects."""

import re
import sys
import unicodedata
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode
from ruamel.yaml.reader import ReaderError

from generator.core.problems import Problems
from generator.core.tree import Map, Place, Seq, Text, placed
from generator.files import slips

STDIN = Path("-")
ENDINGS = (".yaml", ".yml", ".json")
MOST_BYTES = 20_000_000
MOST_NODES = 50_000
MOST_DEPTH = 20
_SPACING = re.compile(r"(?:^[ \xa0]*-?|[:,])[ \xa0]+|(?<![ \xa0])[ \xa0]+#")
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
ON_READ: ContextVar[Callable[[Path, Sequence[str]], None] | None] = ContextVar("on_read", default=None)
"""Told of each file before it is read, and of each folder with the endings wanted from it."""


def shown(path: Path) -> str:
    return "<stdin>" if path == STDIN else str(path)


def listing(folder: Path, endings: Sequence[str]) -> list[Path]:
    """Its files of those kinds, by name. Hidden files and further folders are left alone."""
    paths = [path for path in folder.iterdir() if path.suffix.lower() in endings and not path.is_dir()]
    return sorted((path for path in paths if not path.name.startswith(".")), key=lambda path: path.name.casefold())


def files_in(folder: Path, problems: Problems, endings: Sequence[str] = ENDINGS) -> list[Path]:
    if note := ON_READ.get():
        note(folder, endings)
    try:
        return listing(folder, endings)
    except OSError as error:
        problems.error(Place(shown(folder)), f"cannot read this folder: {error.strerror}.", "Check the path.")
        return []


def read_bytes(path: Path, problems: Problems, named_at: object = None, most: int = MOST_BYTES) -> bytes | None:
    """`named_at` is where another file asked for this one."""
    at, what = (named_at, f'"{named_at}"') if named_at else (Place(shown(path)), "this file")
    if note := ON_READ.get():
        note(path, ())
    try:
        if path == STDIN:
            data = sys.stdin.buffer.read(most + 1)
        else:
            with path.open("rb") as file:
                data = file.read(most + 1)
    except OSError as error:
        problems.error(at, f"cannot read {what}: {error.strerror}.", slips.file_hint(path))
        return None
    if len(data) > most:
        problems.error(at, f"{what} is over the limit of {most // 1_000_000} MB.", "Make it smaller.")
        return None
    return data


def read_text(path: Path, problems: Problems, named_at: object = None) -> str | None:
    if (data := read_bytes(path, problems, named_at)) is None:
        return None
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        problems.error(Place(shown(path), line), "this is not UTF-8 text.", "Save the file with the encoding UTF-8.")
        return None


def read_documents(path: Path, problems: Problems, named_at: object = None) -> list[Any] | None:
    """The file's documents, or None if it cannot be read."""
    text = read_text(path, problems, named_at)
    return None if text is None else parse(text, shown(path), problems)


def parse(text: str, file: str, problems: Problems, *, bundled: bool = False) -> list[Any] | None:
    """What is `bundled` is read by the parser in C: six times as fast, but it has no limit on depth."""
    lines = re.split(r"\r\n?|\n", text)
    # A tab at the end of a line, or a no-break space as indentation or punctuation, is invisible and never meant.
    lines = [_SPACING.sub(lambda spaces: spaces[0].replace("\xa0", " "), line.rstrip(" \t")) for line in lines]
    text = "\n".join(lines)
    yaml = YAML(typ="base", pure=not bundled)
    yaml.max_depth = MOST_DEPTH
    try:
        documents = [_Document(file, lines, problems).piece(node, Place(file, 1)) for node in yaml.compose_all(text)]
    except MarkedYAMLError as error:
        problems.add(slips.syntax_problem(error, file, lines))
    except ReaderError as error:
        at = Place(file, text.count("\n", 0, error.position) + 1)
        problems.error(at, "this holds a control character.", "Remove it, and save the file as plain UTF-8 text.")
    except _TooBig as error:
        problems.error(error.args[0], f"this is over the limit of {MOST_NODES} values, {MOST_DEPTH} deep.", "Split it.")
    except (ValueError, OverflowError, AssertionError) as error:
        # ruamel.yaml lets these out for an impossible escape or an unknown %YAML version.
        problems.error(Place(file), f"this is not valid YAML: {error}.", "Check its backslashes and % lines.")
    else:
        return [document for document in documents if document is not None]
    return None


class _TooBig(Exception):
    pass


class _Document:
    def __init__(self, file: str, lines: list[str], problems: Problems) -> None:
        self.file, self.lines, self.problems = file, lines, problems
        self.nodes = 0

    def piece(self, node: Node, parent: Place, depth: int = 0) -> Any:
        """A map or list points at its key's line, which is where a reader looks for it."""
        here = Place(self.file, node.start_mark.line + 1, parent.key)
        self.nodes += 1
        # Counted here and not while parsing, because aliases multiply.
        if self.nodes > MOST_NODES or depth > MOST_DEPTH:
            raise _TooBig(Place(self.file, here.line))
        if re.match(r"!|tag:yaml.org,2002:python", str(node.tag or "")):
            self.problems.error(here, 'a value cannot start with "!".', "If it is text, put it in quotes.")
        if isinstance(node, ScalarNode):
            slips.check_comment(node, self.lines, here, self.problems)
            return self._text(node, here)
        at = parent if parent.key and parent.line else here
        if isinstance(node, MappingNode):
            return placed(self._map(node, here, depth), at)
        items = slips.rejoined(node.value, here, self.problems) if getattr(node, "flow_style", False) else node.value
        return placed(Seq(self.piece(item, Place(key=parent.key), depth + 1) for item in items), at)

    def _text(self, node: ScalarNode, at: Place) -> Text | None:
        if not node.value.strip() or (not node.style and node.value in ("null", "~")):
            return None
        # JSON writes a character beyond the basic plane as two escapes.
        text = node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return placed(Text(unicodedata.normalize("NFC", CONTROL.sub(" ", text))), at)

    def _map(self, node: MappingNode, here: Place, depth: int) -> Map:
        pairs, inherited = Map(), Map()
        for key_node, value_node in slips.rejoined_pairs(node, here, self.problems):
            line = Place(self.file, key_node.start_mark.line + 1, here.key)
            name = self._text(key_node, line) if isinstance(key_node, ScalarNode) else None
            if name is None:
                self.problems.error(line, "a key must be a word.", "If this is text, put it in quotes.")
                continue
            at = Place(self.file, line.line, f"{here.key}.{name}" if here.key else str(name))
            value = self.piece(value_node, at, depth + 1)
            if name == "<<" and isinstance(value, Map):
                inherited.update(value)
            elif name in pairs:
                self.problems.error(at, f'"{name}" is given twice.', 'Keep one, or start a new character with "---".')
            else:
                pairs[placed(name, at)] = value
        return Map(inherited | pairs)
