"""The `tables` command."""

from typing import Annotated

from typer import Argument

from generator.cli import options as flags
from generator.cli.declaring import RULES_OPTIONS, printing_command
from generator.jobs.options import SharedOptions
from generator.jobs.request import Job
from generator.jobs.tables import TablesRequest


@printing_command(*RULES_OPTIONS)
def tables(
    options: SharedOptions,
    names: Annotated[
        list[str] | None, Argument(metavar="NAME", help='Tables or topics from "dicepress list tables". Default: all.')
    ] = None,
    output: flags.OutputOption = None,
    gm: flags.Gm = False,
) -> Job:
    """Print reference tables as a handout."""
    return Job(TablesRequest.of(names=names, gm=gm), options, output=output or [])
