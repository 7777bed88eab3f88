"""Arithmetic, comparisons, `and`, `or`, `not` and the joining of text."""

import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from generator.core.problems import Fault
from generator.games.kit.formulas.syntax import MOST_LETTERS, Node, check_size
from generator.games.kit.formulas.terms import (
    Term,
    as_number,
    as_spellings,
    as_test,
    as_text,
    is_number,
    simplest,
    wrong_type,
)
from generator.games.kit.formulas.types import A_NUMBER, SOME_TEXT, Kind, Number, Scope


def _divided(amount: Number, by: Number) -> Number:
    if by == 0:
        raise Fault("this divides by zero.", "Guard it, like if(n = 0, 0, 10 / n).")
    return simplest(Fraction(amount, by))


_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": _divided}
_COMPARISONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def _arithmetic(node: Node, terms: Sequence[Term]) -> Term:
    first, *others = map(as_number, terms)
    steps: list[tuple[Any, Any]] = [(_ARITHMETIC[sign], run) for sign, run in zip(node.operators, others, strict=True)]

    def run(scope: Scope, it: Any) -> Any:
        result = first(scope, it)
        for apply, operand in steps:
            result = apply(result, operand(scope, it))
            check_size(result)
        return result

    return Term(node, A_NUMBER, run, tuple(terms))


def _signed(node: Node, terms: Sequence[Term]) -> Term:
    operand = as_number(terms[0])
    sign = -1 if node.operators == ("-",) else 1
    return Term(node, A_NUMBER, lambda scope, it: sign * operand(scope, it), tuple(terms))


def _comparison(node: Node, terms: Sequence[Term]) -> Term:
    (sign,) = node.operators
    if all(map(is_number, terms)) or sign not in ("=", "!="):
        compare = _COMPARISONS[sign]
        left, right = map(as_number, terms)
        return Term(node, A_NUMBER, lambda scope, it: int(compare(left(scope, it), right(scope, it))), tuple(terms))

    if any(term.type.kind is Kind.NUMBER for term in terms):
        raise wrong_type(next(term for term in terms if not is_number(term)), "a number")
    left, right = map(as_spellings, terms)

    def run(scope: Scope, it: Any) -> int:
        are_different = left(scope, it).isdisjoint(right(scope, it))
        return int(are_different == (sign == "!="))

    return Term(node, A_NUMBER, run, tuple(terms))


def _logic(node: Node, terms: Sequence[Term]) -> Term:
    tests = [as_test(term) for term in terms]
    holds = all if node.kind == "both" else any
    return Term(node, A_NUMBER, lambda scope, it: int(holds(test(scope, it) for test in tests)), tuple(terms))


def _negation(node: Node, terms: Sequence[Term]) -> Term:
    test = as_test(terms[0])
    return Term(node, A_NUMBER, lambda scope, it: int(not test(scope, it)), tuple(terms))


def _joined(node: Node, terms: Sequence[Term]) -> Term:
    texts = [as_text(term) for term in terms]

    def run(scope: Scope, it: Any) -> str:
        joined = "".join(text(scope, it) for text in texts)
        if len(joined) > MOST_LETTERS:
            raise Fault(f"this makes text over the limit of {MOST_LETTERS:,} letters.", "Join less.")
        return joined

    return Term(node, SOME_TEXT, run, tuple(terms))


OPERATORS: dict[str, Callable[[Node, Sequence[Term]], Term]] = {
    "sum": _arithmetic,
    "product": _arithmetic,
    "signed": _signed,
    "comparison": _comparison,
    "both": _logic,
    "either": _logic,
    "negation": _negation,
    "joined": _joined,
}
"""For each kind of node, makes its term from its children's."""
