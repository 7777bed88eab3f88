"""A character in the making."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from generator.core.problems import Problems
from generator.games.kit.drafting import BaseDraft
from generator.games.simple2d6.build import Build, build
from generator.games.simple2d6.character import Character
from generator.games.simple2d6.entries import Race, Weapon
from generator.games.simple2d6.references import SkillName
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.values.derive import Hero, derive, values_before_skills


class Draft(BaseDraft[Rules, Hero]):
    file_order = (
        "name player archetype rank concept race stats traits earned skills languages weapons armour shield spells gear"
    )

    def derived(self, data: Mapping[str, Any], problems: Problems) -> Hero | None:
        return derive(Character.read(data, problems), self.rules, problems)

    @cached_property
    def chosen_build(self) -> Build:
        """What the user has chosen, as entries of the rules. Its traits are the race's too."""
        return build(Character.read(self.chosen, Problems()), self.rules, Problems())

    @property
    def chosen_levels(self) -> dict[SkillName, int]:
        return self.chosen_build.levels if "skills" in self.chosen else {}

    @property
    def chosen_weapons(self) -> list[Weapon]:
        """Without the bare hands."""
        return self.chosen_build.weapons[:-1] if "weapons" in self.chosen else []

    @property
    def race(self) -> Race | None:
        if name := self.data.get("race"):
            return self.rules.races.find(name)
        return self.rules.usual_race(self.data.get("archetype", ""))

    def preview(self) -> Hero:
        """Works out only the statistics, the budget and the cap, without checks. It is far quicker than a trial."""
        problems = Problems()
        so_far = {key: self.data.get(key) for key in ("archetype", "race", "stats", "traits")}
        built = build(Character.read(so_far, problems), self.rules, problems)
        return Hero(values_before_skills(built), built.character, built)
