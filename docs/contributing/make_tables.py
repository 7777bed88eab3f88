"""Rewrites the manual's tables of keys, options and limits from the code. `make manual` runs it.

manual.md, beside this file, lists the marks that a page may have.
"""

import inspect
import re
from collections.abc import Iterable
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from typer.main import get_command

from docs.contributing.listed_limits import LIMITS
from generator.cli.app import application
from generator.core.descriptions import descriptions_of
from generator.core.model import key_of
from generator.jobs.pack_file import PrintEntry

DOCS = Path(__file__).resolve().parents[1]
MARKED_BLOCK = re.compile(r"^(<!-- ([a-z ]+)(?:: (.*))? -->\n)(?s:.*?)(<!-- end -->)$", re.MULTILINE)
SHARED_OPTIONS = (
    "-o",
    "--paper",
    "--theme",
    "--css",
    "--templates",
    "--date",
    "--system",
    "--rules",
    "--seed",
    "--gm",
    "--strict",
    "--force",
    "--allow",
    "--open",
    "--no-cache",
)
KEYS_OF_EVERY_ENTRY = {"paper", "theme", "gm"}


def table(heads: tuple[str, str], rows: Iterable[tuple[str, str]]) -> str:
    lines = [f"| {heads[0]} | {heads[1]} |", "|---|---|"]
    for row in rows:
        left, right = (cell.replace("|", r"\|") for cell in row)
        lines.append(f"| {left} | {right} |")
    return "\n".join(lines)


def quoted(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def keys_table(*words: str) -> str:
    """Lists the keys that the named models declare themselves. Keys with the same description share a row."""
    keys_by_description: dict[str, list[str]] = {}
    for path in words:
        if path.startswith("-"):
            continue
        model = resolve_name(path)
        descriptions = descriptions_of(model)
        for field in inspect.get_annotations(model):
            key = key_of(field)
            if field not in model.model_fields or f"-{key}" in words:
                continue
            if key not in descriptions:
                raise LookupError(f"Write a docstring for a GM under {path}.{field}.")
            keys_by_description.setdefault(descriptions[key], []).append(key)
    rows = [(quoted(keys), description) for description, keys in keys_by_description.items()]
    return table(("Key", "Meaning"), rows)


def key_names(path: str) -> str:
    return f"Its keys are {quoted(map(key_of, resolve_name(path).model_fields))}."


def print_entries_table() -> str:
    rows = []
    for name, field in PrintEntry.model_fields.items():
        keys = [key for key in map(key_of, field.annotation.model_fields) if key not in KEYS_OF_EVERY_ENTRY]
        rows.append((quoted([name]), quoted(keys) or "None"))
    return table(("Entry", "Its own keys"), rows)


def commands() -> dict[str, Any]:
    return get_command(application()).commands


def options_of(command: Any) -> list[Any]:
    return [option for option in command.params if option.param_type_name == "option" and not option.hidden]


def commands_table() -> str:
    rows = [(quoted([name]), command.help.partition("\n")[0]) for name, command in commands().items()]
    return table(("Command", "What it does"), rows)


def table_of_options(options: Iterable[Any]) -> str:
    rows = []
    for option in options:
        first, *others = option.opts + option.secondary_opts
        if option.metavar:
            first = f"{first} {option.metavar}"
        rows.append((quoted([first, *others]), option.help))
    return table(("Option", "Meaning"), rows)


def own_options_table(command: str, *left_out: str) -> str:
    options = options_of(commands()[command])
    return table_of_options(option for option in options if option.opts[0] not in (*SHARED_OPTIONS, *left_out))


def shared_options_table() -> str:
    """Takes them from `npcs`, which has them all."""
    by_flag = {option.opts[0]: option for option in options_of(commands()["npcs"])}
    return table_of_options(by_flag[flag] for flag in SHARED_OPTIONS)


def limits_tables() -> str:
    tables = []
    for heading, limits in LIMITS.items():
        tables.append(table((heading, "At most"), [(name, f"{most:,}") for name, most in limits.items()]))
    return "\n\n".join(tables)


WRITERS = {
    "keys": keys_table,
    "key names": key_names,
    "print entries": print_entries_table,
    "commands": commands_table,
    "options": own_options_table,
    "shared options": shared_options_table,
    "limits": limits_tables,
}


def with_fresh_tables(page: str) -> str:
    def rewrite(block: re.Match[str]) -> str:
        opening, kind, words, closing = block.groups(default="")
        return f"{opening}\n{WRITERS[kind](*words.split())}\n\n{closing}"

    return MARKED_BLOCK.sub(rewrite, page)


if __name__ == "__main__":
    for path in DOCS.rglob("*.md"):
        path.write_text(with_fresh_tables(path.read_text("utf-8")), "utf-8", newline="\n")
