"""The `book` command."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator.cli import options as flags
from generator.cli.declaring import RULES_OPTIONS, printing_command
from generator.core.letters import cleaned
from generator.jobs.book import BookRequest
from generator.jobs.options import SharedOptions
from generator.jobs.request import Job


@printing_command(*RULES_OPTIONS)
def book(
    options: SharedOptions,
    files: Annotated[list[Path], Argument(metavar="FILE", help="Markdown files, or folders of them.", readable=False)],
    title: Annotated[str | None, Option("--title", metavar="TEXT", help="The book's title.")] = None,
    cover: Annotated[
        Path | None, Option("--cover", metavar="PICTURE", help="A picture for the cover.", readable=False)
    ] = None,
    columns: Annotated[
        int | None,
        Option("--columns", metavar="1|2", min=1, max=2, help="The columns of text. Default: 2, if they fit."),
    ] = None,
    booklet: flags.Booklet = False,
    markdown: flags.Markdown = None,
    output: flags.OutputOption = None,
    gm: flags.Gm = False,
) -> Job:
    """Print your own Markdown as a book, with none of a game's chapters."""
    flags.check_booklet(booklet, output)
    request = BookRequest.of(
        title=" ".join(cleaned(title or "").split()),
        cover=str(cover or ""),
        columns=columns,
        booklet=booklet,
        markdown=markdown,
        gm=gm,
    )
    if cover:
        options = replace(options, allow=[*options.allow, cover])
    return Job(request, options, files, output or [])
