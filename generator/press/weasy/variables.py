"""Remembers what each declaration with a `var()` comes to. WeasyPrint works that out anew for every box."""

from typing import Any

from tinycss2 import serialize
from weasyprint.css.tokens import Pending

_solve = Pending.solve


def install() -> None:
    """Wraps a private method of WeasyPrint's."""
    Pending.solve = _solve_once


def _solve_once(declaration: Any, tokens: list[Any], wanted_key: str, base_url: str | None) -> Any:
    known = vars(declaration).setdefault("known_values", {})
    key = tuple(serialize([token]) for token in tokens), wanted_key, base_url
    if key not in known:
        known[key] = _solve(declaration, tokens, wanted_key, base_url)
    return known[key]
