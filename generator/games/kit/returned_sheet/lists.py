"""Reads the lists on a returned sheet, such as weapons or gear: which items were added, dropped or renamed."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from generator.core.names import fold, spellings
from generator.core.table import Table
from generator.core.text import one_line
from generator.games.kit.returned_sheet.names import (
    Identify,
    identity_in,
    index_of,
    is_reworded,
    name_of,
    numbers_in,
    stem_of,
)
from generator.games.kit.returned_sheet.sheet import CONTINUATION, ReturnedSheet
from generator.games.kit.returned_sheet.spelling import corrected


class NameInField(NamedTuple):
    name: str
    field: str


class ListedNames(NamedTuple):
    """The names in one of the sheet's lists, as it was printed and as it is now."""

    was: list[NameInField]
    now: list[NameInField]

    def where(self, is_wanted: Callable[[NameInField], bool]) -> "ListedNames":
        return ListedNames(list(filter(is_wanted, self.was)), list(filter(is_wanted, self.now)))


def names_in(
    sheet: ReturnedSheet, fields: Iterable[str], split: Callable[[str], Iterable[str]] = lambda text: [text]
) -> ListedNames:
    """Collects the names in some fields. `split` finds them in a field that may hold several."""
    names = ListedNames([], [])
    seen: set[tuple[str, str]] = set()
    for field_name in fields:
        field = sheet[field_name]
        # A row that was cut short is repeated on the continuation, and may have been changed alike in both places.
        is_repeat = field_name.startswith(CONTINUATION) and (field.was, field.now) in seen
        if is_repeat and field.was and field.is_changed:
            continue
        seen.add((field.was, field.now))
        for found, text in ((names.was, field.was), (names.now, field.now)):
            found.extend(NameInField(one_line(name), field_name) for name in split(text) if name.strip())
    return names


def without_repeats(sheet: ReturnedSheet, names: ListedNames, item_count: int) -> ListedNames:
    """Where the player changed only one of a row and its repeat on the continuation, leaves out the other.

    `item_count` is how many items the character has, which tells a repeat from a second item of the same name.
    """
    if len(names.was) <= item_count:
        return names
    fields = list(dict.fromkeys(printed.field for printed in names.was))
    on_form = [field for field in fields if not field.startswith(CONTINUATION)]
    on_continuation = [field for field in fields if field.startswith(CONTINUATION)]
    unchanged = set()
    for repeat in on_continuation:
        first = next((field for field in on_form if sheet[field].was == sheet[repeat].was), None)
        if first and sheet[first].is_changed != sheet[repeat].is_changed:
            unchanged.add(repeat if sheet[first].is_changed else first)
    return names.where(lambda listed: listed.field not in unchanged)


def with_corrected_spelling(sheet: ReturnedSheet, names: ListedNames, known: Mapping[str, str]) -> ListedNames:
    """Corrects each typed name that is nearly a `known` or a printed one."""
    printed = spellings(listed.name for listed in names.was)
    now = []
    for name, field in names.now:
        candidates = dict(printed)
        # A change to the name of the character's own item, in its own row, is a new name and not a misspelling.
        if fold(name) not in printed:
            candidates.pop(fold(sheet[field].was), None)
        now.append(NameInField(corrected(sheet, field, name, candidates | dict(known)), field))
    return ListedNames(names.was, now)


