"""Names as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from generator.core.tree import Text, placed

_SPELLINGS = {"armor": "armour", "defense": "defence", "speciality": "specialty", "lyze": "lyse", "ization": "isation"}
_FEW, _LONGEST_COMPARED = 8, 100


@lru_cache(maxsize=8192)
def slug(name: str) -> str:
    """The name as it stands in a value key: `Craft (locksmith)` is `craft-locksmith`."""
    letters = re.sub("['’]", "", unicodedata.normalize("NFKC", name).lower())
    return "-".join("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split())


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """Equal for two spellings of one name, whatever their case, spacing and hyphens."""
    folded = slug(name.replace("&", " and ").casefold()).replace("-", "")
    for other, ours in _SPELLINGS.items():
        folded = folded.replace(other, ours)
    return folded


def spellings(names: Iterable[str], others: Mapping[str, str] | None = None) -> dict[str, str]:
    """Folded spelling to proper name, for `names` and for the `others` that stand for them."""
    proper = {fold(name): name for name in names}
    return proper | {fold(other): name for other, name in (others or {}).items() if fold(other) not in proper}


def closest(name: str, known: Mapping[str, str], likeness: float = 0.7) -> str | None:
    # Comparing takes time by the square of the length.
    if len(name) > _LONGEST_COMPARED:
        return None
    return next((known[match] for match in difflib.get_close_matches(fold(name), known, 1, likeness)), None)


def suggest(name: str, known: Mapping[str, str], otherwise: str = "") -> str:
    """What to tell someone who typed `name`, which is not among the `known` spellings."""
    if match := closest(name, known):
        return f'Did you mean "{match}"?'
    names = list(dict.fromkeys(known.values()))
    if holders := [other for other in names if fold(name) and fold(name) in fold(other)][:_FEW]:
        return "Did you mean " + " or ".join(f'"{holder}"' for holder in holders) + "?"
    return otherwise if otherwise and not 0 < len(names) <= _FEW else f"Choose from: {', '.join(names)}."


def split_label(name: str) -> tuple[Text, Text]:
    """`Craft (locksmith)` or `Craft: locksmith` as the name and its label; the label may be empty."""
    match = re.fullmatch(r"([^(:]++)(?:\((.*)\)|:(.*))", name)
    head, label = (match[1].rstrip(), match[2] or match[3] or "") if match else (name, "")
    return placed(Text(head), name), placed(Text(label.strip()), name)


def labelled(name: str, label: str) -> str:
    return f"{name} ({label})" if label else name


def split_list(text: str, separators: str = "[,;\n]") -> list[Text]:
    """The items of `Mace, Craft (ropes, nets)`: a separator inside brackets belongs to its item."""
    items = [""]
    for stretch in re.split(r"(?<=[()])", text):
        first, *others = [stretch] if stretch.endswith(")") else re.split(separators, stretch)
        items[-1] += first
        items += others
    return [placed(Text(item.strip()), text) for item in items if item.strip()]
