"""A character's derived values, by key."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.core.names import spellings, suggest
from generator.core.problems import Problems
from generator.core.table import Table
from generator.core.text import number, signed
from generator.core.value import Value


@dataclass(frozen=True)
class Figure:
    key: str
    section: str
    label: str
    value: Value
    is_bonus: bool

    @property
    def shown(self) -> str:
        return signed(self.value.total) if self.is_bonus else number(self.value.total)

    @property
    def working(self) -> str:
        # Without the colon, "Strength 5 −1" would read as a subtraction.
        parts = (f"{p.source}{':' * p.source[-1:].isdigit()}\u00a0{signed(p.amount)}" for p in self.value.parts)
        return ", ".join(parts) or "nothing adds"


class Ledger:
    """An override is applied as its value is entered, so it feeds whatever is worked out from that value."""

    def __init__(self, overrides: Table[int]) -> None:
        self.overrides = overrides
        self._figures: dict[str, Figure] = {}
        self._section = ""

    def begin(self, section: str) -> None:
        self._section = section

    def enter(self, key: str, label: str, value: Value, *, bonus: bool = False) -> int:
        if (total := self.overrides.find(key)) is not None:
            value = value.set_to(total, "override")
        self._figures[key] = Figure(key, self._section, label, value, bonus)
        return value.total

    def carry(self, key: str, source: str = "") -> Value:
        """An earlier total, as the first part of a new sum."""
        return Value.of(source or self._figures[key].label, self[key])

    def shown(self, key: str) -> str:
        return self._figures[key].shown

    def sections(self) -> dict[str, list[Figure]]:
        found: dict[str, list[Figure]] = {}
        for figure in self:
            found.setdefault(figure.section, []).append(figure)
        return found

    def check_overrides(self, problems: Problems) -> None:
        used = {self.overrides.key_for(key) for key in self._figures}
        for key in self.overrides:
            if key not in used:
                hint = suggest(key, spellings(self._figures), '"dicepress show --explain" prints the keys.')
                problems.error(key, f'this character has no value "{key}".', hint)

    def __getitem__(self, key: str) -> int:
        return self._figures[key].value.total

    def __contains__(self, key: str) -> bool:
        return key in self._figures

    def __iter__(self) -> Iterator[Figure]:
        return iter(self._figures.values())
