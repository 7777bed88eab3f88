"""Decides who is in a batch of NPCs. Each has a seed of its own, so that adding one leaves the others as they were."""

from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from math import log
from random import Random
from typing import Any

from generator.core.names import fold, free_name, slug
from generator.games.kit.archetypes import NAMELESS, BaseArchetype, NpcRules, Recruit, Words, rank_named
from generator.games.kit.model import public

_REDRAWS = 60
_HASH_BYTES = 6
_CROWD = "crowd"

WeightedKind = tuple[BaseArchetype, Any, int]
"""An archetype, a rank or None for any, and how often the two turn up in a crowd."""


class Names:
    """The names that are taken, so that no two characters of a batch or a pack share one."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = {fold(name) for name in taken}
        self._numbers = Counter[str]()

    def reserve(self, names: Iterable[str]) -> None:
        """Keeps these names from anyone who is named later."""
        self._taken.update(map(fold, names))

    def claim(self, name: str, words: Words, seed: str) -> str:
        """Takes `name` if it is free, or else another from `words`. When those run out, it numbers the name."""
        if fold(name) in self._taken:
            random = Random(f"{seed}/name")
            others = (words.random_name(random) for _ in range(_REDRAWS))
            name = next((other for other in others if fold(other) not in self._taken), name)
        name = free_name(name, lambda other: fold(other) in self._taken, " ", self._numbers)
        self._taken.add(fold(name))
        return name


class NpcRoller:
    """Gives each NPC of a batch its archetype, rank, name, look, manner, want and seed."""

    def __init__(self, rules: NpcRules, seed: str, names: Names) -> None:
        self._rules = rules
        self._seed = seed
        self._names = names
        self._group_sizes = Counter[str]()
        self._shuffled: dict[tuple[str, Sequence[str]], list[str]] = {}

    def of_kind(self, archetype: BaseArchetype, rank: Any, count: int) -> list[Recruit]:
        """Calls up `count` NPCs of one archetype and rank."""
        group = f"{slug(archetype.name)}/{slug(rank.name)}"
        words = archetype.words(self._rules.rolling)
        return [self._next(group, archetype, rank, words) for _ in range(count)]

    def crowd(self, kinds: Sequence[WeightedKind], count: int) -> list[Recruit]:
        """Calls up `count` NPCs of mixed kinds, in proportion to the kinds' weights."""
        words = {archetype.name: archetype.words(self._rules.rolling) for archetype, _, _ in kinds}
        ranks = [rank for rank in public(self._rules.ranks) if rank.weight] or [rank_named(None, self._rules)]
        recruits = []
        for _ in range(count):
            archetype, rank, _weight = min(kinds, key=self._draw_kind)
            rank = rank or min(ranks, key=lambda rank: self._draw(f"rank/{slug(rank.name)}", rank.weight or 1))
            recruits.append(self._next(_CROWD, archetype, rank, words[archetype.name]))
        return recruits

    def _draw_kind(self, kind: WeightedKind) -> float:
        archetype, rank, weight = kind
        rank = rank or rank_named(None, self._rules)
        return self._draw(f"{slug(archetype.name)}/{slug(rank.name)}", weight)

    def _draw(self, name: str, weight: int) -> float:
        """Draws the number of a kind or a rank for the crowd's next place, which the lowest wins.

        The number comes from a hash of its name alone, so one that house rules add only takes places from the
        others, and does not reshuffle them.
        """
        key = f"{self._seed}/{self._group_sizes[_CROWD]}/{name}"
        digest = blake2b(key.encode(), digest_size=_HASH_BYTES).digest()
        uniform = (int.from_bytes(digest) + 1) / 256**_HASH_BYTES
        return -log(uniform) / weight

    def _next(self, group: str, archetype: BaseArchetype, rank: Any, words: Words) -> Recruit:
        place = self._group_sizes[group]
        self._group_sizes[group] += 1
        # Each time that the first names run out, the other lists shift, so that the combinations are new.
        shift = place // max(1, len(words.first_names))
        first_name = self._dealt(group, words.first_names, place)
        last_name = self._dealt(group, words.last_names, place + shift)
        seed = f"{self._seed}/{group}/{place}"
        return Recruit(
            archetype,
            rank,
            name=self._names.claim(f"{first_name} {last_name}".strip() or NAMELESS, words, seed),
            look=self._dealt(group, words.looks, place),
            manner=self._dealt(group, words.manners, place + shift),
            want=self._dealt(group, words.wants, place + 2 * shift),
            seed=seed,
        )

    def _dealt(self, group: str, choices: Sequence[str], place: int) -> str:
        """Takes the choice at this place of a list that is shuffled once, so that no two of a small group are alike."""
        if not choices:
            return ""
        if (group, choices) not in self._shuffled:
            random = Random(f"{self._seed}/{group}/{choices[:1]}")
            self._shuffled[group, choices] = random.sample(choices, len(choices))
        return self._shuffled[group, choices][place % len(choices)]
