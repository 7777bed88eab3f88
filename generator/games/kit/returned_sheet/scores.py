"""Reads scores, for which the sheet shows a total and the file holds the base before any race, trait or adjustment."""

from collections.abc import Callable, Iterator, Mapping

from generator.core.text import number, one_line
from generator.games.kit.returned_sheet.names import Identify
from generator.games.kit.returned_sheet.numbers import changed_number, changed_total, whole_number
from generator.games.kit.returned_sheet.sheet import Data, KeyPath, ReturnedSheet, TypedScore, with_value
from generator.games.kit.returned_sheet.spelling import corrected

# How far from the first guess a base is looked for.
_FURTHEST = 30


def set_score(sheet: ReturnedSheet, field: str, key: KeyPath, value_key: str, was: int | None, now: int) -> None:
    """Moves a base by as much as the player moved its total. `settle_scores` later checks the result."""
    base = sheet.get(key)
    if not isinstance(base, int):
        base = None
    sheet.typed_scores.append(TypedScore(field, key, value_key, now, base))
    if now != was:
        sheet.put(key, now if was is None or base is None else base + now - was)


def settle_scores(sheet: ReturnedSheet) -> None:
    """Finds the bases that give the typed totals. Call it last, since a new race or trait changes the totals."""
    for score in sheet.typed_scores:
        total = total_of(sheet, score.value_key, sheet.data)
        if total is None or total == score.total:
            continue
        moved = sheet.get(score.key)
        first_guess = moved + score.total - total if isinstance(moved, int) else score.total
        for base in _numbers_around(first_guess):
            data = with_value(sheet.data, score.key, base)
            if total_of(sheet, score.value_key, data) == score.total:
                sheet.data = data
                break
        else:
            sheet.put(score.key, score.old_base)
            if sheet.attempt(score.field, score.key, moved):
                sheet.put(score.key, score.total if score.old_base is None else score.old_base)
                message = f"this cannot be {number(score.total)}: a trait or an override holds it at {total}."
                sheet.warn(score.field, message)


def total_of(sheet: ReturnedSheet, value_key: str, data: Data) -> int | None:
    """Returns one of a character's values, or None if they cannot be worked out."""
    derived, _ = sheet.trial(data)
    if derived and value_key in derived.values:
        return derived.values[value_key]
    return None


def _numbers_around(middle: int) -> Iterator[int]:
    yield middle
    for distance in range(1, _FURTHEST):
        yield middle + distance
        yield middle - distance


def key_in(sheet: ReturnedSheet, table: str, name: str, identify: Identify) -> KeyPath:
    """Returns the keys of a score in one of the character's tables, in the file's own spelling if it has one."""
    for key in sheet.get([table]) or {}:
        if identify(str(key)) == identify(name):
            return table, key
    return table, name


def read_scores(
    sheet: ReturnedSheet,
    table: str,
    score_column: str,
    known: Mapping[str, str],
    identify: Identify,
    value_key: Callable[[str], str] | None = None,
    unscored: object = None,
) -> None:
    """Reads a table whose rows have a name, a score and perhaps pips, into the character's key of the same name.

    `value_key` gives a name's key among the derived values, if the sheet shows totals. `unscored` is what the file
    gets for a new name that has no score.
    """
    names = {}
    for row in sheet.rows(table, "name"):
        names[row] = corrected(sheet, f"{row}_name", one_line(sheet[f"{row}_name"].now), known)
    still_listed = {identify(name) for name in names.values()}

    for row, name in names.items():
        name_field = f"{row}_name"
        score_field = f"{row}_{score_column}"
        printed_name = sheet[name_field].was
        has_new_name = identify(printed_name) != identify(name)
        read = changed_total if value_key else changed_number
        change = read(sheet, score_field, sheet.matching(rf"{row}_pips_\d+"))
        now = change.now if change else whole_number(sheet, score_field, sheet[score_field].now)

        if name and (has_new_name or change):
            key = key_in(sheet, table, name, identify)
            if not now:
                is_accepted = sheet.attempt(name_field, key, unscored if has_new_name else None, name, known)
            elif value_key and sheet.get(key) is not None:
                is_accepted = True
            else:
                is_accepted = sheet.attempt(name_field, key, now, name, known)
            if not is_accepted:
                continue
            if now and value_key:
                was = change.was if change and not has_new_name else None
                set_score(sheet, score_field, key, value_key(name), was, now)
        if has_new_name and printed_name and identify(printed_name) not in still_listed:
            sheet.put(key_in(sheet, table, printed_name, identify), None)
