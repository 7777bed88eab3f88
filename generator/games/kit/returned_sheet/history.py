"""What the earlier copies of a form say about its fields, which a comparison with the printed form cannot."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from generator.core.field import Field
from generator.games.kit.returned_sheet.names import identity

_CELL = re.compile(r"(?P<row>(?:more_)?[^\W_]+_\d+)_(?!name$)\D\w*")


@dataclass(frozen=True)
class FieldHistory:
    retyped: tuple[str, ...] = ()
    """The fields that the player once changed, and that now hold what was printed again."""
    left_over: tuple[str, ...] = ()
    """The cells that the player cleared, or left as they were, when they gave the row a new name."""

    def followed_by(self, fields: Mapping[str, Field], earlier: Mapping[str, str]) -> "FieldHistory":
        """Returns the history of the next copy. `earlier` is what had been typed into the copy that this one is of."""

        def since_then(name: str) -> Field:
            field = fields.get(name, Field("", ""))
            return field._replace(was=earlier.get(name, field.was))

        def is_left_over(name: str) -> bool:
            cell = _CELL.fullmatch(name)
            if not cell:
                return False
            row_name, field = since_then(f"{cell['row']}_name"), since_then(name)
            if row_name.was.strip() and identity(row_name.was) != identity(row_name.now):
                return not (field.is_changed and field.now.strip())
            return name in self.left_over and not field.is_changed

        left_over = tuple(filter(is_left_over, fields))
        once_changed = dict.fromkeys([*self.retyped, *earlier])
        retyped = (name for name in once_changed if name not in fields or not fields[name].is_changed)
        return FieldHistory(tuple(name for name in retyped if name not in left_over), left_over)


NO_HISTORY = FieldHistory()
