"""The game's data, which is also the shape of a house-rules file. The numbers are in content/simple2d6."""

from collections.abc import Mapping
from itertools import groupby
from operator import itemgetter
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field

from generator.core.model import Entry, Listed, Model, as_map
from generator.core.scalars import Count, Flag, Line, Name, Positive, Whole, as_whole, choice, whole
from generator.core.table import Table
from generator.core.tree import Map, RawValue, Text, placed
from generator.games.kit.archetypes import BaseRolling, Words
from generator.games.kit.model import BaseRules, NameList, public
from generator.games.kit.references import Gives, Measure
from generator.games.kit.words import span_text
from generator.games.simple2d6.archetypes import Archetype, Kit, Rank
from generator.games.simple2d6.character import Creature
from generator.games.simple2d6.entries import (
    MOST_YARDS,
    Armour,
    Race,
    School,
    Shield,
    Skill,
    Spell,
    Stat,
    StatBonuses,
    Trait,
    Weapon,
    WeaponTrait,
    Yards,
)
from generator.games.simple2d6.stats import ByStat, StatName

_MOST_MELEES = 100_000
# The tables of chances and the book's examples hold for no other numbers of dice.
_FEWEST_DICE = 2
_MOST_DICE = 3


def _numbered(raw: RawValue) -> Map:
    """Checks that a table's keys are whole numbers, and spells each in one way."""
    rows = as_map(raw)
    return placed(Map({placed(Text(as_whole(key, 0, MOST_YARDS)), key): value for key, value in rows.items()}), rows)


Ladder = Annotated[Table[Whole], BeforeValidator(_numbered)]


def rungs(ladder: Table[int]) -> list[tuple[int, int]]:
    """Lists a table whose keys are numbers as pairs, from the lowest key."""
    return sorted((int(step), score) for step, score in ladder.items())


class Options(Model):
    wounds: Annotated[str, choice("standard", "scarring", "heroic", "epic")] = "standard"
    """How wounds are counted: `standard` (the default), `scarring`, `heroic` or `epic`."""
    tiring: Flag = False
    """`true` makes fighters tire in a long fight."""
    self_bows: Flag = False
    """`true` makes self bows less accurate at long range."""


class DiceRules(Model):
    """How many six-sided dice are rolled."""

    test: Annotated[int, whole(_FEWEST_DICE, _MOST_DICE)] = _FEWEST_DICE
    statistic: Annotated[int, whole(_FEWEST_DICE, _MOST_DICE)] = _FEWEST_DICE


class OptionalRule(Entry):
    switch: Line = ""


class Scale(Model):
    step: Count = 0
    descriptor_at: Positive = 1


class Creation(Model):
    array: Listed[Whole] = ()
    budget: Whole = 0
    budget_stats: Listed[StatName] = ()
    cap: Whole = 0
    cap_stat: StatName = ""
    skills_at_cap: Positive = 1
    beast_cap: Count = 0
    traits: Count = 0
    race: Annotated[Name, Gives("races")] = ""
    language: Annotated[Name, Gives("languages")] = ""


class WoundMode(Entry):
    penalties: Flag = True
    out_stats: Annotated[Listed[StatName], Measure()] = ()
    out_extra: Whole = 0


class Combat(Model):
    round_seconds: Positive = 1
    finesse_stat: StatName = ""
    power_stat: StatName = ""
    missile_stat: StatName = ""
    dodge_stat: StatName = ""
    resist_stat: StatName = ""
    defending_stats: Listed[StatName] = ()
    defending_divisor: Positive = 1
    outnumbering_bonus: Count = 0
    most_attackers: Positive = 1
    least_damage: Count = 0
    unarmed: Annotated[NameList, Gives("weapon_traits")] = ()
    tiring_penalty: Count = 0
    far_step: Positive = 1
    far_penalty: Count = 0
    self_bow_penalty: Count = 0
    self_bow_divisor: Positive = 1
    pin_stat: StatName = ""
    escape_stat: StatName = ""
    ambush_tn: Whole = 0
    rush_yards: Count = 0
    breakage_stat: StatName = ""


class Healing(Model):
    weeks_a_wound: Count = 0
    cleaning_tn: Whole = 0
    infection_tn: Whole = 0


class Learning(Model):
    hours: Count = 0


class Magic(Model):
    stat: StatName = ""
    least_level: Count = 0
    drain_per_wound: Positive = 1
    rest_recovery: Count = 0
    meal_recovery: Count = 0
    meals_a_day: Count = 0
    boost: Count = 0
    ranges: Listed[Line] = ()
    durations: Listed[Line] = ()


