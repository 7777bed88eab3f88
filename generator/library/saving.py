"""Character files out."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.files.writing import as_json, as_yaml
from generator.games.model import FORMAT
from generator.library.characters import Loaded
from generator.library.house_rules import RuleSet
from generator.press.html import render


def _references(rules: Sequence[Path], path: Path) -> list[str]:
    """As the file at `path` must name them."""
    found = []
    for file in rules:
        reference = file.absolute()
        # On Windows there is no relative path to another drive.
        with suppress(ValueError):
            reference = Path(os.path.relpath(os.path.realpath(file), os.path.realpath(path.parent)))
        found.append(reference.as_posix())
    return found


def _heading(rule_set: RuleSet, rules: Sequence[Path], path: Path) -> dict[str, Any]:
    named = {"rules": _references(rules, path)} if rules else {}
    return {"format": FORMAT, "system": rule_set.game.system, **named}


def character_file(
    data: Mapping[str, Any], loaded: Loaded, rules: Sequence[Path], path: Path, comment: str = ""
) -> str:
    """JSON also carries the derived values, for programs. `rules` are the house rules that the file must name."""
    whole = _heading(loaded.rule_set, rules, path) | dict(data)
    if path.suffix.lower() == ".json":
        return as_json(whole | loaded.report())
    return (f"# {comment}\n" if comment else "") + as_yaml(whole)


def starter_file(rule_set: RuleSet, rules: Sequence[Path], path: Path) -> str:
    heading = as_yaml(_heading(rule_set, rules, path))
    return render(f"{rule_set.game.system}/starter.yaml.j2", heading=heading, rules=rule_set.rules)
