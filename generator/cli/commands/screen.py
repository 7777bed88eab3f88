"""The `screen` command."""

from typing import Annotated

from typer import BadParameter, Option

from generator.cli import options as flags
from generator.cli.declaring import RULES_OPTIONS, printing_command
from generator.documents.screen import USUAL_PANELS
from generator.jobs.options import SharedOptions
from generator.jobs.request import Job
from generator.jobs.screen import MOST_PANELS, ScreenRequest


@printing_command(*RULES_OPTIONS)
def screen(
    options: SharedOptions,
    panels: Annotated[
        int | None,
        Option("--panels", metavar="N", min=1, max=MOST_PANELS, help=f"The number of panels. Default: {USUAL_PANELS}."),
    ] = None,
    portrait: Annotated[
        bool | None,
        Option(
            "--portrait/--landscape",
            help="How the panels stand. Default: landscape, or portrait with --players.",
            show_default=False,
        ),
    ] = None,
    tables: Annotated[
        list[str] | None,
        Option("--tables", metavar="NAMES", help="Print only these tables or topics, with commas between them."),
    ] = None,
    players: Annotated[
        bool, Option("--players", help="The players' one-page quick reference, without secrets.")
    ] = False,
    output: flags.OutputOption = None,
    gm: flags.AlwaysGm = False,
) -> Job:
    """Print the GM's screen, secret house rules included."""
    if players and gm:
        raise BadParameter("the players' page never has secrets. Drop --gm or --players.")
    request = ScreenRequest.of(panels=panels, portrait=portrait, tables=tables, players=players, gm=gm)
    return Job(request, options, output=output or [])
