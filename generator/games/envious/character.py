"""The model of a character's file."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from generator.core.model import Listed, Many, Model
from generator.core.scalars import Line, Name, whole
from generator.core.table import Table
from generator.games.envious.entries import OwnModification, OwnSpell, Ratings, Scores
from generator.games.kit.creatures import BaseCreature
from generator.games.kit.gear import OTHER_KEYS_FOR_MONEY, GearItem, Money
from generator.games.kit.model import BaseCharacter
from generator.games.kit.references import Gives

MOST_XP = 999_999


class Adjustment(Model):
    """A change to a character's scores that was not bought, such as a blessing or an injury."""

    shorthand: ClassVar[str] = "name"
    named_by: ClassVar[tuple[str, ...]] = ("name",)
    other_keys: ClassVar[Mapping[str, str]] = {"stats": "attributes", "status": "statuses"}

    name: Name = ""
    text: Line = ""
    attributes: Annotated[Scores, Gives("attributes")] = Field(default_factory=Table)
    skills: Annotated[Scores, Gives("skills")] = Field(default_factory=Table)
    statuses: Annotated[Scores, Gives("statuses")] = Field(default_factory=Table)
    specialties: Scores = Field(default_factory=Table)


class Character(BaseCharacter):
    other_keys: ClassVar[Mapping[str, str]] = {
        **BaseCharacter.other_keys,
        **Adjustment.other_keys,
        **OTHER_KEYS_FOR_MONEY,
        **dict.fromkeys(["gear", "equipment", "items"], "inventory"),
        **dict.fromkeys(["specialities", "specialty"], "specialties"),
        "mods": "modifications",
        "appearance": "look",
        "wants": "want",
        "swim": "swim-speed",
        "move": "movement",
        "experience": "xp",
    }
    mistaken_keys: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(["earned", "level"], 'Did you mean "xp", all the experience ever earned?'),
        **dict.fromkeys(["hp", "hitpoints"], 'Did you mean "health"?'),
    }

    move: ClassVar[str] = ""  # type: ignore[misc]
    """The game's own `movement` takes its place."""

    race: Line = ""
    """Only a label, since the game has no races."""
    concept: Line = ""
    look: Line = ""
    manner: Line = ""
    want: Line = ""
    attributes: Annotated[Scores, Gives("attributes")] = Field(default_factory=Table)
    skills: Annotated[Scores, Gives("skills")] = Field(default_factory=Table)
    statuses: Annotated[Scores, Gives("statuses")] = Field(default_factory=Table)
    specialties: Ratings = Field(default_factory=Table)
    xp: Annotated[int, whole(0, MOST_XP)] = 0
    """All that was ever earned, spent or not."""
    adjustments: Many[Adjustment] = ()
    perks: Many[Line] = ()
    health: Line = ""
    damage: Line = ""
    defence: Line = ""
    movement: Line = ""
    swim_speed: Line = ""
    armour: Line = ""
    hitting: Line = ""
    grabbing: Line = ""
    spells: Annotated[Listed[OwnSpell], Gives("spells")] = ()
    modifications: Annotated[Listed[OwnModification], Gives("modifications")] = ()
    inventory: Listed[GearItem] = ()
    """Each takes one slot, whatever its count."""
    money: Money = ""

    @property
    def role(self) -> str:
        race = "" if self.race == self.name else self.race
        return ", ".join(filter(None, (race, self.archetype, self.rank)))


class Creature(BaseCreature, Character):
    pass
