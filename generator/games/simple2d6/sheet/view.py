"""What fills the sheet's slots."""

from generator.core.text import Cells
from generator.games.game import SheetView
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.sheet import fighting, magic, person, reminders, tracks
from generator.games.simple2d6.values.derive import Hero
from generator.games.simple2d6.values.wounds import can_tire

_FOOTNOTE = "† From a reconstructed table"
_OLD_WORDING = (("TN†", "TN up to"), ("‡", " (fixed)"), (r"([+−]\d+)\*$", r"\1 if past armour"))


def sheet(rules: Rules, hero: Hero | None) -> SheetView:
    """Fills the sheet for a character or, without one, the blank sheet."""
    tiring = can_tire(hero.build) if hero else rules.options.tiring
    cells: Cells = {
        "tires": tiring,
        "fight_rules": reminders.fighting(rules, tiring),
        "damage_rule": reminders.wounding(rules, hero),
        "drain_rule": reminders.draining(rules, blank=hero is None),
        "magic_rules": reminders.casting(rules),
        "ladders": reminders.ladders(rules),
    }
    tables = {"chances": reminders.chances(rules), "bonuses": reminders.bonuses()}
    if hero:
        cells |= person.cells(hero) | fighting.cells(hero) | magic.cells(hero) | tracks.cells(hero)
        tables |= person.tables(hero) | fighting.tables(hero) | magic.tables(hero) | tracks.tables(hero)
    else:
        cells |= {"caster": True, "making": reminders.making(rules)}
        tables |= {"skills": person.blank_skills(rules), "weapons": fighting.bare_hands(rules), **tracks.blank()}
    return SheetView(cells, tables, _FOOTNOTE, _OLD_WORDING)
