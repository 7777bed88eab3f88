"""Takes in a file that the GM drops on a page: a returned sheet, a spreadsheet, a picture or some Markdown."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from generator.core.problems import Fault, Problem, Problems
from generator.core.text import counted
from generator.files.replacing import write_all
from generator.files.writing import as_yaml
from generator.games.kit.returned_sheet.sheet import one_line
from generator.jobs.context import Caller, JobContext
from generator.jobs.options import SharedOptions
from generator.library import file_kinds
from generator.library.cast.recognising import is_cast
from generator.library.characters import saving
from generator.library.pictures import IN_A_SLOT
from generator.library.rosters import roster_files
from generator.press.pictures.embedding import embed_picture
from generator.web.folder.folder import Folder
from generator.web.folder.history import GM, Contents, contents_of
from generator.web.folder.paths import ALL_ENDINGS, TEXT_ENDINGS, free_path

PORTRAITS, HANDOUTS = "portraits", "handouts"
_MOST_SEPARATE_FILES = 20
_Files = dict[Path, tuple[Contents, Contents]]


def take_in(folder: Folder, typed_name: str, data: bytes) -> list[str]:
    """Adds what a file holds to the folder, and says what was done. Raises Fault, and then changes nothing."""
    name = PureWindowsPath(typed_name)
    ending = name.suffix.lower()
    if ending != ".pdf" and ending not in roster_files.ENDINGS:
        return [
            f"Saved as {add_file(folder, typed_name, data, '' if ending in TEXT_ENDINGS else HANDOUTS).as_posix()}."
        ]
    with TemporaryDirectory() as scratch:
        upload = Path(scratch, free_path(name.stem, ".yaml").stem + ending)
        upload.write_bytes(data)
        context = JobContext(SharedOptions(strict=False), Caller(reads_settings=True), [upload])
        loader = context.loader
        if ending != ".pdf" and is_cast(upload, loader.game, loader.registry):
            return [f"These people have no scores, so they are saved as a cast, {add_file(folder, typed_name, data)}."]
        logs: dict[Path, bytes] = {}
        if ending == ".pdf":
            files, said, logs = _from_pdf(folder, upload, name.name, context)
        else:
            files, said = _from_roster(upload, context)
        if context.problems.errors:
            raise Fault(" ".join(_in_words(context.problems.errors[:5], upload, name.name)))
        folder.history.write(files, GM, f"read {name.name}", said, logs)
        return [*said, *_in_words(list(context.problems), upload, name.name)]


def add_file(folder: Folder, typed_name: str, data: bytes, subfolder: str = "") -> Path:
    """Saves a file as it is, under a name that is free. Raises Fault at a kind that is of no use."""
    name = PureWindowsPath(typed_name)
    ending = name.suffix.lower()
    if ending not in ALL_ENDINGS:
        raise Fault(f"{name.name} is not a kind of file that dicepress reads.")
    path = free_path(name.stem, ending, subfolder)
    if ending in TEXT_ENDINGS:
        folder.history.write({path: (None, data)}, GM, f"added {path.as_posix()}")
        return path
    if ending not in roster_files.ENDINGS:
        embed_picture(data, IN_A_SLOT)
    # The app never changes or deletes such a file, so it needs no copy in the history.
    problems = Problems()
    write_all({path: data}, problems, [path])
    problems.raise_first_error()
    return path


def _in_words(problems: Sequence[Problem], upload: Path, name: str) -> list[str]:
    return [str(problem).replace(str(upload), name) for problem in problems]


def _from_roster(upload: Path, context: JobContext) -> tuple[_Files, list[str]]:
    party = context.loader.characters([upload])
    files: _Files = {}
    if len(party) > _MOST_SEPARATE_FILES:
        path = free_path(upload.stem, ".yaml")
        files[path] = None, saving.batch_file(party, (), path, "", context.workers)
    else:
        for loaded in party:
            path = free_path(loaded.character.name, ".yaml", taken=files)
            files[path] = None, as_yaml(saving.contents(loaded, (), path)).encode()
    return files, [f"Added {counted(len(party), 'character')}."]


def _from_pdf(
    folder: Folder, upload: Path, name: str, context: JobContext
) -> tuple[_Files, list[str], dict[Path, bytes]]:
    """Merges each sheet into the file that has its character, or else gives it a new one.

    Returns the files, what to say, and the logs of imports.
    """
    from generator.library.pdf_import.import_log import ImportLog
    from generator.library.pdf_import.importer import Importer
    from generator.library.pdf_import.merge.into_file import import_into, log_as_new
    from generator.library.pdf_import.merge.target import Target
    from generator.library.pdf_import.summary import summary

    def importer_for(path: Path) -> Importer:
        return Importer(upload, path, context.loader, context.access, context.problems, name)

    homes = defaultdict(set)
    for file in folder.files(file_kinds.CHARACTER):
        for found in file.characters if file.path.suffix.lower() in saving.ENDINGS else ():
            homes[found.game.system, str(file_kinds.field(found.document, "name"))].add(file.path)
    files: _Files = {}
    said: list[str] = []
    log = ImportLog(context.problems)
    sheets_by_home = defaultdict(list)
    for sheet in importer_for(Path("new.yaml")).sheets():
        # An earlier import may have made the character from a blank form, or given them the name that was typed.
        called = sheet.character.name if homes[sheet.game.system, sheet.character.name] else one_line(sheet.typed_name)
        paths = sorted(homes[sheet.game.system, called])
        if len(paths) > 1:
            raise Fault(f"{called} is in both {paths[0]} and {paths[1]}.", "Rename or delete one.")
        if paths:
            sheets_by_home[paths[0]].append(sheet)
            continue
        imported = importer_for(Path("new.yaml")).read(sheet)
        data = imported.data
        path = free_path(data.get("name", ""), ".yaml", taken=files)
        files[path] = None, as_yaml(data).encode()
        log.forget(path)
        log_as_new(path, sheet, imported, log)
        said.append(f"{data.get('name', 'The character')} is new, and is saved as {path}.")
    for path, sheets in sheets_by_home.items():
        target = Target(path, context.loader, context.problems)
        outcome = import_into(target, sheets, importer_for(path), log)
        if path in outcome.files:
            files[path] = contents_of(path), outcome.files[path]
        said += [*summary(outcome.imported), *outcome.remarks]
    return files, said, log.files
