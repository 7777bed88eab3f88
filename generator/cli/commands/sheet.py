"""The `sheet` command."""

from typing import Annotated

from typer import BadParameter, Option

from generator.cli import options as flags
from generator.cli.declaring import RULES_OPTIONS, printing_command
from generator.jobs.options import SharedOptions
from generator.jobs.request import Job
from generator.jobs.sheet import SheetRequest


@printing_command(*RULES_OPTIONS)
def sheet(
    options: SharedOptions,
    files: flags.Characters = None,
    blank: Annotated[bool, Option("--blank", help="A sheet to fill in by hand, after any others.")] = False,
    fillable: Annotated[bool, Option("--fillable", help="Make it a form that can be typed into and imported.")] = False,
    explain: Annotated[bool, Option("--explain", help="Add a page that shows every sum.")] = False,
    output: flags.OutputOption = None,
    gm: flags.Gm = False,
) -> Job:
    """Print character sheets, all in one file."""
    if not files and not blank:
        raise BadParameter("name a character's file, or add --blank.", param_hint="FILE")
    request = SheetRequest.of(blank=blank, fillable=fillable, explain=explain, gm=gm)
    return Job(request, options, files or [], output or [])
