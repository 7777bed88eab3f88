"""A number that can show its sum."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Part:
    source: str
    amount: int


@dataclass(frozen=True, slots=True)
class Value:
    parts: tuple[Part, ...] = ()

    @classmethod
    def of(cls, source: str, amount: int) -> "Value":
        return cls((Part(source, amount),))

    @property
    def total(self) -> int:
        return sum(part.amount for part in self.parts)

    def plus(self, source: str, amount: int) -> "Value":
        """Adding nothing leaves no trace, so that a sum lists only what counted."""
        return Value((*self.parts, Part(source, amount))) if amount else self

    def at_least(self, floor: int, source: str) -> "Value":
        return self.plus(source, max(0, floor - self.total))

    def set_to(self, total: int, source: str) -> "Value":
        return Value((*self.parts, Part(source, total - self.total)))

    def __add__(self, other: "Value") -> "Value":
        return Value(self.parts + other.parts)

    def as_json(self) -> dict[str, object]:
        return {"value": self.total, "parts": [{"source": p.source, "amount": p.amount} for p in self.parts]}
