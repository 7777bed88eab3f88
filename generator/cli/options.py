"""Declares the flags and arguments that several commands have."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from generator.core import papers
from generator.core.choices import chosen
from generator.core.names import fold, spellings, suggest
from generator.core.problems import Fault
from generator.files.reading import is_game_file
from generator.games.registry import DEFAULT
from generator.library.game_files import all_systems
from generator.library.settings import MOST_SEED
from generator.press.book import DIALECTS
from generator.press.cards import imposition, sizes
from generator.press.dateline.words import as_date


def checked(proper: Callable[[str], str]) -> Callable[[str | None], str | None]:
    """A callback that gives an option's value its proper spelling, or refuses it."""

    def callback(typed: str | None) -> str | None:
        try:
            return None if typed is None else proper(typed)
        except Fault as fault:
            raise BadParameter(str(fault)) from None

    return callback


def offering(choices: Callable[[], Iterable[str]]) -> Callable[[str], list[str]]:
    """A callback that completes an option's value in the shell."""

    def complete(incomplete: str) -> list[str]:
        return [choice for choice in choices() if choice.startswith(incomplete)]

    return complete


def check_booklet(booklet: bool, output: list[Path] | None) -> None:
    if booklet and any(path.suffix.lower() == ".html" for path in output or []):
        raise BadParameter("a booklet is for paper, not for HTML. Drop one or the other.", param_hint="--booklet")


def _system_named(typed: str) -> str:
    """Gives a game's proper name. A file is left for the run to read."""
    if is_game_file(typed):
        return typed
    known = spellings(all_systems())
    if fold(typed) not in known:
        raise Fault(f'no game "{typed}".', f"{suggest(typed, known)} For a game of your own, give its file.")
    return known[fold(typed)]


Characters = Annotated[
    list[Path] | None,
    Argument(metavar="FILE", help="Characters: files, folders, or - for standard input.", readable=False),
]
OutputOption = Annotated[
    list[Path] | None, Option("-o", "--output", metavar="PATH", help="A .pdf, .html or .png file, or a folder.")
]
FilesArgument = Annotated[
    list[Path], Argument(metavar="FILE", help="Files, folders of them, or - for standard input.", readable=False)
]
Gm = Annotated[bool, Option("--gm", help="Include GM notes and secret house rules.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Booklet = Annotated[bool, Option("--booklet", help="Two pages to a side, to fold and staple.")]
Markdown = Annotated[
    str | None,
    Option(
        "--markdown",
        metavar="KIND",
        help=f"Where the files were written: {', '.join(DIALECTS)}.",
        callback=checked(lambda typed: chosen(typed, spellings(DIALECTS))),
        autocompletion=offering(lambda: DIALECTS),
    ),
]
CardSizeOption = Annotated[
    str | None,
    Option(
        "--size",
        metavar="SIZE",
        help=f"The size of a card: {', '.join(sizes.SIZES)}, or one like 60x90mm. Default: {sizes.DEFAULT}.",
        autocompletion=offering(lambda: sizes.SIZES),
    ),
]
Backs = Annotated[
    str | None,
    Option(
        "--backs",
        metavar="HOW",
        help="The backs of cards: none (the default), long-edge, short-edge or fold.",
        callback=checked(imposition.parse_backs),
        autocompletion=offering(lambda: imposition.BACKS),
    ),
]
Bleed = Annotated[str | None, Option("--bleed", metavar="MM", help="Spare colour around each card, in mm.")]
BackOffset = Annotated[str | None, Option("--back-offset", metavar="X,Y", help="Move the backs right and down, in mm.")]
# For a page that is the GM's anyway, where people type --gm out of habit.
AlwaysGm = Annotated[bool, Option("--gm", hidden=True)]
FolderOption = Annotated[
    Path | None, Option("-o", "--output", metavar="DIR", file_okay=False, help="Where to put it all.")
]

SHARED: dict[str, object] = {
    "paper": Annotated[
        str | None,
        Option(
            "--paper",
            metavar="SIZE",
            help=f"The paper: {', '.join(papers.PAPERS)}. Default: {papers.DEFAULT}.",
            callback=checked(lambda typed: papers.paper_named(typed).name),
            autocompletion=offering(lambda: papers.PAPERS),
        ),
    ],
    "theme": Annotated[
        str | None,
        Option(
            "--theme",
            metavar="NAME",
            help=f"The look of the pages: {', '.join(papers.THEMES)}. Default: {papers.CLASSIC}.",
            callback=checked(papers.theme_named),
            autocompletion=offering(lambda: papers.THEMES),
        ),
    ],
    "css": Annotated[
        list[Path] | None,
        Option("--css", metavar="FILE", help="Your own styles and fonts. May be repeated.", readable=False),
    ],
    "templates": Annotated[
        Path | None, Option("--templates", metavar="DIR", help="Templates that stand in for ours.", readable=False)
    ],
    "date": Annotated[
        str | None,
        Option("--date", metavar="TEXT", help='Any text for the footers, like "Week 4".', callback=checked(as_date)),
    ],
    "system": Annotated[
        str | None,
        Option(
            "--system",
            metavar="GAME",
            help=f"The game's name, or its file. Default: the one that the files or flags imply, else {DEFAULT}.",
            callback=checked(_system_named),
            autocompletion=offering(all_systems),
        ),
    ],
    "rules": Annotated[
        list[Path] | None,
        Option("--rules", metavar="FILE", help="A file of house rules. May be repeated.", readable=False),
    ],
    "seed": Annotated[
        int | None, Option("--seed", metavar="N", min=0, max=MOST_SEED, help="The same seed gives the same dice.")
    ],
    "force": Annotated[bool | None, Option("--force", help="Replace a file that is in the way, and keep a backup.")],
    "allow": Annotated[
        list[Path] | None,
        Option(
            "--allow", metavar="DIR", exists=True, file_okay=False, help="Let files refer to what is in this folder."
        ),
    ],
    "strict": Annotated[
        bool | None, Option("--strict/--no-strict", help="Treat warnings as errors.", show_default=False)
    ],
    "no_cache": Annotated[bool | None, Option("--no-cache", help="Neither read the cache nor save in it.")],
    "open": Annotated[bool | None, Option("--open/--no-open", help="Open what was written.", show_default=False)],
}
"""The flag for each field of SharedOptions, in the order of a command's help."""
