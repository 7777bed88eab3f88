"""Finds the secrets that stand between two comments, like %% GM START %% and %% GM END %%."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from generator.core.names import slug
from generator.core.secrets.names import is_secret_label, is_word_for_a_secret
from generator.core.secrets.parts import Guess, HiddenPart, Mark, fills_its_lines

_STARTS, _ENDS = {"start", "starts", "begin", "begins", "below"}, {"end", "ends", "stop"}
_FILLERS = {"of", "here", "section", "block", "content"}
_LONGEST_MARKER = 60


class _Role(Enum):
    START = auto()
    LABEL = auto()
    """Like %% secret %%, which starts a secret only if an end follows."""
    END = auto()


@dataclass
class CommentPair:
    """A secret that lacks its first comment runs from the start of the text, and one that lacks its last to the end."""

    first: HiddenPart | None
    last: HiddenPart | None
    markers: list[HiddenPart]
    """Those two, and any others like them in between."""

    def secret(self, text: str) -> HiddenPart:
        start, end = self.first.start if self.first else 0, self.last.end if self.last else len(text)
        edges = [start, *(edge for marker in self.markers for edge in (marker.start, marker.end)), end]
        words = "".join(text[one:other] for one, other in zip(edges[::2], edges[1::2], strict=True))
        end_mark = text[self.markers[-1].start : self.markers[-1].end]
        guess = None if self.first else Guess(f"all before {end_mark}", is_from_a_label=False)
        mark = Mark.BLOCK if "\n" in words and fills_its_lines(text, start, end) else Mark.INLINE
        return HiddenPart(mark, start, end, words.strip(), is_closed=bool(self.last), guess=guess)


def comment_pairs(comments: Sequence[HiddenPart], text: str) -> list[CommentPair]:
    pairs: list[CommentPair] = []
    label = None
    for comment in comments:
        role = _role_of(comment, text)
        is_open = bool(pairs) and pairs[-1].last is None
        if role is _Role.LABEL and not is_open:
            label = label or comment
        elif role is _Role.START and not is_open:
            pairs.append(CommentPair(comment, None, [comment]))
            label = None
        elif role is _Role.START:
            pairs[-1].markers.append(comment)
        elif role is _Role.END:
            # An end without a start is taken for the true end of the secret above.
            if label or not pairs:
                pairs.append(CommentPair(label, None, [label] if label else []))
            pairs[-1].last, label = comment, None
            pairs[-1].markers.append(comment)
    return pairs


def _role_of(comment: HiddenPart, text: str) -> _Role | None:
    if not comment.is_closed or len(comment.words) > _LONGEST_MARKER:
        return None
    words = slug(comment.words).split("-")
    label = " ".join(word for word in words if word not in _STARTS | _ENDS | _FILLERS)
    if not (is_secret_label(label) or is_word_for_a_secret(label)):
        return None
    if comment.words.startswith("/") or _ENDS.intersection(words):
        return _Role.END
    if _STARTS.intersection(words) or ("only" in words and fills_its_lines(text, comment.start, comment.end)):
        return _Role.START
    return _Role.LABEL
