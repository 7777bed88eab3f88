"""typst_data.py COUNT SEED FOLDER: writes the Typst project that prints what `dicepress npcs` would."""

import json
import shutil
import sys
from contextlib import nullcontext
from pathlib import Path

from generator.cli.reporting import start
from generator.core.fonts import BOOK_FONTS, FONTS
from generator.core.text import dotted, signed
from generator.documents.footer import rules_in_force
from generator.games.kit.npc_roller import Names
from generator.games.simple2d6.record.reminders import BONUSES
from generator.jobs.options import SharedOptions
from generator.library.characters.batches import batch_of


def plain(value):
    """Runs become strings, or {"b": text} and {"i": text}."""
    if isinstance(value, dict):
        return {key: plain(it) for key, it in value.items()}
    if isinstance(value, list):
        return [plain(it) for it in value]
    if isinstance(value, tuple):
        return [{"b": it.text} if it.bold else {"i": it.text} if it.italic else it.text for it in value if it.text]
    return value


def hoist(records):
    """Takes out what all have alike, so that Typst parses it once."""
    shared = {key: value for key, value in records[0].items() if all(it.get(key) == value for it in records)}
    for record in records:
        for key in shared:
            del record[key]
    return shared


def characters(count, seed):
    rule_set = start(SharedOptions()).loader.rule_set()
    rules, everyone = rule_set.rules, []
    for loaded in batch_of([], count, rule_set, str(seed), Names(), nullcontext).characters():
        values = rule_set.pages.sheet_values(loaded.derived)
        cells = values.cells | {"footer": dotted(rules_in_force([rule_set], False, seed), values.cells["footer_note"])}
        cells["caster"] = cells["magic"]
        tables = values.tables | {"bonuses": [{"key": f"at_{n}", "head": signed(it)} for n, it in enumerate(BONUSES)]}
        tables = dict.fromkeys(["drain", "spells", "spellcrafts"], ()) | tables
        everyone.append({"cells": plain(cells), "tables": plain(tables)})
    return {
        "stats": {key: stat.title for key, stat in rules.stats.items()},
        "finesse_stat": rules.combat.finesse_stat.title(),
        "power_stat": rules.combat.power_stat.title(),
        "cells": hoist([it["cells"] for it in everyone]),
        "tables": hoist([it["tables"] for it in everyone]),
        "characters": everyone,
    }


def main(count, seed, folder):
    (folder / "fonts").mkdir(parents=True, exist_ok=True)
    for font in FONTS.values():
        if font not in BOOK_FONTS:
            (folder / "fonts" / font.file).write_bytes(font.data)
    shutil.copy(Path(__file__).with_name("sheets.typ"), folder)
    text = json.dumps(characters(count, seed), ensure_ascii=False, separators=(",", ":"))
    (folder / "characters.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]))
