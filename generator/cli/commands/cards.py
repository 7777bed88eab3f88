"""The `cards` command."""

import os
from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option

from generator.cli import options as flags
from generator.cli.declaring import RULES_OPTIONS, printing_command
from generator.documents.decks import deck_names
from generator.games.registry import Registry
from generator.jobs.cards import MOST_BLANKS, CalibrationRequest, CardsRequest
from generator.jobs.options import SharedOptions
from generator.jobs.request import Job

_DECKS = deck_names(Registry.bundled().games())


@printing_command(*RULES_OPTIONS)
def cards(
    options: SharedOptions,
    files: flags.Characters = None,
    deck: Annotated[
        list[str] | None,
        Option(
            "--deck",
            metavar="DECK",
            help=f"Print only this deck: {', '.join(_DECKS)}. May be repeated.",
            autocompletion=flags.offering(lambda: _DECKS),
        ),
    ] = None,
    table: Annotated[
        list[str] | None,
        Option("--table", metavar="NAME", help="A card for each row of one of your tables. May be repeated."),
    ] = None,
    blank: Annotated[
        bool, Option("--blank", help="Cards to fill in: a page of them, or the rest of the files' last page.")
    ] = False,
    count: Annotated[
        int | None, Option("--count", metavar="N", min=1, max=MOST_BLANKS, help="The number of blank cards.")
    ] = None,
    size: flags.CardSizeOption = None,
    backs: flags.Backs = None,
    bleed: flags.Bleed = None,
    back_offset: flags.BackOffset = None,
    calibrate: Annotated[bool, Option("--calibrate", help="Print only a test sheet, to find --back-offset.")] = False,
    output: flags.OutputOption = None,
    gm: flags.Gm = False,
) -> Job:
    """Print characters' cards or, without a FILE, a game's decks."""
    for path in files or []:
        _check_is_no_flag(path)
    if count and not blank:
        raise BadParameter("it counts blank cards. Add --blank.", param_hint="--count")
    on_paper = {"size": size, "backs": backs, "bleed": bleed, "back_offset": back_offset}
    if calibrate:
        others = {"deck": deck, "table": table, "blank": blank, "gm": gm}
        unused = [key for key, given in others.items() if given]
        return Job(CalibrationRequest.of(unused=unused, **on_paper), options, files or [], output or [])
    request = CardsRequest.of(deck=deck, table=table, blank=blank, count=count, gm=gm, **on_paper)
    return Job(request, options, files or [], output or [])


def _check_is_no_flag(path: Path) -> None:
    """Refuses `cards spells` and `cards 9`, which have left out their flag."""
    word = str(path)
    if os.path.lexists(path):
        return
    if word.isdecimal():
        raise BadParameter(f'there is no file "{word}". Did you mean --count {word}?')
    if word in _DECKS:
        raise BadParameter(f'there is no file "{word}". Did you mean --deck {word}?')
