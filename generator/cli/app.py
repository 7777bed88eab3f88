"""The `dicepress` command."""

import io
import sys
from typing import Annotated

from typer import Exit, Option, Typer

from generator import __version__
from generator.cli import (
    calculators,
    cards,
    demo,
    listing,
    new,
    npcs,
    pack,
    party,
    preview,
    proof,
    roll,
    rulebook,
    schema,
    screen,
    sheet,
    show,
    tables,
    validate,
)

app = Typer(
    name="dicepress",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
_PRINTING = (
    sheet.sheet,
    cards.cards,
    screen.screen,
    tables.tables,
    rulebook.rulebook,
    npcs.npcs,
    party.party,
    pack.pack,
)
for command in (demo.demo, roll.roll, new.new, *_PRINTING, show.show, validate.validate, listing.list_, schema.schema):
    app.command(command.__name__.rstrip("_"))(command)
app.command(context_settings=preview.CONTEXT)(preview.preview)
app.command()(proof.proof)
for name, calculator in calculators.commands():
    app.command(name)(calculator)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"dicepress {__version__}")
        raise Exit


@app.callback()
def _dicepress(
    version: Annotated[
        bool, Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Roll or load tabletop characters, and print sheets worth playing from."""


def main() -> None:
    # Results are UTF-8 files when redirected, whatever the system's own encoding.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    app()
