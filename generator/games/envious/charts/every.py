"""The registry of the game's tables."""

from collections.abc import Iterator

from generator.core.chart import Chart
from generator.games.edition import Edition
from generator.games.envious.charts import checks, works
from generator.games.envious.rules import Rules


def charts(rules: Rules, edition: Edition) -> Iterator[Chart]:
    yield from checks.checks(rules)
    yield from checks.combat(rules, edition)
    yield from works.fighting(rules, edition)
    yield from works.casting(rules, edition)
    yield from works.modifying(rules, edition)
    yield from checks.people(rules, edition)
