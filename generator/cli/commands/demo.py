"""The `demo` command."""

from generator.cli import options as flags
from generator.cli.declaring import printing_command
from generator.jobs.options import SharedOptions
from generator.jobs.pack import DemoRequest
from generator.jobs.request import Job


@printing_command("system", "strict")
def demo(
    options: SharedOptions,
    output: flags.FolderOption = None,
) -> Job:
    """Print an example game night for each game, with a party of four."""
    return Job(DemoRequest(), options, output=[output] if output else [])
