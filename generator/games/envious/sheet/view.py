"""What fills the sheet's slots."""

from generator.games.envious.rules import Rules
from generator.games.envious.sheet import person, reminders, scores, works
from generator.games.envious.values.derive import Hero
from generator.games.envious.write_ins import OURS_NOTE
from generator.games.game import SheetView

_OLD_WORDING = (
    (r"\s*The game’s own table .*?\.(?=\s|$)", ""),
    (r"(CV\s\S+ −) each\b", r"\1 their total"),
    (r"(CV\s\S+ −) (?!their\b)", r"\1 their "),
    (r"^at 1:.* 2:\s(\S+), 3:.*", r"\1 if the target has 2"),
    (r"^of each; sum 3:\s(\S+),.*", r"\1 if the targets total 3"),
    (r"^highest, at 2:\s(\S+),.*", r"\1 if the best target has 2"),
)


def sheet(rules: Rules, hero: Hero | None) -> SheetView:
    """Fills the sheet for a character or, without one, the blank sheet."""
    cells = reminders.cells(rules, hero) | scores.cells(rules, hero) | person.cells(rules, hero) | works.cells(hero)
    tables = reminders.tables(rules) | scores.tables(rules, hero) | person.tables(rules, hero)
    footnote = OURS_NOTE if hero and hero.has_our_numbers else ""
    return SheetView(cells, tables | works.tables(rules, hero), footnote, old_wording=_OLD_WORDING)
