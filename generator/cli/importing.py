from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from generator.cli import options
from generator.cli.run import Run
from generator.cli.terminal import give, tell
from generator.core.text import counted
from generator.files.reading import STDIN
from generator.library import saving

if TYPE_CHECKING:
    from generator.library.importing import Imported

_MOST_NAMED = 20


def import_(
    file: Annotated[Path, Argument(metavar="FILE", help="A sheet's PDF, or - for standard input.", readable=False)],
    output: Annotated[
        Path | None, Option("-o", "--output", metavar="PATH", help="A .yaml, .json or .csv file.")
    ] = None,
    rules: options.Rules = None,
    force: options.Force = False,
    allow: options.Allow = None,
    strict: options.Strict = None,
) -> None:
    """Read characters back from a sheet, with what was typed into it. Without -o, print them as YAML."""
    from generator.library.importing import Importer

    targets = [output] if output else []
    options.check_endings(targets, saving.ENDINGS)
    run = Run([file, *targets], rules=rules, allow=allow, strict=strict)
    run.protect(targets, force)
    run.stop_if_failed()
    importer = Importer(file, output or STDIN, run.shelf, run.access, run.problems)
    imported = importer.characters()
    run.stop_if_failed()
    lost = [f"portrait: {it.lost_portrait}   (not found, for {it.printed_as})" for it in imported if it.lost_portrait]
    text = saving.plain_file(importer.with_secrets(imported), output or STDIN, lost)
    run.finish(dict.fromkeys(targets, text))
    if len(imported) > _MOST_NAMED:
        tell(f"Read {counted(len(imported), 'character')}.")
    for it in imported:
        if len(imported) <= _MOST_NAMED or it.changes or it.ignored:
            _report(it)
    give("" if output else text.decode())


def _report(imported: "Imported") -> None:
    count = counted(len(imported.changes), "change") + ":" if imported.changes else "no changes."
    tell(f"Read {imported.data.get('name', 'a character')}, with {count}")
    for change in imported.changes:
        tell(f"  {change}")
    if imported.ignored:
        tell("Ignored, since these are derived from the rest:")
    for field in imported.ignored:
        was, now = (" ".join(text.split()) for text in field[:2])
        tell(f"  {field.title}: {f'{was} → ' * bool(was)}{now or 'none'}")
