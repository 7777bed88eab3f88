"""Formats YAML and JSON for people to read."""

import io
import json
import re
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

_LONGEST_ON_ONE_LINE = 100

_NEEDS_NO_QUOTES = re.compile(r"[^\W\d][^:#,\[\]{}\n]*(?<! )")
_KEYWORDS = ("null", "true", "false")


def as_json(data: object) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def as_yaml(data: object) -> str:
    yaml = YAML()
    yaml.width = 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    text = io.StringIO()
    yaml.dump(_styled(data, is_top=True), text)
    return text.getvalue()


def _styled(data: Any, is_top: bool = False) -> Any:
    """Marks data with the styles in which it is to be written. Short lists and maps go on one line."""
    if isinstance(data, str):
        return _styled_text(data)
    styled: CommentedMap | CommentedSeq
    if isinstance(data, dict):
        values = list(data.values())
        styled = CommentedMap((_styled(key), _styled(value)) for key, value in data.items())
    elif isinstance(data, list):
        values = data
        styled = CommentedSeq([_styled(item) for item in data])
    else:
        return data
    is_flat = not any(isinstance(value, dict) or "\n" in str(value) for value in values)
    if is_flat and not is_top and len(str(data)) <= _LONGEST_ON_ONE_LINE:
        styled.fa.set_flow_style()
    return styled


def _styled_text(text: str) -> Any:
    if "\n" in text:
        return LiteralScalarString(text)
    # Between [ ], ruamel.yaml cannot read back a bare ":1", and we would join an open "(" to the next item.
    if text == "null" or text.startswith(("~", ":", "?")) or text.count("(") > text.count(")"):
        return DoubleQuotedScalarString(text)
    return str(text)


def in_brackets(value: Any) -> str:
    """Returns a value as YAML on one line, which may stand inside brackets."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{in_brackets(key)}: {in_brackets(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(in_brackets, value)) + "]"
    is_plain = isinstance(value, str) and _NEEDS_NO_QUOTES.fullmatch(value) and value not in _KEYWORDS
    if is_plain and value.count("(") == value.count(")"):
        return str(value)
    return json.dumps(value, ensure_ascii=False)
