"""The model of a character's file, with the short ways of typing its lists."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from generator.core.model import Listed, Many, Model
from generator.core.names import fold, split_label, split_list
from generator.core.scalars import Count, Line, Name, as_text
from generator.core.secrets.rejoining import rejoined
from generator.core.secrets.scanner import hidden_parts, shown_text
from generator.core.table import Table, scores
from generator.core.tree import Map, RawValue, Seq, Text, placed
from generator.games.kit.creatures import BaseCreature
from generator.games.kit.gear import OTHER_KEYS_FOR_MONEY, GearItem, Money
from generator.games.kit.model import BaseCharacter
from generator.games.kit.references import Gives, Uncounted
from generator.games.simple2d6.entries import (
    SKILL_SECTIONS,
    TRAIT_SECTIONS,
    Effects,
    OwnArmour,
    OwnShield,
    OwnSpell,
    OwnTrait,
    OwnWeapon,
    StatBonuses,
)
from generator.games.simple2d6.stats import STATS


def layers_of(stack: str) -> list[Text]:
    """Splits a stack of armour into names: `Maille over Quilt` and `Maille + Quilt` each have two."""
    return split_list(stack, r"[,;\n]|\+(?!\s*\d)|(?i:\s(?:over|under)\s)")


def _items(raw: RawValue) -> list[Any]:
    """Takes a list, a line with commas, or a single item as a list."""
    if isinstance(raw, list):
        return rejoined(raw)
    return rejoined(split_list(raw)) if isinstance(raw, str) else [raw]


def _stack(raw: RawValue) -> Seq:
    layers = (layers_of(item) if isinstance(item, str) else [item] for item in _items(raw))
    return placed(Seq(layer for group in layers for layer in group), raw)


def _traits(raw: RawValue) -> Seq:
    """Reads a list of traits. `- Resistance: cold` is a trait with its parameter, though YAML sees a pair."""

    def is_labelled(item: object) -> bool:
        return isinstance(item, dict) and len(item) == 1 and fold(*item) not in OwnTrait.known_keys()

    return placed(Seq(as_text(item) if is_labelled(item) else item for item in _items(raw)), raw)


def _in_order(raw: RawValue) -> object:
    """Takes seven bare numbers as the statistics in their usual order."""
    numbers = _items(raw)
    if len(numbers) == len(STATS) and all(str(number).lstrip("+-").isdigit() for number in numbers):
        return placed(
            Map({placed(Text(stat), number): number for stat, number in zip(STATS, numbers, strict=True)}), raw
        )
    return raw


def _languages(raw: RawValue) -> Map:
    """Reads languages. One that is named on its own is spoken, and `Common (fluent)` says how well."""
    pairs = Map()
    for item in _items(raw):
        if isinstance(item, dict):
            pairs.update({name: Map() if how is None else how for name, how in item.items()})
        elif item is not None:
            text = as_text(item)
            # A colon or a bracket among hidden words starts no label.
            name, how = split_label(placed(Text(shown_text(text)), text))
            hidden = "".join(f" {text[part.start : part.end]}" for part in hidden_parts(text))
            pairs[placed(Text(name + hidden), text)] = how or Map()
    return placed(pairs, raw)


class Concept(Model):
    shorthand: ClassVar[str] = "who"
    other_keys: ClassVar[Mapping[str, str]] = {
        "wants": "want",
        "strangers": "stranger",
        "manner": "stranger",
        "look": "appearance",
    }

    who: Line = ""
    """Who the character is."""
    want: Line = ""
    """What they want."""
    how: Line = ""
    """How they go about getting it."""
    appearance: Line = ""
    """What they look like."""
    stranger: Line = ""
    """How they meet a stranger."""
    combat: Line = ""
    """How they meet a fight."""
    reward: Line = ""
    """How they meet a reward."""


class Language(Model):
    shorthand: ClassVar[str] = "speaks"
    other_keys: ClassVar[Mapping[str, str]] = {"speaking": "speaks", "literacy": "reads", "reading": "reads"}

    speaks: Annotated[Name, Gives("fluencies")] = ""
    """How well they do so: `basic`, `fluent` or `native`."""
    reads: Annotated[Name, Gives("fluencies")] = ""
    """How well they do so: `basic`, `fluent` or `native`."""


class Adjustment(Effects):
    shorthand: ClassVar[str] = "name"
    named_by: ClassVar[tuple[str, ...]] = ("name",)


class Character(BaseCharacter):
    other_keys: ClassVar[Mapping[str, str]] = {
        **BaseCharacter.other_keys,
        **OTHER_KEYS_FOR_MONEY,
        "statistics": "stats",
        "equipment": "gear",
        "movement": "move",
        "speed": "move",
    }
    mistaken_keys: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(
            ["xp", "exp", "experience", "level"], 'Did you mean "earned", the skill levels gained in play?'
        ),
        **dict.fromkeys(["hp", "health", "hitpoints"], 'Did you mean "damage", the damage taken so far?'),
    }
    needs: ClassVar[tuple[str, ...]] = ("name", "stats")

    concept: Concept = Field(default_factory=Concept.model_construct)
    """A line each for `who`, `want`, `how`, `appearance`, `stranger`, `combat` and `reward`."""
    race: Annotated[Name, Gives("races")] = ""
    """The character's race."""
    stats: Annotated[StatBonuses, BeforeValidator(_in_order)] = Field(default_factory=Table)
    """All seven statistics, before race and traits change them."""
    traits: Annotated[Listed[OwnTrait], BeforeValidator(_traits), Gives(*TRAIT_SECTIONS)] = ()
    """Their traits. Some name a hazard or a skill in brackets."""
    skills: Annotated[Table[Count], BeforeValidator(scores), Gives(*SKILL_SECTIONS)] = Field(default_factory=Table)
    """The level of each skill. Each field in brackets is a skill of its own."""
    earned: Count = 0
    """The skill levels gained in play. They add to the budget, and lift the starting cap."""
    adjustments: Many[Adjustment] = ()
    """Scars, curses and boons, written like traits. They change neither budget nor cap."""
    languages: Annotated[Table[Language], BeforeValidator(_languages), Gives("languages")] = Field(
        default_factory=Table
    )
    """Each has `speaks` and `reads`: `basic`, `fluent` or `native`. A name alone is spoken natively."""
    weapons: Annotated[Listed[OwnWeapon], Gives("weapons")] = ()
    """What they have, by name or written in place."""
    armour: Annotated[Listed[OwnArmour], BeforeValidator(_stack), Gives("armour")] = ()
    """One armour, or one armour over quilt."""
    shield: Annotated[Listed[OwnShield], Gives("shields")] = ()
    """What they have, by name or written in place."""
    spells: Annotated[Listed[OwnSpell], Gives("spells")] = ()
    """What they have, by name or written in place."""
    gear: Annotated[Many[GearItem], Uncounted()] = ()
    """Their other belongings."""
    money: Money = ""
    """Their money, in any words."""
    damage: Count = 0
    """How much they have now."""
    wounds: Count = 0
    """The wounds that they have taken in trade for Drain."""
    drain: Count = 0
    """How much they have now."""


class Creature(BaseCreature, Character):
    pass
