"""Reads numbers as people type them, with a decimal point or comma, and with separators between the thousands."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from fractions import Fraction

from generator.core.problems import Fault
from generator.core.tree import Text, placed

POINT, COMMA = ".", ","
_SPACE_OR_APOSTROPHE = r"[\s'’]"
GROUPED = rf"[1-9]\d{{0,2}}(?:(?:,\d{{3}})+|(?:\.\d{{3}})+|(?:{_SPACE_OR_APOSTROPHE}\d{{3}})+)"
"""The pattern of a whole number with separators, such as 1,250 or 12 000."""
_GROUPED_WITH_DECIMALS = re.compile(rf"({GROUPED})(?:([.,])(\d{{1,20}}))?")
# A fraction such as 1/3 is saved with all the decimals of a float, and must read back.
_PLAIN = re.compile(r"\d{1,30}|\d{0,30}([.,])\d{1,20}")
# A spreadsheet saves a number so if it shows it so.
_WITH_EXPONENT = re.compile(r"\d(?:[.,]\d{1,20})?[eE][+-]\d\d")
_FRACTION = re.compile(r"(?:(\d{1,9})\s+)?(\d{1,4})\s*/\s*([1-9]\d{0,2})")
_THOUSANDS_OR_DECIMAL = re.compile(r"([1-9]\d{0,2})([.,])(\d{3})")


class ExactNumber(Text):
    """A number whose point, if it has one, is known to be a decimal point."""

    __slots__ = ()


class DecimalLikeThousands(float):
    """A number such as 1.125, in a language where those digits could be read as thousands."""

    __slots__ = ()

    @property
    def as_written(self) -> str:
        """With any other count of decimals than three, it can be read in only one way."""
        return f"{self:.4f}"


class AmbiguousNumber(Fault):
    """A number such as 1.250, where nothing shows whether it has decimals or thousands."""

    def __init__(self, written: str) -> None:
        digits = re.sub("[.,]", "", written)
        # With any other count of decimals than three, it can be read in only one way.
        decimal = written.rstrip("0").rstrip(".,") if written.endswith("0") else f"{written}0"
        super().__init__(f'"{written}" could be thousands, or a decimal.', f"Write {digits} or {decimal}.")


def read_number(written: str, usual_mark: str = POINT) -> Fraction | None:
    """Reads a whole number, a decimal or a fraction. Returns None if the text is not a number.

    `usual_mark` is the decimal mark of the game's language. Raises AmbiguousNumber where that does not settle it.
    """
    if isinstance(written, ExactNumber):
        return Fraction(written)
    sign, digits = _split_sign(written)
    if match := _THOUSANDS_OR_DECIMAL.fullmatch(digits):
        # People seldom end a decimal with a zero, and nearly always a price. YAML has points in every language.
        ends_like_thousands = digits.endswith("0")
        if match[2] == POINT and ends_like_thousands == (usual_mark == POINT):
            raise AmbiguousNumber(written.strip())
        return sign * _with_decimal_mark(digits, usual_mark)
    if match := _FRACTION.fullmatch(digits):
        return sign * (int(match[1] or 0) + Fraction(int(match[2]), int(match[3])))
    if _PLAIN.fullmatch(digits) or _WITH_EXPONENT.fullmatch(digits):
        return sign * Fraction(digits.replace(COMMA, POINT))
    match = _GROUPED_WITH_DECIMALS.fullmatch(digits)
    if match and len(digits) < 60 and not (match[2] and match[2] in match[1]):
        return sign * Fraction(f"{without_separators(match[1])}.{match[3] or 0}")
    return None


def looks_like_thousands(amount: float) -> bool:
    return bool(_THOUSANDS_OR_DECIMAL.fullmatch(str(abs(amount))))


def without_separators(grouped: str) -> str:
    return re.sub(r"\D", "", grouped)


def decimal_marks(texts: Iterable[str]) -> set[str]:
    """Finds the decimal marks that some numbers are seen to use: a comma for 0,5, and also for 1.000.000."""
    marks = set()
    for text in texts:
        _, digits = _split_sign(text)
        if isinstance(text, ExactNumber) or _THOUSANDS_OR_DECIMAL.fullmatch(digits):
            continue
        if match := _PLAIN.fullmatch(digits):
            marks.add(match[1])
        elif match := _GROUPED_WITH_DECIMALS.fullmatch(digits):
            marks.add(match[2])
            marks.update(other for mark, other in ((POINT, COMMA), (COMMA, POINT)) if mark in match[1])
    return marks & {POINT, COMMA}


def settled(written: str, marks: Collection[str]) -> str:
    """Settles a number such as 1.250 by the decimal marks of the numbers around it. Any other text is returned as is.

    Raises AmbiguousNumber if they use both marks.
    """
    sign, digits = _split_sign(written)
    if not marks or isinstance(written, ExactNumber) or not _THOUSANDS_OR_DECIMAL.fullmatch(digits):
        return written
    if len(marks) > 1:
        raise AmbiguousNumber(written.strip())
    (mark,) = marks
    return placed(ExactNumber(f"{float(sign * _with_decimal_mark(digits, mark)):g}"), written)


def _with_decimal_mark(digits: str, mark: str) -> Fraction:
    return Fraction(digits.replace(COMMA, POINT) if mark in digits else without_separators(digits))


def _split_sign(written: str) -> tuple[int, str]:
    """Returns 1 or -1, and the rest of the text with a fraction such as ½ written out."""
    text = re.sub("[¼-¾⅐-⅞]", lambda found: " " + unicodedata.normalize("NFKC", found[0]), written)
    text = re.sub("[−–—]", "-", text).replace("\N{FRACTION SLASH}", "/").strip()
    if text.startswith(("+", "-")):
        return (-1 if text[0] == "-" else 1), text[1:].strip()
    return 1, text
