"""Checks a formula's types, and turns it into a term that can be worked out for any character."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from generator.core.names import fold, spellings, suggest
from generator.core.problems import Fault
from generator.games.kit.formulas.functions import FUNCTIONS, Function, check_arguments
from generator.games.kit.formulas.operators import OPERATORS
from generator.games.kit.formulas.syntax import Node, number_in, parse
from generator.games.kit.formulas.terms import Term, wrong_type
from generator.games.kit.formulas.types import A_NUMBER, SOME_TEXT, Kind, Type

TRUTH_VALUES = {"true": 1, "false": 0}


class BaseCompiler(ABC):
    """Compiles numbers, text, operators and calls. A subclass says what the names stand for."""

    def compile(self, formula: str) -> Term:
        """Raises Fault at a mistake, or AlreadyReported."""
        return self._term(parse(str(formula)))

    @abstractmethod
    def _reference(self, node: Node) -> Term:
        """Makes the term for a name, or for a part such as `stats.might` or `mod[it]`."""

    def _term(self, node: Node) -> Term:
        if node.kind == "number":
            return constant(node, A_NUMBER, number_in(node.word))
        if node.kind == "text":
            return constant(node, SOME_TEXT, node.word)
        if node.kind == "dice":
            return self._dice(node)
        if node.kind in ("name", "member", "index"):
            return self._reference(node)
        if node.kind == "call":
            return self._call(node, self._children(node))
        return self._operation(node, self._children(node))

    def _children(self, node: Node) -> list[Term]:
        return [self._term(child) for child in node.children]

    def _dice(self, node: Node) -> Term:
        hint = f'To print dice, put them in quotes: "{node.word}".'
        raise Fault(f"{node.word} would give another number each time.", hint)

    def _operation(self, node: Node, terms: Sequence[Term]) -> Term:
        return OPERATORS[node.kind](node, terms)

    def _functions(self) -> Mapping[str, Function]:
        return FUNCTIONS

    def _call(self, node: Node, terms: Sequence[Term]) -> Term:
        functions = self._functions()
        name = fold(node.word)
        if name not in functions:
            raise Fault(f'no function "{node.word}".', suggest(node.word, spellings(functions)))
        check_arguments(name, functions[name], len(terms))
        return functions[name].make(node, terms)


def constant(node: Node, gives: Type, value: object) -> Term:
    """Makes a term that is the same for every character."""
    return Term(node, gives, lambda scope, it: value)


def check_gives_one(term: Term) -> Term:
    """Returns the term of a value. Raises Fault unless it gives one number, or text."""
    if term.type.kind in (Kind.NUMBERS, Kind.TEXTS, Kind.ENTRIES):
        raise wrong_type(term, "one number")
    return term
