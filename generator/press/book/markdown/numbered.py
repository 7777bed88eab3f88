"""Text that knows which line of its file each of its own lines came from, however it has been rewritten."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from generator.core.tree import Place

# Unicode keeps these for a program's own use. OPEN and CLOSE enclose a directive's value, BLOCK a placeholder, and
# LINE the number of the line that it ends.
OPEN, CLOSE, BLOCK, LINE = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
RESERVED = re.compile(f"[{OPEN}{CLOSE}{BLOCK}{LINE}]")
# A fence that is never closed does not count, or it would keep every later secret from being hidden.
CODE = (
    r"^[ \t>]*+(?P<fence>`{3,20}+|~{3,20}+)[^`\n]*\n(?:(?![ \t>]*+(?P=fence)).*\n)*+[ \t>]*+(?P=fence)[`~]*[ \t]*$"
    r"|(?<![\w`\\])(?P<ticks>`{1,3}+)[^\n]{1,500}?(?<!`)(?P=ticks)(?!`)"
)
"""A pattern for a block or a span of code."""
MARGIN = r"[ \t>]*+(?:(?:[-*+]|\d{1,9}[.)])[ \t][ \t>]*+)?"
"""A pattern for what stands before a line's words in a quote or a list."""
Replacement = str | Callable[[re.Match[str]], str]


def continued(margin: str) -> str:
    """Returns the margin for the lines that follow one with this margin: a bullet becomes spaces."""
    return re.sub(r"[^\t>]", " ", margin)


@dataclass(frozen=True)
class NumberedText:
    file: str
    text: str
    numbers: Sequence[int]
    """The file's line number for each line of the text."""

    @classmethod
    def of(cls, file: str, text: str) -> "NumberedText":
        return cls(file, RESERVED.sub("", text), range(1, text.count("\n") + 2))

    def place(self, index: int) -> Place:
        """Returns where the line with this index was typed."""
        return Place(self.file, self.numbers[min(index, len(self.numbers) - 1)])

    def lines(self) -> list[tuple[int, str]]:
        return list(zip(self.numbers, self.text.split("\n"), strict=True))

    def with_lines(self, lines: Iterable[tuple[int, str]]) -> "NumberedText":
        numbers, texts = zip(*(list(lines) or [(1, "")]), strict=True)
        return NumberedText(self.file, "\n".join(texts), numbers)

    def find(self, pattern: str) -> Iterator[tuple[int, str]]:
        """Yields the line's number and the text of each match that `sub` would replace."""
        end = line = 0
        for match in self._matches(pattern):
            line, end = line + self.text.count("\n", end, match.start()), match.start()
            yield self.numbers[line], match[0]

    def _matches(self, pattern: str) -> Iterator[re.Match[str]]:
        matches = re.finditer(f"(?:{pattern})|(?P<code>{CODE})", self.text, re.MULTILINE | re.IGNORECASE)
        return (match for match in matches if not match["code"])

    def sub(self, pattern: str, replacement: Replacement) -> "NumberedText":
        """Replaces each match that is not in code, without regard to case. `^` and `$` match at every line."""
        pieces, numbers = [], [self.numbers[0]]
        end = line = 0
        for match in self._matches(pattern):
            new = replacement(match) if callable(replacement) else match.expand(replacement)
            first = line + self.text.count("\n", end, match.start())
            last = first + match[0].count("\n")
            numbers += self.numbers[line + 1 : first + 1]
            numbers += [self.numbers[min(first + step + 1, last)] for step in range(new.count("\n"))]
            starts_line = self.text[match.start() - 1 : match.start()] in ("", "\n")
            if "\n" in new or (starts_line and not new):
                numbers[-1] = self.numbers[last]
            pieces += [self.text[end : match.start()], new]
            end, line = match.end(), last
        return NumberedText(self.file, "".join(pieces) + self.text[end:], [*numbers, *self.numbers[line + 1 :]])
