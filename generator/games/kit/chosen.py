"""Joins what a user has chosen for a character to what a roller has made of the rest."""

from collections.abc import Mapping
from typing import Any

from generator.core.names import fold


def with_chosen(rolled: Mapping[str, Any], chosen: Mapping[str, Any]) -> dict[str, Any]:
    """Lays `chosen` over `rolled`. Tables are joined, and a list has the chosen items and then the others."""
    spellings = {fold(str(key)): key for key in chosen}
    joined = {spellings.get(fold(str(key)), key): value for key, value in rolled.items()}
    for key, own in chosen.items():
        other = joined.get(key)
        if isinstance(own, list) and isinstance(other, list):
            names = {name for item in own for name in _names_of(item)}
            joined[key] = [*own, *(item for item in other if names.isdisjoint(_names_of(item)))]
        elif isinstance(own, dict) and isinstance(other, dict) and not _names_of(own):
            joined[key] = with_chosen(other, own)
        else:
            joined[key] = own
    return joined


def _names_of(item: object) -> set[str]:
    """Gives an item's folded name, and that of its base."""
    if isinstance(item, dict):
        return {fold(item[key]) for key in ("name", "base") if isinstance(item.get(key), str)}
    return {fold(str(item))}
