"""Pages of cards: which cards there are, and what goes on each side of the paper."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from generator.core.card import Card
from generator.core.text import dotted
from generator.core.tree import Place
from generator.documents.footer import GM_COPY, in_force
from generator.games.deck import Deck
from generator.games.edition import Edition
from generator.library.characters import Loaded
from generator.library.house_rules import RuleSet
from generator.press.cards.faces import Face, Plan, faces
from generator.press.cards.imposition import Imposition
from generator.press.html import Document, part
from generator.press.papers import Paper

_BRIEF_BELOW = 0.85
"""Of a poker card's scale."""


@dataclass(frozen=True)
class Printed:
    """One piece of card."""

    face: Face
    card: Card
    deck: Deck
    rule_set: RuleSet
    owner: str
    source: Place


@dataclass(frozen=True)
class Cards:
    imposition: Imposition
    offset: tuple[float, float] = (0, 0)
    gm: bool = False
    only: Sequence[str] = ()
    """The names of the decks wanted, if not all."""

    @property
    def _edition(self) -> Edition:
        return Edition(self.gm, self.imposition.size.scale < _BRIEF_BELOW)

    def _decks(self, rule_set: RuleSet) -> list[Deck]:
        return [deck for deck in rule_set.game.decks if deck.name in self.only or not self.only]

    def _set(
        self, cards: Iterable[Card], deck: Deck, rule_set: RuleSet, loaded: Loaded | None = None
    ) -> Iterator[Printed]:
        owner, source = (loaded.character.name, loaded.place) if loaded else ("", Place())
        origin = GM_COPY if self.gm else dotted(rule_set.game.title, "house rules" * bool(rule_set.files))
        for card in cards:
            for face in faces(card, owner, origin, Plan(self.imposition.size)):
                yield Printed(face, card, deck, rule_set, owner, source)

    def of_party(self, party: Sequence[Loaded]) -> list[Printed]:
        return [
            printed
            for loaded in party
            for deck in self._decks(loaded.rule_set)
            for printed in self._set(deck.own(loaded.derived, self._edition), deck, loaded.rule_set, loaded)
        ]

    def of_game(self, rule_set: RuleSet) -> list[Printed]:
        decks = self._decks(rule_set)
        return [it for deck in decks for it in self._set(deck.whole(rule_set.rules, self._edition), deck, rule_set)]

    def blanks(self, rule_set: RuleSet, count: int) -> list[Printed]:
        """Of each deck in turn."""
        decks = self._decks(rule_set)
        kinds = [next(self._set([deck.blank(rule_set.rules)], deck, rule_set)) for deck in decks]
        return sorted(islice(cycle(kinds), count), key=lambda blank: decks.index(blank.deck))

    def document(self, cards: Sequence[Printed], title: str) -> Document:
        grid = self.imposition
        leaves = [cards[start : start + grid.count] for start in range(0, len(cards), grid.count)]
        advice = f"{grid.size} at actual size"
        parts = [
            part(
                "cards.html.j2",
                leaf[0].source,
                cards=leaf,
                grid=grid,
                plan=Plan(grid.size),
                offset=self.offset,
                footer=dotted(
                    in_force((it.rule_set for it in leaf), self.gm), advice, f"Sheet {number} of {len(leaves)}"
                ),
            )
            for number, leaf in enumerate(leaves, 1)
        ]
        return Document(title, grid.paper, ["cards"], parts, flip_of(grid.backs))


def flip_of(backs: str) -> str:
    return backs.removesuffix("-edge") if backs.endswith("-edge") else ""


def calibration(paper: Paper, backs: str, offset: tuple[float, float]) -> Document:
    page = part("calibration.html.j2", Place(), paper=paper, offset=offset, flip=flip_of(backs))
    return Document("Printer drift", paper, ["cards"], [page], flip_of(backs))
