"""The `handout` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator.cli import options as flags
from generator.cli.declaring import RULES_OPTIONS, printing_command
from generator.core.choices import chosen
from generator.core.names import spellings
from generator.jobs.handout import HandoutRequest
from generator.jobs.options import SharedOptions
from generator.jobs.request import Job
from generator.library.handouts.model import LETTER, MOST_SQUARES, STYLES, USUAL_SQUARE, parse_square


def _checked_square(typed: str) -> str:
    parse_square(typed)
    return typed


@printing_command(*RULES_OPTIONS)
def handout(
    options: SharedOptions,
    files: Annotated[
        list[Path], Argument(metavar="FILE", help="Markdown files, pictures, or folders of them.", readable=False)
    ],
    style: Annotated[
        str | None,
        Option(
            "--style",
            metavar="NAME",
            help=f"The style of the text: {', '.join(STYLES)}. Default: the file's own, else {LETTER}.",
            callback=flags.checked(lambda typed: chosen(typed, spellings(STYLES))),
            autocompletion=flags.offering(lambda: STYLES),
        ),
    ] = None,
    squares: Annotated[
        int | None,
        Option("--squares", metavar="N", min=1, max=MOST_SQUARES, help="Print to scale a map of N squares across."),
    ] = None,
    square: Annotated[
        str | None,
        Option(
            "--square",
            metavar="SIZE",
            help=f"A square's size on paper, like 25mm. Default: {USUAL_SQUARE}.",
            callback=flags.checked(_checked_square),
        ),
    ] = None,
    both_sides: Annotated[
        bool, Option("--both-sides", help="Add blank backs, for printing on both sides of the paper.")
    ] = False,
    markdown: flags.Markdown = None,
    output: flags.OutputOption = None,
) -> Job:
    """Print letters, notices, pictures and maps for the players."""
    request = HandoutRequest.of(style=style, squares=squares, square=square, both_sides=both_sides, markdown=markdown)
    return Job(request, options, files, output or [])
