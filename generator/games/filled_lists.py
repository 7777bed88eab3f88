"""The lists and tables of a sheet that a player has typed into."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from generator.core.names import fold, split_label
from generator.core.table import Table
from generator.games.filled import Filled

Same = Callable[[str], str]
"""Equal for two ways of writing one thing."""


class Named(NamedTuple):
    name: str
    field: str


def known_in(table: Table[Any]) -> Same:
    return lambda name: fold(table.key_for(name) or name)


def name_of(item: Any) -> str:
    return str(item.get("name") or item.get("base", "") if isinstance(item, dict) else item)


def place_of(shown: str, items: Sequence[Any], same: Same) -> int | None:
    """The sheet may add a label to a name, such as a spell's variant."""
    names = [same(name_of(item)) for item in items]
    return next((names.index(it) for it in (same(shown), same(split_label(shown)[0])) if it in names), None)


def column(
    sheet: Filled, fields: Iterable[str], read: Callable[[str], Iterable[str]] | None = None
) -> tuple[list[Named], list[Named]]:
    """The names that were printed, and those that are there now. `read` finds them in one field."""
    was: list[Named] = []
    now: list[Named] = []
    seen = set()
    for field in fields:
        # A row that was cut is repeated on the continuation, and may have been changed alike in both places.
        twice = field.startswith("more_") and sheet[field].was and sheet[field].is_changed and sheet[field][:2] in seen
        seen.add(sheet[field][:2])
        for names, text in () if twice else ((was, sheet[field].was), (now, sheet[field].now)):
            names += [Named(" ".join(it.split()), field) for it in (read(text) if read else [text]) if it.strip()]
    return was, now


def relist(sheet: Filled, key: str, was: Sequence[Named], now: Sequence[Named], same: Same = str) -> None:
    """What is only moved to another row keeps all that the file says of it."""
    items = list(sheet.get([key]) or [])
    held = Counter(same(name_of(item)) for item in items) | Counter(same(it.name) for it in was)
    freed: dict[str, int] = {}
    for gone in _beyond(was, Counter(same(it.name) for it in now), same):
        if (place := place_of(gone.name, items, same)) is not None:
            freed[gone.field] = place
            del items[place]
    sheet.put([key], items)
    for new in _beyond(now, held, same):
        place = freed.pop(new.field, len(items))
        if sheet.attempt(new.field, [key], longer := [*items[:place], new.name, *items[place:]], new.name):
            items = longer


def _beyond(names: Sequence[Named], counts: Counter[str], same: Same) -> list[Named]:
    seen = Counter[str]()
    return [it for it in names if seen.update([same(it.name)]) or seen[same(it.name)] > counts[same(it.name)]]


def rescore(
    sheet: Filled,
    table: str,
    figure: str,
    same: Same,
    value_key: Callable[[str], str] | None = None,
    unscored: object = None,
) -> None:
    """Rows of a name, its `figure` and any pips. `unscored` is what the file gets for a new name without a figure."""

    def key_for(name: str) -> tuple[str, str | int]:
        return table, next((it for it in sheet.get([table]) or {} if same(str(it)) == same(name)), name)

    rows = sheet.rows(table, "name")
    names = {same(sheet[f"{row}_name"].now) for row in rows}
    for row in rows:
        name, field = sheet[f"{row}_name"], f"{row}_{figure}"
        typed, moved = " ".join(name.now.split()), same(name.was) != same(name.now)
        amounts = sheet.amounts(field, sheet.matching(rf"{row}_pips_\d+"))
        if moved and name.was and same(name.was) not in names:
            sheet.put(key_for(name.was), None)
        if not (moved or amounts):
            continue
        was, now = amounts or (None, sheet.whole(field))
        if not typed:
            if now and not name.was:
                sheet.stray(field, str(now), "this row has a number and no name.")
        elif not now:
            sheet.attempt(field, key_for(typed), unscored if moved else None, typed)
        elif sheet.get(key_for(typed)) is not None or sheet.attempt(field, key_for(typed), now, f"{typed} {now}"):
            if value_key:
                sheet.score(field, key_for(typed), value_key(typed), None if moved else was, now)
            else:
                sheet.attempt(field, key_for(typed), now, f"{typed} {now}")
