"""Fits what a card says onto as few cards as will hold it, in the largest type that they allow."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.core.card import Card
from generator.core.papers import POINT
from generator.core.phrases import ENGLISH, Phrasebook
from generator.core.text import Paragraph, bold, dotted, with_label
from generator.press.cards.sizes import CardSize
from generator.press.forms.slots import Box, Slot, cut_slot, fitted_or_cut, fitted_slot
from generator.press.text.fitting import LEADING, SMALLEST
from generator.press.text.strips import PENCIL, Block, Strip, Typesetter, height_of, split_strips, with_footnote_printed

_STEP = 0.25
_WIDE_LETTER = 1.5
_SMALL_LINE = SMALLEST * POINT * LEADING + 0.02
# A strip's slots are floats, which drop to a new line if they are a hair too wide.
_SLACK = 0.05


@dataclass(frozen=True)
class CardLayout:
    """The lengths that all cards of a size share."""

    size: CardSize
    largest: float = 10.5
    """The largest type size, on a poker card."""

    @property
    def border(self) -> float:
        """The width of the coloured edge. It is alike on neighbouring cards, so that a stray cut does not show."""
        return 2.5 * min(self.size.scale, 1.1)

    @property
    def padding(self) -> float:
        return 3.2 * self.size.scale - 1.2

    @property
    def width(self) -> float:
        return self.size.width - 2 * (self.border + self.padding) - _SLACK

    @property
    def height(self) -> float:
        return self.size.height - 2 * self.border - 1.5 * self.padding

    @property
    def icon(self) -> float:
        """The width of the icon, or 0 where there is no room for one."""
        return 8 * self.size.scale if self.width > 45 else 0

    @property
    def title_width(self) -> float:
        return self.width - self.icon * 1.2


@dataclass(frozen=True)
class CardFace:
    """One card's front."""

    title: Slot
    kind: Slot
    strips: Sequence[Strip]
    owner: Slot
    origin: Slot
    count: Slot
    """Says "1 of 2" if the text takes several cards."""


