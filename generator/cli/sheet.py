from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from generator.cli import options
from generator.cli.run import OUTPUT, Run
from generator.documents.sheet import Sheets
from generator.files.reading import STDIN
from generator.press.output import ENDINGS, printed


def sheet(
    files: Annotated[
        list[Path] | None,
        Argument(metavar="FILE", help="Characters: files, folders, or - for standard input.", readable=False),
    ] = None,
    blank: Annotated[bool, Option("--blank", help="A sheet to fill in by hand, after any others.")] = False,
    explain: Annotated[bool, Option("--explain", help="Add a page that shows every sum.")] = False,
    output: Annotated[
        list[Path] | None, Option("-o", "--output", metavar="PATH", help="A .pdf, .html or .png file, or a folder.")
    ] = None,
    paper: options.Paper = None,
    system: options.System = None,
    rules: options.Rules = None,
    gm: options.Gm = False,
    allow: options.Allow = None,
    strict: options.Strict = None,
    open_: options.Open = None,
) -> None:
    """Print character sheets, all in one file."""
    files = files or []
    if not files and not blank:
        raise BadParameter("name a character's file, or add --blank.", param_hint="FILE")
    usual = f"{_stem(files)}-sheet.pdf"
    paths = [path if path.suffix else path / usual for path in output or [OUTPUT]]
    options.check_endings(paths, ENDINGS)
    run = Run(files, system=system, rules=rules, allow=allow, strict=strict)
    party = run.shelf.characters(files)
    blank_rules = run.shelf.rule_set(party[-1].rule_set.game if party else None) if blank else None
    run.stop_if_failed()
    document = Sheets(run.paper(paper), explain, gm).of(party, blank_rules)
    run.finish(printed(document, paths, run.problems), open_)


def _stem(files: list[Path]) -> str:
    if len(files) != 1:
        return "party" if files else "blank"
    return "character" if files[0] == STDIN else files[0].absolute().stem.strip(".") or "party"