class Rolling(BaseRolling):
    beasts: Words = Field(default_factory=Words.model_construct)
    extra_spells: Count = 0
    fair_chance: Count = 0
    literate_at: Whole = 0
    second_language_at: Whole = 0
    least: StatBonuses = Field(default_factory=Table)
    pastimes: Count = 0
    melees: Annotated[int, whole(1, _MOST_MELEES)] = 1
    most_rounds: Positive = 1
    volleys: Listed[Yards] = ()


class Rules(BaseRules):
    other_keys: ClassVar[Mapping[str, str]] = {"statistics": "stats", "armours": "armour", "monsters": "creatures"}

    options: Options = Field(default_factory=Options.model_construct)
    dice: DiceRules = Field(default_factory=DiceRules.model_construct)
    optional_rules: Table[OptionalRule] = Field(default_factory=Table)
    stats: ByStat[Stat] = Field(default_factory=Table)
    modifiers: Ladder = Field(default_factory=Table)
    scale: Scale = Field(default_factory=Scale.model_construct)
    creation: Creation = Field(default_factory=Creation.model_construct)
    difficulties: Table[Whole] = Field(default_factory=Table)
    races: Table[Race] = Field(default_factory=Table)
    traits: Table[Trait] = Field(default_factory=Table)
    skills: Table[Skill] = Field(default_factory=Table)
    languages: Table[Entry] = Field(default_factory=Table)
    fluencies: Table[Entry] = Field(default_factory=Table)
    combat: Combat = Field(default_factory=Combat.model_construct)
    wound_modes: Table[WoundMode] = Field(default_factory=Table)
    healing: Healing = Field(default_factory=Healing.model_construct)
    infections: Table[Whole] = Field(default_factory=Table)
    resistances: Table[Whole] = Field(default_factory=Table)
    breakage: Table[Whole] = Field(default_factory=Table)
    learning: Learning = Field(default_factory=Learning.model_construct)
    missile_ranges: Ladder = Field(default_factory=Table)
    weapon_traits: Table[WeaponTrait] = Field(default_factory=Table)
    weapons: Table[Weapon] = Field(default_factory=Table)
    armour: Table[Armour] = Field(default_factory=Table)
    shields: Table[Shield] = Field(default_factory=Table)
    magic: Magic = Field(default_factory=Magic.model_construct)
    separations: Table[Whole] = Field(default_factory=Table)
    magic_types: Table[Entry] = Field(default_factory=Table)
    schools: Table[School] = Field(default_factory=Table)
    categories: Table[Entry] = Field(default_factory=Table)
    spells: Table[Spell] = Field(default_factory=Table)
    rolling: Rolling = Field(default_factory=Rolling.model_construct)
    kits: Table[Kit] = Field(default_factory=Table)
    ranks: Table[Rank] = Field(default_factory=Table)
    archetypes: Table[Archetype] = Field(default_factory=Table)
    creatures: Table[Creature] = Field(default_factory=Table)
    reconstructed: Table[Line] = Field(default_factory=Table)

    @property
    def test_roll(self) -> str:
        """The dice of a test as pages print them, like "2d6"."""
        return f"{self.dice.test}d6"

    @property
    def wound_mode(self) -> WoundMode:
        """The way of counting wounds that is in force."""
        return self.wound_modes[self.options.wounds]

    @property
    def usual_fluencies(self) -> list[str]:
        """The fluencies from the least to the best. A secret one is only for a character whose file names it."""
        return [fluency.name for fluency in public(self.fluencies)] or list(self.fluencies)

    def modifier(self, value: int) -> int:
        """Gives the modifier of a statistic's value. A value that the table skips takes the row below it."""
        table = rungs(self.modifiers)
        lowest, least = table[0]
        highest, most = table[-1]
        if value < lowest:
            return least - (lowest - value) * self.scale.step
        if value > highest:
            return most + (value - highest) * self.scale.step
        return next(modifier for step, modifier in reversed(table) if step <= value)

    def modifier_bands(self) -> list[tuple[str, int]]:
        """Lists each modifier after the values that give it, like "5" or "6–8"."""
        bands = []
        for modifier, rows in groupby(rungs(self.modifiers), key=itemgetter(1)):
            bands.append((span_text([value for value, _ in rows]), modifier))
        return bands

    def is_beast(self, archetype: str) -> bool:
        kind = self.archetypes.find(archetype)
        return bool(kind and kind.beast)

    def usual_race(self, archetype: str) -> Race | None:
        """Finds the race of a character whose file names none. Returns None for a beast."""
        return None if self.is_beast(archetype) else self.races.find(self.creation.race)

    def category(self, name: str) -> str:
        """Gives the proper name of a category of spell. One of the group's own stays as it was typed."""
        return self.categories.key_for(name) or name
