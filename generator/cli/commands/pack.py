"""The `pack` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator.cli import options as flags
from generator.cli.declaring import RULES_OPTIONS, printing_command
from generator.jobs.options import SharedOptions
from generator.jobs.pack import PackRequest
from generator.jobs.request import Job


@printing_command(*RULES_OPTIONS, "seed")
def pack(
    options: SharedOptions,
    file: Annotated[Path, Argument(metavar="FILE", help="A pack file.", readable=False)],
    output: flags.FolderOption = None,
    changed: Annotated[
        bool, Option("--changed", help="Also write the leaves that differ from the last run, as changed-*.pdf.")
    ] = False,
) -> Job:
    """Print a whole game night into a folder."""
    return Job(PackRequest(changed), options, [file], [output] if output else [])
