"""What scores cost in XP."""

from collections.abc import Iterable

from generator.games.envious.rules import StartingPoints


def cost(old: int, new: int, pool: StartingPoints) -> int:
    """Gives the XP that raise a score from `old` to `new`."""
    return sum(pool.xp * max(1, score) for score in range(old, new))


def least_xp(scores: Iterable[int], pool: StartingPoints) -> int:
    """Gives the least XP that buys these scores, since a file does not say where the starting points went."""
    # The least XP for the scores so far, by how many starting points they have used.
    cheapest = {0: 0}
    for score in scores:
        if score <= pool.start:
            continue
        starts = range(pool.start, max(pool.start, min(score, pool.most)) + 1)
        prices = {start - pool.start: cost(start, score, pool) for start in starts}
        with_this_score: dict[int, int] = {}
        for used, xp in cheapest.items():
            for points, price in prices.items():
                if used + points <= pool.points:
                    best_so_far = with_this_score.get(used + points, xp + price)
                    with_this_score[used + points] = min(xp + price, best_so_far)
        cheapest = with_this_score
    return min(cheapest.values())
