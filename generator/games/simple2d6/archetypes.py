"""What the roller makes characters from: kits, ranks and archetypes."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field

from generator.core.model import Entry, Listed, Many
from generator.core.problems import Fault
from generator.core.scalars import MOST, Count, Flag, Name, as_name, scalar
from generator.core.table import Table, scores
from generator.core.tree import RawValue
from generator.games.kit.archetypes import BaseArchetype, BaseRank, Words
from generator.games.kit.gear import GearItem
from generator.games.kit.model import NameList
from generator.games.kit.references import Mentions, Needs
from generator.games.simple2d6.entries import SKILL_SECTIONS, TRAIT_SECTIONS, OwnWeapon, StatBonuses
from generator.games.simple2d6.stats import StatName


def _defined_under(section: str, noun: str) -> object:
    """Reads the name of an entry that a kit, unlike a character, cannot write in place."""

    def read(raw: RawValue) -> str:
        if isinstance(raw, dict):
            hint = f'Define it under "{section}:" in the rules, and give only its name here.'
            raise Fault(f"a kit's {noun} cannot be written in place.", hint)
        return as_name(raw)

    return scalar(read, {"type": ["string", "number"]})


ArmourName = Annotated[str, _defined_under("armour", "armour")]
ShieldName = Annotated[str, _defined_under("shields", "shield")]


class Kit(Entry):
    other_keys: ClassVar[Mapping[str, str]] = {"weapon": "weapons", "shield": "shields"}

    skill: Annotated[Name, Needs("skills")] = ""
    level: Count = 0
    stats: StatBonuses = Field(default_factory=Table)
    weapons: Annotated[Listed[OwnWeapon], Mentions("weapons")] = ()
    off_hand: Annotated[Name, Mentions("weapons")] = ""
    armour: Annotated[Listed[ArmourName], Mentions("armour")] = ()
    shields: Annotated[Listed[ShieldName], Mentions("shields")] = ()
    gear: Many[GearItem] = ()


class OwnKit(Kit):
    """One of the game's by name, or written in place."""

    shorthand: ClassVar[str] = "name"

    rank: Annotated[Name, Needs("ranks")] = ""
    """The lowest rank that may have it."""


class Rank(BaseRank):
    levels: Count = 0
    """The skill levels earned since creation."""
    cap: Count = 0
    """How far past the starting cap a skill may have grown."""
    best: Count = MOST
    """The highest level, whatever the cap."""
    stats: Count = 0
    traits: Count = 0


class Archetype(BaseArchetype):
    other_keys: ClassVar[Mapping[str, str]] = {
        **BaseArchetype.other_keys,
        **dict.fromkeys(["priorities", "statistics"], "stats"),
        "kit": "kits",
    }
    needs: ClassVar[tuple[str, ...]] = ("skills",)

    race: Annotated[Name, Mentions("races")] = ""
    beast: Flag = False
    """Without race, speech or belongings, and with only the skills and traits that are named here."""
    stats: Listed[StatName] = ()
    """Where the best rolls go."""
    worst: Listed[StatName] = ()
    """Where the worst rolls go."""
    least: StatBonuses = Field(default_factory=Table)
    most: StatBonuses = Field(default_factory=Table)
    skills: Annotated[Table[Count], BeforeValidator(scores), Mentions(*SKILL_SECTIONS)] = Field(default_factory=Table)
    """The weight of each skill when levels are spent."""
    inborn: Annotated[NameList, Mentions(*TRAIT_SECTIONS)] = ()
    """The traits that it always has."""
    traits: Annotated[NameList, Mentions(*TRAIT_SECTIONS)] = ()
    """The traits that it is likely to have."""
    kits: Annotated[Listed[OwnKit], Mentions("kits")] = ()
    spells: Annotated[NameList, Mentions("spells")] = ()

    def words(self, usual: Words) -> Words:
        """Gives the lists for its names and looks. A beast starts from the game's lists for beasts."""
        return super().words(getattr(usual, "beasts", usual) if self.beast else usual)
