from importlib.resources import as_file
from pathlib import Path
from typing import Annotated

from typer import Option

from generator.cli import options
from generator.cli.run import Run
from generator.documents.sheet import Sheets
from generator.games import registry
from generator.library.content import examples
from generator.press.output import printed


def demo(
    output: Annotated[
        Path, Option("-o", "--output", metavar="DIR", file_okay=False, help="Where to put them.")
    ] = options.OUTPUT,
    paper: options.Paper = None,
    strict: options.Strict = None,
    open_: options.Open = None,
) -> None:
    """Print the example characters' sheets, and a blank one for each game."""
    with as_file(examples()) as folder:
        run = Run([folder], strict=strict, folder_rules=False)
        party = run.shelf.characters([folder])
    run.stop_if_failed()
    sheets = Sheets(run.paper(paper))
    documents = {Path(loaded.place.file).stem: sheets.of([loaded]) for loaded in party}
    for game in registry.all_games():
        documents[options.for_game("blank", game)] = sheets.of([], run.shelf.rule_set(game))
    files: dict[Path, bytes] = {}
    for stem, document in documents.items():
        files |= printed(document, [output / f"{stem}-sheet.pdf"], run.problems)
        run.stop_if_failed()
    run.finish(files, open_)
