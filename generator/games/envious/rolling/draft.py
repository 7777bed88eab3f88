"""A character in the making."""

from collections.abc import Mapping
from typing import Any

from generator.core.problems import Problems
from generator.games.envious.character import Character
from generator.games.envious.references import is_usable
from generator.games.envious.rules import KINDS, SKILL, STATUS, Rules, ScoreKind
from generator.games.envious.values.derive import Hero, derive
from generator.games.envious.values.repertoire import entry_of
from generator.games.envious.values.works import Design, scored, skill_of, statuses_of
from generator.games.kit.drafting import BaseDraft
from generator.games.kit.secrets.secret_filter import rollable


class Draft(BaseDraft[Rules, Hero]):
    file_order = (
        "name player archetype rank concept look manner want xp attributes skills statuses specialties perks "
        "health defence movement spells modifications inventory"
    )

    def derived(self, data: Mapping[str, Any], problems: Problems) -> Hero:
        return derive(Character.read(data, problems), self.rules, problems)

    def chosen_scores(self, kind: ScoreKind) -> dict[str, int]:
        """Gives the scores of one kind that the user has set, under their proper names."""
        return {self.rules.proper(kind, name): score for name, score in self.chosen.get(kind.plural, {}).items()}

    def needed_scores(self) -> dict[ScoreKind, list[str]]:
        """Names the skills and Statuses that the chosen spells and modifications are attempted with."""
        needed: dict[ScoreKind, list[str]] = {kind: [] for kind in KINDS}
        if not self.chosen:
            return needed
        character = Character.read(self.chosen, Problems())
        for item in (*character.spells, *character.modifications):
            if design := entry_of(item, self.rules):
                needed[SKILL].append(skill_of(design, self.rules))
                needed[STATUS] += statuses_of(design, self.rules)
        return needed

    def can_attempt(self, key: str) -> list[str]:
        """Names those of the rules' "spells" or "modifications" that this character can attempt."""
        rules = self.rules
        designs = [design for design in rollable(getattr(rules, key), rules) if is_usable(design, rules)]

        def score(kind: ScoreKind, name: str) -> int:
            return int(self.data.get(kind.plural, {}).get(name, rules.pool(kind).start))

        def is_barred(design: Design) -> bool:
            statuses = [(name, score(STATUS, name)) for name in statuses_of(design, rules)]
            return bool(scored(design, score(SKILL, skill_of(design, rules)), statuses, 0, rules).barred)

        return [design.name for design in designs if not is_barred(design)]
