"""What a pack file says about its game night: the party, the encounters and the settings."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import WithJsonSchema

from generator.core.model import Listed, Many, Model
from generator.core.scalars import FilePath, Flag, Line, Positive, Prose, PublicLine, choice, scalar, whole
from generator.games.kit.model import FORMAT
from generator.library.characters.batches import MOST_NPCS
from generator.library.handouts.model import Handout
from generator.library.settings import PaperSettings, Seed, StyleSettings, SystemName
from generator.press.dateline.words import as_date

MOST_ENCOUNTERS = 100
MOST_IN_PARTY = 200
BLOCKS, CARDS, SHEETS, ROSTER, CAST = LAYOUTS = ("blocks", "cards", "sheets", "roster", "cast")
OTHER_LAYOUTS = {layout.removesuffix("s"): layout for layout in LAYOUTS}
NpcLayoutName = Annotated[str, choice(*LAYOUTS, others=OTHER_LAYOUTS)]

CastEntry = Annotated[Any, WithJsonSchema({"type": ["string", "object"]})]
"""A file, an archetype, or a person with keys of the GM's own choosing. `CastReader` checks it."""


class Encounter(Model):
    other_keys: ClassVar[Mapping[str, str]] = {"title": "name", "who": "npcs", "npc": "npcs"}

    name: Line = ""
    npcs: Listed[Line] = ()
    count: Annotated[int, whole(1, MOST_NPCS)] = 0
    notes: Prose = ""
    layout: NpcLayoutName = ""
    odds: Flag = True


class PackContents(PaperSettings, StyleSettings):
    """All of a pack but its `print:` list, which holds requests and so belongs to `jobs`."""

    other_keys: ClassVar[Mapping[str, str]] = {"name": "title", "house-rules": "rules", "encounter": "encounters"}

    format: Positive = FORMAT
    kind: Annotated[str, choice("pack")] = "pack"
    title: PublicLine = ""
    date: Annotated[str, scalar(as_date, {"type": ["string", "number"]})] = ""
    system: SystemName = ""
    seed: Seed = None
    rules: Many[FilePath] = ()
    party: Listed[FilePath] = ()
    encounters: Many[Encounter] = ()
    handouts: Listed[Handout] = ()
    cast: Listed[CastEntry] = ()
