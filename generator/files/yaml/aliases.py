"""Writes out what the aliases in YAML text stand for, so that a change in one place does not reach another."""

import re
from typing import Any

from generator.files.writing import in_brackets
from generator.files.yaml.positions import TextNode, nodes_in

_WHOLE_NUMBER = re.compile(r"0|-?[1-9]\d{0,8}")


def without_aliases(text: str) -> str:
    """Returns the text with each alias replaced by its value, on one line. Raises ruamel.yaml's errors."""
    aliases: list[tuple[TextNode, Any]] = []
    anchored: dict[str, Any] = {}

    def value_of(node: TextNode) -> Any:
        if node.kind == "alias":
            aliases.append((node, anchored[node.anchor]))
            return anchored[node.anchor]
        value: Any
        if node.kind == "map":
            value = {key.text: value_of(inner) for key, inner in zip(node.keys, node.values, strict=True)}
        elif node.kind == "list":
            value = [value_of(inner) for inner in node.values]
        elif node.is_empty:
            value = None
        else:
            value = int(node.text) if _WHOLE_NUMBER.fullmatch(node.text) else node.text
        anchored[node.anchor] = value
        return value

    for document in nodes_in(text):
        value_of(document)
    # From the end, so that the positions of the earlier ones hold.
    for node, value in reversed(aliases):
        text = text[: node.start] + in_brackets(value) + text[node.end :]
    return text
