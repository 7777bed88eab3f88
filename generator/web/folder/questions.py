"""Asks the GM what to do about a dropped file. The page then sends the file again, with the answers so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256

Answers = Mapping[str, str]
"""The option that was chosen, by each question's `key`."""
_MOST_DETAILS = 12


@dataclass
class UploadQuestion(Exception):
    """It is raised before anything has been written."""

    words: str
    details: Sequence[str]
    options: Sequence[str]

    @property
    def key(self) -> str:
        """Differs with the details, so that an answer holds only for what was shown."""
        return sha256(ascii([self.words, self.details]).encode()).hexdigest()[:16]

    def answer_in(self, answers: Answers) -> str:
        """Returns the option that was chosen. Raises the question if none has been."""
        if answers.get(self.key) not in self.options:
            raise self
        return answers[self.key]

    def as_json(self) -> dict[str, object]:
        return {"key": self.key, "words": self.words, "details": shortened(self.details), "options": self.options}


def shortened(lines: Sequence[str]) -> list[str]:
    if len(lines) <= _MOST_DETAILS + 1:
        return list(lines)
    return [*lines[:_MOST_DETAILS], f"… and {len(lines) - _MOST_DETAILS:,} more."]
