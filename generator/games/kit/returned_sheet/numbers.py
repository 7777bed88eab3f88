"""Reads the numbers on a returned sheet, whether they were typed as figures or ticked in boxes."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.core.names import fold
from generator.core.problems import Fault
from generator.core.scalars import as_whole
from generator.core.text import number
from generator.games.kit.boxes import count_or_list
from generator.games.kit.returned_sheet.sheet import KeyPath, ReturnedSheet

# The endings of "3/17" and "10 xp".
_AFTER_A_NUMBER = re.compile(r"(?<=\d)\s*(?:(?:/|of)\s*\d+|[^\W\d]{2,}\.?)$")
_WORDS_FOR_NOTHING = ("", "none", "nil", "no")
# Each key's own range is checked later, when the character is tried.
_LARGEST = 10**9


class ChangedNumber(NamedTuple):
    """A number as it was printed and as it is now. None stands for an empty field."""

    was: int | None
    now: int | None


def whole_number(sheet: ReturnedSheet, field: str, text: str) -> int | None:
    """Reads a field's text as a number. Returns None if it is empty, or after reporting that it is no number."""
    text = text.strip()
    if fold(text) in _WORDS_FOR_NOTHING and "?" not in text:
        return None
    try:
        return as_whole(_AFTER_A_NUMBER.sub("", text), -_LARGEST, _LARGEST)
    except Fault as fault:
        sheet.problems.fault(sheet.place_of(field), fault)
        return None


def ticks(sheet: ReturnedSheet, boxes: Sequence[str]) -> tuple[int, int]:
    """Returns the count that a row of boxes showed, and the count that it shows now.

    Ticking the seventh box means seven, and clearing any box means one less.
    """
    fields = [sheet[name] for name in boxes]
    printed_count = sum(1 for box in fields if box.was)
    ticked = [position for position, box in enumerate(fields, 1) if box.now]
    has_new_tick = any(box.now and not box.was for box in fields)
    return printed_count, max(ticked) if has_new_tick else len(ticked)


def changed_number(sheet: ReturnedSheet, field: str, boxes: Sequence[str] = ()) -> ChangedNumber | None:
    """Reads a number that may also have boxes. Returns None if the player changed neither. Figures win over boxes."""
    ticks_before, ticks_now = ticks(sheet, boxes)
    if sheet[field].is_changed:
        now = whole_number(sheet, field, sheet[field].now)
        if ticks_now not in (ticks_before, min(now or 0, len(boxes))):
            sheet.warn(field, f"this says {number(now or 0)}, and its boxes {ticks_now}.", "The number counts.")
    elif ticks_now != ticks_before:
        now = ticks_now
    else:
        return None
    return ChangedNumber(whole_number(sheet, field, sheet[field].was), now)


def changed_total(sheet: ReturnedSheet, field: str, boxes: Sequence[str] = ()) -> ChangedNumber | None:
    """Does what `changed_number` does, and also reads a total that the player has changed back to the printed one.

    Its base may then differ from the printed one, since what added to it may be gone.
    """
    change = changed_number(sheet, field, boxes)
    if change or not any(name in sheet.history.retyped for name in (field, *boxes)):
        return change
    total = whole_number(sheet, field, sheet[field].was)
    return None if total is None else ChangedNumber(total, total)


def read_count(sheet: ReturnedSheet, field: str, key: KeyPath, boxes: Sequence[str] = ()) -> None:
    """Reads a number that the file holds just as the sheet shows it, such as damage. A count of 0 is left out."""
    change = changed_number(sheet, field, boxes)
    if change:
        sheet.attempt(field, key, change.now or None)


def read_boxes(sheet: ReturnedSheet, field: str, key: KeyPath, boxes: Sequence[str]) -> None:
    """Reads a track whose boxes are each marked by themselves. A typed count that they do not agree with wins."""
    ticked = [position for position, name in enumerate(boxes, 1) if sheet[name].now]
    has_new_ticks = any(sheet[name].is_changed for name in boxes)
    value: int | list[int] = count_or_list(ticked)
    if sheet[field].is_changed:
        count = whole_number(sheet, field, sheet[field].now) or 0
        if count != len(ticked):
            value = count
            if has_new_ticks and len(ticked) != min(count, len(boxes)):
                sheet.warn(field, f"this says {number(count)}, and its boxes {len(ticked)}.", "The number counts.")
    elif not has_new_ticks:
        return
    sheet.attempt(field, key, value or None)
