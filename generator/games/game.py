"""The base class of every game: all that the rest of the program may ask of one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from generator.core.chart import Chart
from generator.core.model import Entry, Model
from generator.core.phrases import ENGLISH, Phrasebook
from generator.core.problems import Fault, Problems
from generator.games.kit import defaults
from generator.games.kit.archetypes import Recruit
from generator.games.kit.calculator import Calculator
from generator.games.kit.catalogue_cells import CatalogueColumns
from generator.games.kit.deck import Deck
from generator.games.kit.editing import Budget, FieldHint
from generator.games.kit.fights import Danger, TurnOrder
from generator.games.kit.figures import FigureMaker
from generator.games.kit.model import BaseCharacter, BaseRules, Derived, Own
from generator.games.kit.record import Record
from generator.games.kit.references import Key

R = TypeVar("R", bound=BaseRules)
C = TypeVar("C", bound=BaseCharacter)
D = TypeVar("D", bound=Derived)
T = TypeVar("T")


@dataclass(frozen=True)
class Wishes:
    """What the user fixed in advance about a rolled character, as typed."""

    method: str | None = None
    name: str | None = None
    race: str | None = None
    stats: str | None = None
    archetype: str | None = None
    rank: str | None = None
    chosen: Mapping[str, Any] = field(default_factory=dict)
    """Part of a character's file, spelled out and free of mistakes, for the roller to build on.

    The caller lays it over the result, so the roller need only leave room for it, and roll what suits it.
    """


@dataclass(frozen=True)
class BookCatalogue:
    """A section of the rules whose entries the book must print, if no chapter does."""

    section: str
    title: str
    chart: str
    """The name of its table."""
    is_wordy: bool
    """Whether its entries read better as articles than as that table."""


class Asker(Protocol):
    """The terminal, or whatever else puts an interview's questions to the user."""

    def say(self, text: str) -> None:
        """Shows a line of text."""

    def ask(self, question: str, read: Callable[[str], T], default: str = "", choices: Sequence[str] = ()) -> T:
        """Asks until `read` takes the answer without raising Fault, and returns what `read` made of it."""


def bundled_folder(path: str) -> Traversable:
    """Finds a folder of the `content/` that ships with the program."""
    return files("generator.content").joinpath(path)


