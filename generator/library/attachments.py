"""What a sheet's PDF carries of its characters."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from generator.files.reading import HERE
from generator.files.writing import as_yaml
from generator.games.filled_lists import name_of
from generator.library.characters import Loaded
from generator.library.house_rules import RuleSet
from generator.library.saving import contents, heading

ONE, SEVERAL = "character.yaml", "characters.json"
NAMES = re.compile(r"characters?(-\d+)?\.(yaml|json)")
"""A PDF of several sections numbers them."""
_SECRET_KEYS = ("secret", "text", "about")


def record(loaded: Loaded, rules: Sequence[Path], gm: bool) -> str:
    data = contents(loaded, rules, HERE)
    return _written(data if gm else _for_players(data))


def blank_record(rule_set: RuleSet, rules: Sequence[Path]) -> str:
    return _written(heading(rule_set, rules, HERE))


def attachment(records: Sequence[str]) -> tuple[str, str] | None:
    """Either is a character file in its own right."""
    kept = [it for it in records if it]
    if len(kept) > 1:
        return SEVERAL, "[\n" + ",\n".join(kept) + "\n]\n"
    return (ONE, as_yaml(json.loads(kept[0]))) if kept else None


def with_secrets(new: Any, old: Any) -> Any:
    """What a player's sheet left out, put back from the GM's earlier file."""
    if isinstance(new, dict) and isinstance(old, dict):
        shown = _for_players(old)
        hidden = {key: value for key, value in old.items() if key not in shown and key not in new}
        return {key: with_secrets(value, old.get(key)) for key, value in new.items()} | hidden
    if isinstance(new, list) and isinstance(old, list):
        earlier = {name_of(item): item for item in old}
        return [with_secrets(item, earlier.get(name_of(item))) for item in new]
    return new


def _for_players(piece: Any) -> Any:
    if isinstance(piece, dict):
        hidden = ("gm-notes", *_SECRET_KEYS) if piece.get("secret") is True else ("gm-notes",)
        return {key: _for_players(value) for key, value in piece.items() if key not in hidden}
    return [_for_players(item) for item in piece] if isinstance(piece, list) else piece


def _written(data: dict[str, Any]) -> str:
    """A path is from the working folder. One that leads out of it gives only a name, to tell nothing of the machine."""

    def discreet(reference: str) -> str:
        return Path(reference).name if reference.startswith("../") or Path(reference).is_absolute() else reference

    if "rules" in data:
        data["rules"] = [discreet(it) for it in data["rules"]]
    if "portrait" in data:
        data["portrait"] = discreet(data["portrait"])
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
