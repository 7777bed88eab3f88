"""Takes the names of a catalogue's secret entries out of the tables that players can read."""

from collections.abc import Collection

from generator.core.model import changed
from generator.core.names import fold, split_list
from generator.core.text import NONE
from generator.games.kit.model import BaseRules
from generator.games.kit.secrets.secret_filter import table_like


def without_secret_names(rules: BaseRules, secrets: Collection[str]) -> BaseRules:
    """Copies the rules, with a dash in each cell that names only secrets. `secrets` are their folded names."""
    tables = {}
    for name, table in rules.tables.items():
        rows = tuple(tuple(_public_part(cell, secrets) for cell in row) for row in table.rows)
        tables[name] = table if rows == tuple(table.rows) else table.model_copy(update={"rows": rows})
    return changed(rules, {"tables": table_like(rules.tables, tables)})


def _public_part(cell: str, secrets: Collection[str]) -> str:
    if fold(cell) in secrets:
        return NONE
    names = split_list(cell)
    public = [name for name in names if fold(name) not in secrets]
    return cell if len(public) == len(names) else ", ".join(public) or NONE