class Game(ABC, Generic[R, C, D]):
    """One game. R is the model of its rules, C that of a character's file, and D a character with its values.

    A subclass must give `system`, `rules_model`, `character_model` and `derive`. That is enough for sheets,
    stat blocks, rosters, the party's page, a screen and a book. Every other member has a default.
    """

    system: str
    """The name that files and `--system` use. It is a word in lower case."""
    file: Path | None = None
    """The group's file that describes the game, by which their other files name it. A bundled game has none."""
    rules_model: type[R]
    """The model of the game's rules, and so of house rules too."""
    character_model: type[C]
    """The model of a character's file."""

    published_at = ""
    """The web address of the game's own rules, for the footers."""
    accent: str = "#1f3f7a"
    """The colour of headings and their rules, as CSS."""
    tint: str = "#eef2f9"
    """The pale colour behind the numbers that are used most, as CSS."""
    emblem: Sequence[int] = (6, 6)
    """The faces of the dice on the book's title page and on a sheet's masthead."""

    phrasebook: Phrasebook = ENGLISH
    """The language of its pages, and its replacements for the phrases that dicepress itself prints."""
    tables_topic: str = "Our tables"
    """The topic of those of the rules' `tables` that name none."""

    rules: R | None = None
    """The rules, if they have been read already. Otherwise they come from `rules_folder` and `rules_data`."""
    has_usable_rules: bool = True
    """False for a game whose file has mistakes, so that no character can be worked out."""
    rules_folder: Traversable | None = None
    """The folder whose `.yaml` files hold the rules. They are merged in the order of their names."""
    rules_data: Mapping[str, Any] | None = None
    """Rules in the shape of a rules file, for a game without a folder. They are merged over any folder's."""
    chapters_folder: Traversable | None = None
    """The folder whose `.md` files are the book's chapters. Without one, the book holds the tables alone."""
    sheet_styles: str = ""
    """The name of the style sheet for its own widgets, if it has any."""
    templates_folder: str | None = None
    """Its folder among the templates. That has `starter.yaml.j2`, a commented character file, and `sheet.html.j2`."""

    calculators: Sequence[Calculator] = ()
    """The commands that work out one of its rolls."""
    decks: Sequence[Deck] = ()
    """Its kinds of card."""
    figures: Mapping[str, FigureMaker] = {}
    """What a chapter can have drawn, by the names that chapters use."""

    @property
    def title(self) -> str:
        """The game's name as pages print it. A subclass may set it as a plain attribute."""
        return self.system.replace("-", " ").title()

    @property
    def original(self) -> "AnyGame":
        """The game before any house rules: see `under`."""
        return self

    @property
    def css_class(self) -> str:
        """The class that gives a page the game's colours."""
        return self.system

    # Rules and characters

    def under(self, house_rules: Sequence[Mapping[str, Any]]) -> "AnyGame":
        """Gives the game as these house rules leave it. It is another only if they change its models or its look."""
        return self

    def catalogue_columns(self, section: str) -> CatalogueColumns | None:
        """Says what a section's columns hold, if it is a catalogue whose columns a game's file declares."""
        return None

    @abstractmethod
    def derive(self, character: C, rules: R, problems: Problems) -> D | None:
        """Works out all of a character's values. Returns None if the mistakes that it reports make that impossible."""

    def check_rules(self, rules: R, problems: Problems) -> bool:
        """Reports what is wrong with the merged rules, and says whether characters can be worked out by them."""
        return True

    def describe(self, entry: Model, rules: R) -> str:
        """Says what an entry or another part of the rules does, in words made from its numbers."""
        return defaults.describe(entry)

    def entry_of(self, item: Own, rules: R) -> Entry | None:
        """Finds the entry that an item in a character's file stands for: of a spell with variants, the first.

        The players' view uses it to hide a secret item's words. Returns None if there is no such entry.
        """
        return defaults.entry_of(item, self.character_model, rules)

    def entries_in_play(self, rules: R, derived: D | None, /) -> Iterable[Key]:
        """Lists the entries that play uses without any file naming them: always, or for this character.

        The players' view keeps their names and numbers even if they are secret.
        """
        return ()

    # Making characters

    def roll(self, rules: R, random: Random, wishes: Wishes) -> Mapping[str, Any]:
        """Rolls the contents of a character's file. Raises Fault at a wish that cannot be met."""
        raise self._cannot("roll characters")

    def npc(self, rules: R, random: Random, recruit: Recruit) -> Mapping[str, Any]:
        """Rolls an NPC's file, quickly, since there may be thousands. Raises Fault at an impossible archetype."""
        raise self._cannot("roll NPCs")

    def interview(self, rules: R, random: Random, asker: Asker) -> Mapping[str, Any]:
        """Makes the contents of a character's file by asking questions. Raises Fault if the game has none."""
        raise self._cannot("make a character by asking questions")

    def field_hints(self, rules: R) -> Mapping[str, FieldHint]:
        """Says, by a character's keys, what a form cannot tell from the model."""
        return {}

    def budgets(self, derived: D, /) -> Sequence[Budget]:
        """Lists the points that the character has left to spend."""
        return ()

    def _cannot(self, what: str) -> Fault:
        return Fault(f"{self.title} has no way to {what}.", "Write the character's file yourself.")

    # The players' pages

    def record(self, rules: R) -> Record:
        """Lists the parts of every character, which layouts show. The default has the derived values."""
        return defaults.record(self.derive(self.character_model.model_construct(), rules, Problems()), rules)

    def charts(self, rules: R) -> Iterable[Chart]:
        """Lists the game's tables and procedures, topic by topic. The caller adds the rules' own `tables`."""
        return ()

    def credit(self, rules: R) -> str:
        """Says whose work the game is, and under what licence, for the book's title page."""
        return ""

    def short_credit(self, rules: R) -> str:
        """Gives the credit in few enough words for a footer."""
        return f"{self.title} ({self.published_at})" if self.published_at else ""

    @property
    def has_finished_book(self) -> bool:
        """Whether its chapters place all of its tables that belong in the book, and each deserves a new page."""
        return self.chapters_folder is not None

    def chapter_files(self, rules: R) -> Sequence[str]:
        """Lists the chapters that the rules name, each as a path from the file where it was typed."""
        return ()

    def book_catalogues(self, rules: R) -> Sequence[BookCatalogue]:
        """Lists the sections of the rules that the book must print."""
        return ()

    def book_functions(self, rules: R) -> Mapping[str, Callable[..., Any]]:
        """Gives the functions with which a chapter works out its examples, by the names that chapters use."""
        return {}

    # The GM's pages

    def turn_order(self, rules: R) -> TurnOrder | None:
        """Says who acts first in a fight. None if no one takes turns, or the game does not say."""
        return None

    @property
    def judges_danger(self) -> bool:
        return type(self).danger is not Game.danger

    def danger(self, party: Sequence[D], npcs: Sequence[D], random: Random) -> Danger | None:
        """Says in one line how a fight between the two sides is likely to go. None if the game cannot tell."""
        return None


AnyGame = Game[Any, Any, Any]
