"""The `rulebook` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator.cli import options as flags
from generator.cli.declaring import RULES_OPTIONS, printing_command
from generator.core.names import split_list
from generator.jobs.book import RulebookRequest
from generator.jobs.options import SharedOptions
from generator.jobs.request import Job


@printing_command(*RULES_OPTIONS)
def rulebook(
    options: SharedOptions,
    chapters: Annotated[
        list[Path] | None,
        Argument(
            metavar="CHAPTER", help="The group's own chapters: Markdown files, or folders of them.", readable=False
        ),
    ] = None,
    only: Annotated[
        list[str] | None, Option("--only", metavar="NAME", help="Just this chapter, as a handout. May be repeated.")
    ] = None,
    booklet: flags.Booklet = False,
    markdown: flags.Markdown = None,
    output: flags.OutputOption = None,
    gm: flags.Gm = False,
) -> Job:
    """Print the game's rulebook, with the house rules worked in."""
    flags.check_booklet(booklet, output)
    names = [name for typed in only or [] for name in split_list(typed)]
    request = RulebookRequest.of(only=names, booklet=booklet, markdown=markdown, gm=gm)
    return Job(request, options, chapters or [], output or [])