def _set_body(card: Card[Block], setter: Typesetter, room: float) -> list[list[Strip]]:
    """Returns the strips for each card. On a single card the tables stand at the foot, below any pencil lines."""
    top, foot, gap = setter.blocks(card.top), setter.blocks(card.foot), setter.gap
    text = list(setter.text(card.text))
    above = [*top, gap, *text] if top and text else [*top, *text]
    spare = room - height_of(above) - height_of(foot)
    gap_above_foot = gap.height if foot else 0
    if spare < gap_above_foot:
        return split_strips([*above, gap, *foot], room)
    line_count = int((spare - gap_above_foot) // PENCIL)
    lines = []
    if not card.title:
        lines = [Strip(PENCIL, look="ruled pencil")] * line_count
    elif line_count > 2:
        lines = [Strip(PENCIL, look="ruled")] * line_count
    return [[*above, *lines, Strip(spare - height_of(lines)), *foot]]


def _fit_body(card: Card[Block], plan: CardLayout, room: float) -> list[list[Strip]]:
    """Sets the body in the largest type that takes no more cards than the smallest does, and splits no word."""

    def set_at(step: int) -> tuple[list[list[Strip]], bool]:
        setter = Typesetter(plan.width, SMALLEST + step * _STEP, plan.size.scale)
        return _set_body(card, setter, room), setter.split_a_word

    best, must_split_a_word = set_at(0)
    if not card.title and len(best) > 1:
        # A blank is always one card, so a small one goes without its last rows.
        return best[:1]
    low, high = 0, int((plan.largest * plan.size.scale - SMALLEST) / _STEP)
    while low < high:
        middle = (low + high + 1) // 2
        cards, split_a_word = set_at(middle)
        if (split_a_word and not must_split_a_word) or len(cards) > len(best):
            high = middle - 1
        else:
            low, best = middle, cards
    return best


def _whole_or_cut(box: Box, text: str | list[Paragraph], label: str, repeats: list[Paragraph]) -> Slot:
    """Fits text on one line, or else on two. If it is still too long, cuts it and adds it in full to `repeats`."""
    taller = replace(box, height=max(box.height, 2 * _SMALL_LINE))
    if slot := fitted_slot("", box, text) or fitted_slot("", taller, text):
        return slot
    repeats.append(with_label(f"{label}:", text if isinstance(text, str) else text[0][0].text))
    return cut_slot("", taller, text)


def _footer(owner: str, origin: str, width: float, label: str, repeats: list[Paragraph]) -> tuple[Slot, Slot]:
    """Returns the slots for the owner and the game. The game is left out where there is no room for both."""
    name = [bold(owner)] if owner else []
    owner_box = Box(width * 0.5 if owner else 0, _SMALL_LINE + 0.8, SMALLEST, baseline=0.6)
    origin_box = replace(owner_box, width=width - owner_box.width, align="right", look="quiet")
    owner_slot = fitted_slot("", owner_box, name)
    origin_slot = fitted_slot("", origin_box, origin)
    if owner_slot and origin_slot:
        return owner_slot, origin_slot
    owner_slot = _whole_or_cut(replace(owner_box, width=width), name, label, repeats)
    return owner_slot, Slot("", replace(origin_box, width=0))


def card_faces(
    card: Card[Block], owner: str, origin: str, plan: CardLayout, phrasebook: Phrasebook = ENGLISH
) -> list[CardFace]:
    """Returns the fronts of as many cards as the text needs. `origin` names the game."""
    scale, say = plan.size.scale, phrasebook.say
    owner_label = phrasebook.replacements.get("Owner", "Of")
    repeats: list[Paragraph] = []
    title_height = 6.4 * scale if card.title else max(6.4 * scale, PENCIL)
    title_box = Box(plan.title_width, title_height, 14 * scale, "serif", baseline=1.5 * scale)
    title = _whole_or_cut(title_box, card.title, say("In full"), repeats)
    kind_box = Box(plan.title_width, 3.1, max(SMALLEST, 7.5 * scale), look="accent")
    kind = _whole_or_cut(kind_box, card.kind, say("Kind"), repeats)

    def set_beside(count_box: Box) -> tuple[Slot, Slot, list[list[Strip]]]:
        all_repeats = list(repeats)
        width, body = plan.width - count_box.width, card
        owner_slot, origin_slot = _footer(owner, origin, width, owner_label, all_repeats)
        if card.footnote:
            # It takes a line of the card only if the footer has no room for it.
            with_footnote = fitted_slot("", origin_slot.box, dotted(origin, card.footnote))
            if with_footnote:
                origin_slot = with_footnote
            else:
                body = with_footnote_printed(card)
        room = plan.height - title.box.height - kind.box.height - owner_slot.box.height - 2.2 * scale
        return owner_slot, origin_slot, _fit_body(replace(body, text=[*all_repeats, *card.text]), plan, room)

    count_box = Box(0, _SMALL_LINE + 0.8, SMALLEST, align="right", baseline=0.6)
    owner_slot, origin_slot, bodies = set_beside(count_box)
    if len(bodies) > 1:
        # The footer must now make room for "1 of 2", which may itself take more cards.
        longer_by = len(say("{number} of {count}", number=1, count=2)) - len("1 of 2")
        width = 6 + 2.6 * len(str(2 * len(bodies))) + _WIDE_LETTER * max(0, longer_by)
        count_box = replace(count_box, width=min(width, plan.width * 0.6))
        owner_slot, origin_slot, bodies = set_beside(count_box)
    faces = []
    for number, body in enumerate(bodies, 1):
        which = say("{number} of {count}", number=number, count=len(bodies))
        count = fitted_or_cut([bold(which)] if len(bodies) > 1 else "", count_box)
        faces.append(CardFace(title, kind, body, owner_slot, origin_slot, count))
    return faces
