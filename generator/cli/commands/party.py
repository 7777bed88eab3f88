"""The `party` command."""

from generator.cli import options as flags
from generator.cli.declaring import RULES_OPTIONS, printing_command
from generator.jobs.options import SharedOptions
from generator.jobs.party import PartyRequest
from generator.jobs.request import Job


@printing_command(*RULES_OPTIONS)
def party(
    options: SharedOptions,
    files: flags.FilesArgument,
    output: flags.OutputOption = None,
    gm: flags.AlwaysGm = False,
) -> Job:
    """Print the player characters side by side, for the GM."""
    return Job(PartyRequest.of(gm=gm), options, files, output or [])
