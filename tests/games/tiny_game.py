"""A whole game in one short file. It gives only what every game must, and takes the defaults for the rest."""

from pydantic import Field

from generator.core.ledger import GIVEN, Ledger
from generator.core.model import Entry
from generator.core.problems import Problems
from generator.core.scalars import Count, Line
from generator.core.table import Table
from generator.core.value import Value
from generator.games.game import Game
from generator.games.kit.model import BaseCharacter, BaseRules, Derived

RULES = {
    "base-guard": 6,
    "tools": {
        "Boathook": {"bonus": 2, "text": "Reaches across a canal."},
        "Lantern": {"bonus": 1},
    },
    "tables": {
        "Weather": {"rows": {"1-3": "Fog", "4-5": "Drizzle", "6": "A clear night"}},
    },
}

CHARACTER = {"system": "tiny", "name": "Pim Reed", "brawn": 3, "wits": 2, "tool": "Boathook"}


class Tool(Entry):
    bonus: Count = 0


class Rules(BaseRules):
    base_guard: Count = 0
    tools: Table[Tool] = Field(default_factory=Table)


class Character(BaseCharacter):
    brawn: Count = 0
    wits: Count = 0
    tool: Line = ""


class TinyGame(Game[Rules, Character, Derived]):
    system = "tiny"
    rules_model = Rules
    character_model = Character
    rules_source = RULES

    def derive(self, character: Character, rules: Rules, problems: Problems) -> Derived:
        values = Ledger(character.overrides)
        values.begin("Scores")
        values.enter("brawn", "Brawn", Value.of(GIVEN, character.brawn))
        values.enter("wits", "Wits", Value.of(GIVEN, character.wits))

        values.begin("In a fight")
        values.enter("guard", "Guard", Value.of("base", rules.base_guard) + values.carry("wits"))
        attack = values.carry("brawn")
        tool = rules.tools.pick(character.tool, "tool", problems) if character.tool else None
        if tool:
            attack = attack.plus(tool.name, tool.bonus)
        values.enter("attack", "Attack", attack, bonus=True)
        return Derived(values, character)


GAME = TinyGame()