def read_list(
    sheet: ReturnedSheet,
    key: str,
    names: ListedNames,
    table: Table[Any] | None = None,
    identify: Identify | None = None,
    known: Mapping[str, str] | None = None,
    own_names: Collection[str] = (),
) -> None:
    """Drops and adds items in the character's list `key`, so that it has the names that the sheet has now.

    An item that has only moved to another row keeps all that the file says of it, and one whose replacement is
    rejected stays. `table` is the list's table in the rules, if it has one. `known` has the names to suggest, if they
    are not just the table's. `own_names` may be new entries of the character's own.
    """
    if identify is None:
        identify = str if table is None else identity_in(table)
    items = sheet.items(key)
    names = without_repeats(sheet, names, len(items))
    if table is not None:
        names = with_corrected_spelling(sheet, names, table.known)
        known = known or table.known
    count_in_file = Counter(identify(name_of(item)) for item in items)
    count_printed = Counter(identify(listed.name) for listed in names.was)
    count_now = Counter(identify(listed.name) for listed in names.now)

    dropped_from: dict[str, list[tuple[int, Any]]] = {}
    # Of two items with one name, the one that goes is the one whose own row was changed.
    unchanged_first = sorted(names.was, key=lambda listed: sheet[listed.field].is_changed)
    still_printed = list(names.was)
    first_places = list(range(len(items)))
    for gone in _surplus(unchanged_first, count_now, identify):
        index = _index_of_row(gone, still_printed, items, identify)
        still_printed.remove(gone)
        if index is not None:
            dropped_from.setdefault(gone.field, []).append((first_places.pop(index), items.pop(index)))
    sheet.put([key], items)

    gaps = [place for dropped in dropped_from.values() for place, _ in dropped]
    for new in _surplus(names.now, count_in_file | count_printed, identify):
        index, replaced = len(items), None
        if dropped_from.get(new.field):
            place, replaced = dropped_from[new.field].pop()
            gaps.remove(place)
            index = place - sum(gap < place for gap in gaps)
        item = _item_for(sheet, new, replaced, items, table) if table is not None else _line_for(sheet, new, replaced)
        if table is not None and item == new.name and new.name in own_names and not table.key_for(new.name):
            item = {"name": new.name, "text": ""}
        if sheet.attempt(new.field, [key], [*items[:index], item, *items[index:]], new.name, known):
            if table is not None and isinstance(item, dict) and item not in items:
                is_renamed = replaced is not None and sheet.renamed.get(name_of(replaced)) == new.name
                warn_if_renumbered(sheet, new.field, name_of(replaced) if is_renamed else stem_of(new.name), new.name)
            items.insert(index, item)
        elif replaced is not None:
            items.insert(index, replaced)
            sheet.put([key], items)


def warn_if_renumbered(sheet: ReturnedSheet, field: str, old_name: str, new_name: str) -> None:
    """Reminds the GM that naming an item `Oathkeeper +2` does not change its numbers."""
    if numbers_in(new_name) != numbers_in(old_name):
        sheet.warn(field, f'"{new_name}" has the numbers of "{old_name}".', "Give it others in the file.")


def _index_of_row(
    row: NameInField, printed: Sequence[NameInField], items: Sequence[Any], identify: Identify
) -> int | None:
    """Finds the item that a printed row shows: for the second row of some name, the second item of that name."""
    wanted = identify(row.name)
    earlier_rows = sum(identify(other.name) == wanted for other in printed[: printed.index(row)])
    places = [place for place, item in enumerate(items) if identify(name_of(item)) == wanted]
    return places[earlier_rows] if earlier_rows < len(places) else index_of(row.name, items, identify)


def _line_for(sheet: ReturnedSheet, new: NameInField, replaced: Any) -> Any:
    """Works out a new item of a list that has no table. One that only rewords its row's old name keeps the rest."""
    if not isinstance(replaced, dict) or not is_reworded(name_of(replaced), new.name):
        return new.name
    sheet.renamed[name_of(replaced)] = new.name
    return replaced | {"name": new.name}


def _item_for(sheet: ReturnedSheet, new: NameInField, replaced: Any, items: Sequence[Any], table: Table[Any]) -> Any:
    """Works out the item that a newly typed name stands for. `replaced` is the item that its row held, or None."""
    stem = stem_of(new.name)
    base = table.find(stem)
    takes_parameter = getattr(base, "wants", "")
    if table.key_for(new.name) or takes_parameter:
        return new.name
    # `Old knife ×2` asks for another of the character's own items.
    for item in items:
        if isinstance(item, dict) and name_of(item) == new.name:
            return item
    if isinstance(replaced, dict):
        old_name = name_of(replaced)
        old_entry = table.key_for(old_name)
        has_same_stem = fold(stem) == fold(stem_of(old_name))
        if has_same_stem or not (base or old_entry):
            sheet.renamed[old_name] = new.name
            renamed = {"name": new.name} | {key: value for key, value in replaced.items() if key != "name"}
            if old_entry:
                renamed.setdefault("base", old_entry)
            return renamed
    # `Mace (notched)` is a Mace by another name.
    if base:
        return {"name": new.name, "base": base.name}
    return new.name


def _surplus(names: Sequence[NameInField], counts: Counter[str], identify: Identify) -> list[NameInField]:
    """Returns the names that are left once as many of each as `counts` says have been passed over."""
    remaining = counts.copy()
    surplus = []
    for listed in names:
        if remaining[identify(listed.name)] > 0:
            remaining[identify(listed.name)] -= 1
        else:
            surplus.append(listed)
    return surplus
