"""A character in the making."""

from collections.abc import Mapping
from typing import Any

from generator.core.problems import Problems
from generator.games.drafting import BaseDraft
from generator.games.simple2d6.character import Character
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.values.derive import Hero, derive


class Draft(BaseDraft[Rules, Hero]):
    file_order = "name player concept race stats traits skills languages weapons armour shield spells gear"

    def derived(self, data: Mapping[str, Any], problems: Problems) -> Hero | None:
        return derive(Character.read(data, problems), self.rules, problems)
