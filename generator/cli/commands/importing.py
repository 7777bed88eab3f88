"""The `import` command."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from generator.cli.declaring import command
from generator.cli.reporting import finish, start
from generator.cli.terminal import print_message, print_result
from generator.core.tree import Place
from generator.files.reading import STDIN
from generator.files.replacing import is_vacant
from generator.jobs.context import JobContext
from generator.jobs.options import SharedOptions
from generator.jobs.paths import check_endings
from generator.library.characters import saving

if TYPE_CHECKING:
    from generator.importers.own_pdf.importer import Imported


@command("system", "rules", "force", "allow", "strict")
def import_(
    options: SharedOptions,
    file: Annotated[Path, Argument(metavar="FILE", help="A sheet's PDF, or - for standard input.", readable=False)],
    output: Annotated[
        Path | None, Option("-o", "--output", metavar="PATH", help="A .yaml, .json or .csv file.")
    ] = None,
    again: Annotated[
        bool, Option("--again", help="Merge all that is on the sheet, even if it or a later copy has been imported.")
    ] = False,
) -> None:
    """Read characters back from a sheet, with what was typed into it. Without -o, print them as YAML.

    With --force, the changes are merged into a file that holds the same character.
    """
    from generator.editing.target import TargetFile
    from generator.importers.own_pdf.import_log import ImportLog
    from generator.importers.own_pdf.importer import Importer
    from generator.importers.own_pdf.into_file import import_as_new, import_into
    from generator.importers.own_pdf.summary import summary

    targets = [output] if output else []
    check_endings(targets, saving.ENDINGS)
    # The target is not among the run's inputs, since a merge is meant to replace it.
    context = start(replace(options, allow=[*targets, *options.allow]), [file])
    if output and not is_vacant(output) and not options.force:
        hint = "Add --force to merge the changes into it, or to overwrite it if it holds another character."
        context.problems.error(Place(str(output)), "this file is there already.", hint)
    context.stop_if_failed()
    context.protect(targets)
    importer = Importer(file, output or STDIN, context.loader, context.access, context.problems)
    # The target is read first, since it may lead to the file of the sheet's game.
    is_there = output and os.path.isfile(output)  # noqa: PTH113 (Path.is_file raises for a name that is too long)
    target = TargetFile(output, context.loader, context.problems) if output and is_there else None
    sheets = importer.sheets()
    context.stop_if_failed()
    log = ImportLog(context.problems)
    outcome = import_into(target, sheets, importer, log, again) if target else import_as_new(sheets, importer, log)
    if again and not target:
        context.problems.warn(Place("--again"), "this does nothing without a file to merge into.", "Name one with -o.")
    context.stop_if_failed()
    text = _new_file(outcome.imported, output or STDIN, context) if outcome.is_replaced else b""
    if output and outcome.is_replaced:
        context.will_save([output])
        outcome.files[output] = text
    finish(context, outcome.files, logs=log.files)

    for line in summary(outcome.imported):
        print_message(line)
    if not any(sheet.fields for sheet in sheets):
        print_message("This PDF has no fields, so nothing that was written on it is read.")
    for remark in outcome.remarks:
        print_message(remark)
    print_result("" if output else text.decode())


def _new_file(imported: "list[Imported]", path: Path, context: JobContext) -> bytes:
    lost = [f"portrait: {it.lost_portrait}   (not found, for {it.printed.name})" for it in imported if it.lost_portrait]
    games = [character.rule_set.game for character in imported]
    return saving.plain_file([character.data for character in imported], path, lost, games, context.workers)
