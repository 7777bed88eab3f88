"""The models of the rules' entries: skills, traits, races, weapons, armour, spells and schools."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field

from generator.core.choices import as_written
from generator.core.model import Entry, Listed, Many, Model
from generator.core.problems import Fault
from generator.core.scalars import MOST, Count, Flag, Line, Name, Positive, Whole, scalar, whole
from generator.core.table import Table, scores
from generator.core.tree import RawValue
from generator.core.units import YARD, length
from generator.games.kit.model import NameList, Own
from generator.games.kit.references import Gives, Measure, Mentions, Needs, StandIn
from generator.games.simple2d6.stats import ByStat, StatName

# The rules of play name these skills, so house rules cannot remove them.
MELEE, MISSILES, ATHLETICS, STEALTH, SPELLCRAFT = "Melee", "Missiles", "Athletics", "Stealth", "Spellcraft"
THROWING = "Throwing"
MOST_YARDS = 2000
# The brackets in "Spellcraft (Druidism)" and "Talent (Melee)" name entries too.
SKILL_SECTIONS = ("skills", "schools", "magic_types")
TRAIT_SECTIONS = ("traits", *SKILL_SECTIONS)


def _as_yards(raw: RawValue) -> int:
    yards = round(length(as_written(raw, "a length"), YARD))
    if not 1 <= yards <= MOST_YARDS:
        raise Fault(f'"{raw}" is out of range.', f"Use 1 to {MOST_YARDS} yards.")
    return yards


Yards = Annotated[int, scalar(_as_yards, {"type": ["integer", "string"]})]
Bonuses = Annotated[Table[Whole], BeforeValidator(scores)]
StatBonuses = Annotated[ByStat[Whole], BeforeValidator(scores)]


class Descriptors(Model):
    low: Line = ""
    middle: Line = ""
    high: Line = ""


class Stat(Entry):
    title: Annotated[Line, Measure()] = ""
    descriptors: Descriptors = Field(default_factory=Descriptors.model_construct)


class Skill(Entry):
    specialised: Flag = False
    specialisations: Annotated[Many[Name], Mentions("schools", "magic_types")] = ()
    suits: Listed[StatName] = ()
    weight: Count = 2
    trades: Many[Line] = ()


class Check(Model):
    """A bonus in one situation, on top of a skill or a statistic's modifier."""

    shorthand: ClassVar[str] = "bonus"

    bonus: Whole = 0
    skill: Annotated[Name, Needs(*SKILL_SECTIONS)] = ""
    stat: StatName = ""


class Effects(Entry):
    """The shape shared by a trait, a race and an adjustment."""

    other_keys: ClassVar[Mapping[str, str]] = {"statistics": "stats"}

    stats: StatBonuses = Field(default_factory=Table)
    floors: StatBonuses = Field(default_factory=Table)
    skills: Annotated[Bonuses, Gives(*SKILL_SECTIONS)] = Field(default_factory=Table)
    checks: Table[Check] = Field(default_factory=Table)
    resist: Bonuses = Field(default_factory=Table)
    armour: Whole = 0
    ignores_wounds: Count = 0
    stamina_divisor: Positive = 1
    unarmed: Annotated[NameList, Gives("weapon_traits")] = ()
    weapon_bonus: Annotated[Bonuses, Mentions("weapon_traits")] = Field(default_factory=Table)
    melee_level_limit: Annotated[Bonuses, Mentions("weapon_traits")] = Field(default_factory=Table)


class Trait(Effects):
    parameter: Annotated[Line, StandIn("subject")] = ""
    """What must be named in brackets after the trait."""
    examples: Annotated[Many[Line], Mentions("skills")] = ()
    skill_bonus: Whole = 0
    resist_bonus: Whole = 0
    excludes: Annotated[NameList, Mentions("traits")] = ()
    family: Line = ""
    weight: Count = 4

    @property
    def wants(self) -> str:
        """What kind of thing must be named in brackets after the trait. It is empty if nothing must."""
        if self.parameter:
            return self.parameter
        if self.skill_bonus:
            return "skill"
        return "hazard" if self.resist_bonus else ""


class Race(Effects):
    traits: Annotated[NameList, Gives(*TRAIT_SECTIONS)] = ()


class WeaponTrait(Entry):
    staging: Whole = 0
    net_damage: Whole = 0
    piercing: Count = 0
    armour: Count = 0
    passes_through: Count = 0


class Weapon(Entry):
    traits: Annotated[NameList, Gives("weapon_traits")] = ()
    skill: Annotated[Name, Needs(*SKILL_SECTIONS)] = ""
    range: Yards = 0
    attack: Whole = 0
    damage: Whole = 0
    piercing: Count = 0
    self_bow: Flag = False
    extra: Flag = False
    """Whether the game names it only as an example of a weapon trait."""
    poison: Name = ""
    """The row of `resistances` whose TN its victim must resist."""

    @property
    def skill_used(self) -> str:
        """The skill that it names, or else the usual one for a weapon with or without a range."""
        return self.skill or (MISSILES if self.range else MELEE)


class Armour(Entry):
    other_keys: ClassVar[Mapping[str, str]] = {"av": "value", "armour-value": "value"}
    needs: ClassVar[tuple[str, ...]] = ("value",)

    value: Count = 0
    stealth_penalty: Count = 0
    underlayer: Flag = False
    layers: Flag = True
    """Whether it can be one of two layers."""


class Shield(Entry):
    other_keys: ClassVar[Mapping[str, str]] = {**Armour.other_keys, "melee-value": "melee"}
    needs: ClassVar[tuple[str, ...]] = ("value",)

    value: Count = 0
    melee: Whole = 0
    missiles_only: Flag = False


class Spell(Entry):
    other_keys: ClassVar[Mapping[str, str]] = {"category": "categories", "base-difficulty": "difficulty"}
    needs: ClassVar[tuple[str, ...]] = ("difficulty",)

    difficulty: Count = 0
    range: Annotated[Line, Measure()] = ""
    duration: Annotated[Line, Measure()] = ""
    categories: Annotated[NameList, Gives("categories")] = ()
    fixed_range: Flag = False
    fixed_duration: Flag = False
    strikes: Flag = False
    """Once cast, it is aimed like a missile."""


class School(Entry):
    silent: Whole = 0
    still: Whole = 0
    improvised: Whole = 0
    categories: Annotated[Bonuses, Mentions("categories")] = Field(default_factory=Table)
    least_modifier: Annotated[int | None, whole(-MOST)] = None


class OwnWeapon(Own, Weapon):
    pass


class OwnArmour(Own, Armour):
    pass


class OwnShield(Own, Shield):
    pass


class OwnSpell(Own, Spell):
    pass


class OwnTrait(Own, Trait):
    pass
