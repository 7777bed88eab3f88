"""Works a formula out as a sum whose parts are named in the game's words."""

from collections.abc import Callable
from math import floor
from typing import Any

from generator.core.names import fold
from generator.core.text import number
from generator.core.value import Part, Value
from generator.games.kit.formulas.terms import Term, as_test, is_number
from generator.games.kit.formulas.types import Kind, Scope

_SIGNS = {"-": "−", "*": "×", "!=": "≠", "<=": "≤", ">=": "≥"}
_LOOSEST_FIRST = ("either", "both", "negation", "comparison", "joined", "sum", "product", "signed")
_SHOULD = {
    "=": "be the same as",
    "!=": "differ from",
    "<": "be less than",
    "<=": "be at most",
    ">": "be more than",
    ">=": "be at least",
}
_ROUNDINGS = ("floor", "ceil", "round")


class Explainer:
    """Explains formulas for one character and one `it`. `say` gives dicepress's own words in the game's language."""

    def __init__(self, scope: Scope, it: Any, say: Callable[..., str]) -> None:
        self._scope = scope
        self._it = it
        self._say = say

    def value(self, term: Term) -> Value:
        """Makes a part of each term of the sum. If the whole formula is a choice, that is the sum which is chosen."""
        while (chosen := self._chosen(term)) and chosen.node.kind != "number":
            term = chosen
        terms, signs = (term.children, ("+", *term.node.operators)) if term.node.kind == "sum" else ((term,), ("+",))
        parts = []
        total = 0
        for sign, summand in zip(signs, terms, strict=True):
            amount = self._result(summand) if sign == "+" else -self._result(summand)
            total += amount
            if floor(amount) or len(terms) == 1:
                parts.append(Part(self._name(summand), floor(amount)))
        value = Value(tuple(parts))
        if floor(total) == value.total:
            return value
        return value.plus(self._say("fractions"), floor(total) - value.total)

    def failure(self, test: Term) -> str:
        """Says why a test fails, like "Load is 10, and should be at most Capacity (5)."."""
        compares_numbers = test.node.kind == "comparison" and all(map(is_number, test.children))
        if not compares_numbers or test.children[0].node.kind == "number":
            return f"This should be true, and is not: {self.words(test)}."
        left, right = test.children
        wanted = number(self._result(right))
        if right.node.kind != "number":
            wanted = f"{self._name(right)} ({wanted})"
        (sign,) = test.node.operators
        return f"{self._name(left)} is {number(self._result(left))}, and should {_SHOULD[sign]} {wanted}."

    def _result(self, term: Term) -> Any:
        return term.run(self._scope, self._it)

    def _chosen(self, term: Term) -> Term | None:
        """Finds the argument that `if`, `min` or `max` gives. Returns None for any other term."""
        function = fold(term.node.word) if term.node.kind == "call" else ""
        if function == "if":
            test, yes, no = term.children
            return yes if as_test(test)(self._scope, self._it) else no
        if function in ("min", "max") and all(map(is_number, term.children)):
            result = self._result(term)
            winners = [child for child in term.children if self._result(child) == result]
            return min(winners, key=lambda child: child.node.kind == "number")
        return None

    def _name(self, term: Term) -> str:
        """Names a part."""
        node = term.node
        if node.kind == "number":
            return self._say("base")
        if node.kind == "signed":
            return self._name(term.children[0])
        chosen = self._chosen(term)
        if chosen and chosen.node.kind != "number":
            return self._name(chosen)
        if chosen:
            return self._reason_for(term, chosen)
        if node.kind == "call" and fold(node.word) in (*_ROUNDINGS, "sum", "count") and len(term.children) == 1:
            return self._name(term.children[0])
        if term.label and node.kind != "call":
            return str(term.label(self._scope, self._it))
        return self.words(term)

    def _reason_for(self, choice: Term, chosen: Term) -> str:
        """Says why a choice gave a bare number."""
        function = fold(choice.node.word)
        if function == "if":
            test = self.words(choice.children[0])
            return test if chosen is choice.children[1] else self._say("base")
        return self._say("at least {count}" if function == "max" else "at most {count}", count=chosen.node.word)

    def words(self, term: Term, within: str = "") -> str:
        """Writes a formula with the game's names and the character's numbers, like "(Might 15 − 10) / 2"."""
        node = term.node
        if node.kind == "call":
            return self._call_words(term, within)
        if term.label:
            return self._reference_words(term)
        if not node.children:
            return node.word
        operands = [self.words(child, node.kind) for child in term.children]
        signs = [self._say(sign) if sign.isalpha() else _SIGNS.get(sign, sign) for sign in node.operators]
        if node.kind in ("signed", "negation"):
            words = ("" if node.kind == "signed" else " ").join([*signs, *operands])
        else:
            words = operands[0] + "".join(f" {sign} {other}" for sign, other in zip(signs, operands[1:], strict=True))
        needs_brackets = within and _LOOSEST_FIRST.index(node.kind) <= _LOOSEST_FIRST.index(within)
        return f"({words})" if needs_brackets else words

    def _reference_words(self, term: Term) -> str:
        assert term.label is not None
        label = term.label(self._scope, self._it)
        if is_number(term):
            return f"{label} {number(self._result(term))}"
        return str(self._result(term).name or label) if term.type.kind is Kind.ENTRY else str(label)

    def _call_words(self, term: Term, within: str) -> str:
        function = fold(term.node.word)
        if chosen := self._chosen(term):
            return self.words(chosen, within)
        if term.label:
            return f"{term.label(self._scope, self._it)} ({self.words(term.children[1])})"
        if function == "has":
            return ": ".join(self.words(child) for child in term.children)
        if function in ("sum", "count") and len(term.children) == 1:
            return f"{self._name(term.children[0])} {number(self._result(term))}"
        return f"{function}({', '.join(self.words(child) for child in term.children)})"
