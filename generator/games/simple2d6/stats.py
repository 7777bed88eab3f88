"""The keys by which files name the seven statistics. Their titles and all their numbers are in the rules."""

from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, GetJsonSchemaHandler, GetPydanticSchema, ValidationInfo
from pydantic_core import CoreSchema

from generator.core.model import as_map, reading_of, respelled
from generator.core.names import fold, spellings
from generator.core.scalars import choice
from generator.core.table import Table
from generator.core.tree import Map, RawValue, Text, placed
from generator.games.kit.references import Measure

T = TypeVar("T")
STATS = ("str", "tuf", "ag", "per", "int", "lks", "ptn")
_OTHER_SPELLINGS = {
    "Strength": "str",
    "Toughness": "tuf",
    "Agility": "ag",
    "agi": "ag",
    "Perception": "per",
    "Intellect": "int",
    "Intelligence": "int",
    "Looks": "lks",
    "Potency": "ptn",
}
_KNOWN = spellings(STATS, _OTHER_SPELLINGS)


def _by_stat(raw: RawValue, info: ValidationInfo) -> Map:
    """Puts a table of statistics under their proper keys, each of which still points at its line."""
    pairs = as_map(raw)
    typed = {_KNOWN.get(fold(key)): key for key in pairs}
    tidy = respelled(pairs, _KNOWN, "statistic", reading_of(info).problems)
    return placed(Map({placed(Text(stat), typed[stat]): value for stat, value in tidy.items()}), pairs)


def _stat_keys(schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
    """Offers the seven keys in the JSON schema."""
    table = handler(schema)
    return table | {"properties": dict.fromkeys(STATS, table["additionalProperties"])}


def abbreviation(stat: str) -> str:
    """Gives a statistic's key as pages print it, like "Tuf"."""
    return stat.title()


StatName = Annotated[str, choice(*STATS, others=_OTHER_SPELLINGS), Measure()]
ByStat = Annotated[Table[T], BeforeValidator(_by_stat), GetPydanticSchema(get_pydantic_json_schema=_stat_keys)]
