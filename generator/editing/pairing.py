"""Works out which item of one version of a list is which in another, even if it was renamed or reworded."""

from collections.abc import Callable, Collection, Sequence
from difflib import SequenceMatcher
from itertools import product
from typing import Any

from generator.core.names import fold
from generator.games.kit.gear import COUNT
from generator.games.kit.returned_sheet.names import identity, name_of, stem_of
from generator.games.kit.returned_sheet.sheet import Data

_LEAST_LIKENESS = 0.6
# Comparing takes time by the square of a name's length, and of a list's.
_LONGEST_COMPARED = 200
_MOST_COMPARISONS = 2500

Pairs = dict[int, int]
"""From an item's index in one list to its index in another."""


def item_identity(item: Any) -> str:
    return identity(name_of(item))


def details_of(item: Any) -> Data:
    """Returns all of an item but its name."""
    if not isinstance(item, dict):
        return {}
    return {key: value for key, value in item.items() if key != "name"}


def is_same_thing(old: Any, new: Any) -> bool:
    """Whether `new` is `old`, perhaps under another name: they share a stem, a base or most of their details."""
    if fold(stem_of(name_of(old))) == fold(stem_of(name_of(new))):
        return True
    before, after = details_of(old), details_of(new)
    if "base" in after and fold(after["base"]) == fold(before.get("base") or name_of(old)):
        return True
    # That there are as many of one thing as of another does not make them alike.
    telling = [key for key in before if key != COUNT]
    shared = [key for key in telling if before[key] == after.get(key)]
    return len(shared) > len(telling) / 2


def paired(old: Sequence[Any], new: Sequence[Any]) -> Pairs:
    """Finds each item of `old` in `new`: unchanged, else by its name, else renamed or reworded."""
    pairs = _paired_by_name(old, new)
    _pair_alike(old, new, pairs)
    return pairs


def paired_with_gms(printed: Sequence[Any], players: Sequence[Any], gms: Sequence[Any], in_players: Pairs) -> Pairs:
    """Finds each printed item in the GM's list, where an earlier import may have put the player's name for it."""
    pairs = _paired_by_name(printed, gms)
    as_players_have_them = [
        players[in_players[index]] if index in in_players else None for index in range(len(printed))
    ]
    _pair_equal(as_players_have_them, gms, pairs, item_identity)
    added_by_player = set(map(item_identity, players)) - set(map(item_identity, printed))
    _pair_alike(printed, gms, pairs, excluded=added_by_player)
    return pairs


def _paired_by_name(old: Sequence[Any], new: Sequence[Any]) -> Pairs:
    pairs: Pairs = {}
    _pair_equal(old, new, pairs, repr)
    _pair_equal(old, new, pairs, item_identity)
    return pairs


def _pair_equal(old: Sequence[Any], new: Sequence[Any], pairs: Pairs, key: Callable[[Any], str]) -> None:
    """Adds to `pairs` the unpaired items that have the same `key`."""
    taken = set(pairs.values())
    unpaired: dict[str, list[int]] = {}
    for index, item in enumerate(new):
        if index not in taken:
            unpaired.setdefault(key(item), []).append(index)
    for index, item in enumerate(old):
        if index not in pairs and item is not None and unpaired.get(key(item)):
            pairs[index] = unpaired[key(item)].pop(0)


def _pair_alike(old: Sequence[Any], new: Sequence[Any], pairs: Pairs, excluded: Collection[str] = ()) -> None:
    """Adds to `pairs` the unpaired items that are most alike, but for new ones with an `excluded` identity."""
    taken = set(pairs.values())
    unpaired_old = [index for index in range(len(old)) if index not in pairs]
    unpaired_new = [
        index for index, item in enumerate(new) if index not in taken and item_identity(item) not in excluded
    ]
    if len(unpaired_old) * len(unpaired_new) > _MOST_COMPARISONS:
        return
    likeness = {}
    for before, after in product(unpaired_old, unpaired_new):
        likeness[before, after] = _likeness(old[before], new[after])
    for before, after in sorted(likeness, key=lambda pair: likeness[pair], reverse=True):
        if likeness[before, after] >= _LEAST_LIKENESS and before not in pairs and after not in taken:
            pairs[before] = after
            taken.add(after)


def _likeness(old: Any, new: Any) -> float:
    """Returns up to 1 for how alike two names are, and more than 1 for two versions of the same thing."""
    before = name_of(old).casefold()[:_LONGEST_COMPARED]
    after = name_of(new).casefold()[:_LONGEST_COMPARED]
    ratio = SequenceMatcher(None, before, after).ratio()
    if is_same_thing(old, new):
        return 1 + ratio
    if after.startswith(f"{before} "):
        return max(ratio, _LEAST_LIKENESS)
    return ratio
