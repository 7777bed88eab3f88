"""A character in the making."""

from collections.abc import Mapping
from typing import Any

from generator.core.problems import Problems
from generator.games.drafting import BaseDraft, public
from generator.games.envious.character import Character
from generator.games.envious.references import is_sound
from generator.games.envious.rules import Rules
from generator.games.envious.values.derive import Hero, derive
from generator.games.envious.values.repertoire import work_for


class Draft(BaseDraft[Rules, Hero]):
    file_order = "name player concept attributes skills statuses specialties perks spells modifications inventory"

    def derived(self, data: Mapping[str, Any], problems: Problems) -> Hero:
        return derive(Character.read(data, problems), self.rules, problems)

    def within_reach(self, key: str) -> list[str]:
        """The game's "spells" or "modifications" that this character can attempt."""
        designs = [design for design in public(getattr(self.rules, key)) if is_sound(design, self.rules)]
        values = self.trial().values
        return [design.name for design in designs if not work_for(design, 0, self.rules, values).barred]
