"""Binds the parts of a card to the widgets that set them."""

from collections.abc import Sequence
from functools import partial

from generator.core.card import Card
from generator.core.problems import Problems
from generator.games.kit.layouts import Layout
from generator.games.kit.record import Part, Record
from generator.pages.binding import Binder
from generator.pages.widget import joined
from generator.press.text.strips import Block

_NO_LAYOUT = Layout.model_construct()


def bound_card(card: Card[Part]) -> Card[Block]:
    """Gives each part its usual widget. Those that follow one another share a widget, as they do in a panel."""
    record = Record([*card.top, *card.foot])
    binder = Binder(record, _NO_LAYOUT, Problems())

    def blocks(parts: Sequence[Part]) -> list[Block]:
        return [partial(widget.strips, record) for widget in joined(map(binder.widget_for, parts))]

    top, foot = blocks(card.top), blocks(card.foot)
    return Card(card.title, card.kind, top, card.text, foot, card.repeats_sheet, card.footnote)
