"""What fills the sheet's slots."""

from generator.core.text import Cells
from generator.games.protocol import SheetView
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.sheet import fighting, magic, person, reminders, tracks
from generator.games.simple2d6.values.derive import Hero


def sheet(rules: Rules, hero: Hero | None, gm: bool) -> SheetView:
    printed: Cells = {"fight_rules": reminders.fighting(rules), "magic_rules": reminders.casting(rules)}
    printed |= {"ladders": reminders.ladders(rules), "damage_rule": reminders.wounding(rules)}
    chances = {"chances": reminders.chances(rules), "bonuses": reminders.bonuses()}
    if hero is None:
        return SheetView(
            printed | {"caster": True, "tires": rules.options.tiring},
            chances | {"skills": person.blank_skills(rules)} | tracks.blank(),
        )
    cells = person.cells(hero, gm) | fighting.cells(hero) | magic.cells(hero) | tracks.cells(hero)
    tables = person.tables(hero) | fighting.tables(hero) | magic.tables(hero, gm) | tracks.tables(hero)
    return SheetView(printed | cells, chances | tables)
