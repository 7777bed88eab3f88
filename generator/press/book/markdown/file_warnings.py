"""Gathers the warnings about one file, and reports many alike as one."""

from dataclasses import dataclass, field
from typing import NamedTuple

from generator.core.problems import Problems
from generator.core.text import listed
from generator.core.tree import Place

_MOST_REPORTED_APART = 4
_MOST_LINES_LISTED = 8


class _Warning(NamedTuple):
    line: int
    message: str
    suggestion: str


@dataclass
class FileWarnings:
    file: str
    _by_kind: dict[str, list[_Warning]] = field(default_factory=dict)

    def add(self, line: int | None, message: str, suggestion: str, kind: str = "") -> None:
        """Adds a warning. Those with one `kind` are alike, as are those with one message."""
        self._by_kind.setdefault(kind or message, []).append(_Warning(line or 1, message, suggestion))

    def add_once(self, line: int | None, message: str, suggestion: str, kind: str) -> None:
        """Adds a warning, unless there is one of its kind already."""
        if kind not in self._by_kind:
            self.add(line, message, suggestion, kind)

    def report(self, problems: Problems) -> None:
        for warnings in self._by_kind.values():
            by_message: dict[str, list[_Warning]] = {}
            for warning in warnings:
                by_message.setdefault(warning.message, []).append(warning)
            groups = list(by_message.values()) if len(by_message) <= _MOST_REPORTED_APART else [warnings]
            for group in groups:
                first, *others = sorted(group, key=lambda warning: warning.line)
                problems.warn(Place(self.file, first.line), first.message + _others_like_it(others), first.suggestion)


def _others_like_it(others: list[_Warning]) -> str:
    if not others:
        return ""
    lines = list(dict.fromkeys(str(warning.line) for warning in others))
    if len(lines) > _MOST_LINES_LISTED:
        lines[_MOST_LINES_LISTED:] = ["others"]
    there_are = "There is 1 more" if len(others) == 1 else f"There are {len(others):,} more"
    return f" {there_are} like it, on {'line' if len(lines) == 1 else 'lines'} {listed(lines)}."
