"""What scores cost in XP."""

from collections.abc import Iterable

from generator.games.envious.rules import Pool


def cost(old: int, new: int, pool: Pool) -> int:
    return sum(pool.xp * max(1, score) for score in range(old, new))


def least_xp(scores: Iterable[int], pool: Pool) -> int:
    """A file does not say which points were there at the start, so this takes the cheapest history."""
    by_points_used = {0: 0}
    for score in (score for score in scores if score > pool.start):
        starts = range(pool.start, max(pool.start, min(score, pool.most)) + 1)
        prices = {start - pool.start: cost(start, score, pool) for start in starts}
        further: dict[int, int] = {}
        for used, xp in by_points_used.items():
            for points, price in prices.items():
                if used + points <= pool.points:
                    further[used + points] = min(xp + price, further.get(used + points, xp + price))
        by_points_used = further
    return min(by_points_used.values())
