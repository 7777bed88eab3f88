"""What every game's files have in common."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, ClassVar, TypeVar

from pydantic import Field

from generator.core.ledger import Ledger
from generator.core.merge import merged
from generator.core.model import Entry, Listed, Many, Model
from generator.core.names import closest, fold
from generator.core.problems import Problems
from generator.core.scalars import FilePath, Flag, Line, Name, Positive, Prose, Whole, choice
from generator.core.table import Table
from generator.games.own_tables import OwnTable

E = TypeVar("E", bound=Entry)
FORMAT = 1
NAMES_FROM = "x-names-from"


def names_from(table: str) -> object:
    """Marks a field whose names an editor should offer from that table of the rules."""
    return Field(json_schema_extra={NAMES_FROM: table})


class GameFile(Model):
    format: Positive = FORMAT
    system: Line = ""


class BaseRules(GameFile):
    kind: Annotated[str, choice("rules")] = "rules"
    tables: Table[OwnTable] = Field(default_factory=Table)


class BaseCharacter(GameFile):
    other_keys: ClassVar[Mapping[str, str]] = {"house-rules": "rules"}
    needs: ClassVar[tuple[str, ...]] = ("name",)

    kind: Annotated[str, choice("character")] = "character"
    name: Line = ""
    player: Line = ""
    archetype: Line = ""
    rank: Line = ""
    """These two only label the character."""
    rules: Many[FilePath] = ()
    portrait: FilePath = ""
    notes: Prose = ""
    gm_notes: Prose = ""
    experienced: Flag = False
    overrides: Table[Whole] = Field(default_factory=Table)

    @property
    def role(self) -> str:
        """Like "Archer, veteran"."""
        return ", ".join(filter(None, (self.archetype, self.rank)))


class Own(Model):
    """Mixed into an entry that a character names from the rules, or writes in place."""

    shorthand: ClassVar[str] = "name"
    named_by: ClassVar[tuple[str, ...]] = ("name", "base")

    listed_with: ClassVar[str] = ""
    """The flags that make `dicepress list` show this game's entries."""

    name: Name = ""
    base: Name = ""

    def resolved(self, kind: type[E], table: Table[E], noun: str, problems: Problems) -> E | None:
        """A known name stands for its entry, changed by whatever is written beside it."""
        title = self.name or self.base
        if not title:
            return None
        given = self.model_fields_set
        misspelt = not given & set(self.needs) and self.needs and closest(title, table.known)
        if self.base or given == {"name"} or table.key_for(title) or misspelt:
            if (start := table.find(name := self.base or title)) is None:
                problems.fault(name, table.no_such(name, noun, self._advice(table, noun)))
        else:
            start = kind.model_construct() if self.check_needs(title, f'the {noun} "{title}"', problems) else None
        if start is None:
            return None
        renamed = self.name and fold(self.name) != fold(start.name) and (self.base or not start.name)
        # A character's own words are no secret, even on a secret base.
        told = {"secret": False} if "text" in given and "secret" not in given else {}
        return merged(start, self, problems).model_copy(update={"name": title if renamed else start.name, **told})

    def _advice(self, table: Table[E], noun: str) -> str:
        like = next((entry.name for entry in table.values() if not entry.secret), "")
        own = f" To make your own from one of them, write it like {{name: {self.name}, base: {like}}}."
        return f'"dicepress list {noun}s{self.listed_with}" shows what there is.{own if like and not self.base else ""}'


@dataclass(frozen=True)
class Derived:
    """A character with every number worked out."""

    values: Ledger

    def remarks(self) -> list[str]:
        """What would puzzle someone who has just rolled this character."""
        return []


Names = Listed[Name]
