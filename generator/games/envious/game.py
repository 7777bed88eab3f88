"""Envious, as the registry sees it."""

from collections.abc import Sequence

from generator.games.calculator import Calculator
from generator.games.deck import Deck
from generator.games.envious.book import book_functions
from generator.games.envious.calculators.check import CHECK
from generator.games.envious.calculators.odds import ODDS
from generator.games.envious.calculators.works import MODIFICATION, SPELL
from generator.games.envious.cards import MODIFICATIONS, SPELLS
from generator.games.envious.character import Character
from generator.games.envious.charts.every import charts
from generator.games.envious.describe import describe
from generator.games.envious.references import check_rules
from generator.games.envious.rolling.interview import interview
from generator.games.envious.rolling.roll import roll
from generator.games.envious.rules import Rules
from generator.games.envious.sheet.view import sheet
from generator.games.envious.values.derive import Hero, derive
from generator.games.protocol import Game


class Envious:
    system = "envious"
    title = "Envious"
    emblem = (1, 1)
    rules_model = Rules
    character_model = Character
    calculators: Sequence[Calculator] = (ODDS, CHECK, SPELL, MODIFICATION)
    decks: Sequence[Deck] = (SPELLS, MODIFICATIONS)
    check_rules = staticmethod(check_rules)
    derive = staticmethod(derive)
    roll = staticmethod(roll)
    interview = staticmethod(interview)
    describe = staticmethod(describe)
    charts = staticmethod(charts)
    book_functions = staticmethod(book_functions)
    sheet = staticmethod(sheet)


GAME: Game[Rules, Character, Hero] = Envious()
