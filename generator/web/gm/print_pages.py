"""The page that prints any document. Its options are those of a pack's `print:`, and so of the commands."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from flask import Flask, abort, render_template, request
from flask.typing import ResponseReturnValue

from generator.core.model import Model
from generator.core.names import slug
from generator.core.problems import Fault, Problems
from generator.documents.decks import deck_names
from generator.jobs.book import BookRequest, RulebookRequest
from generator.jobs.cards import CardsRequest
from generator.jobs.cast import CastRequest
from generator.jobs.handout import HandoutRequest
from generator.jobs.npcs import EncountersRequest, NpcsRequest
from generator.jobs.options import SharedOptions
from generator.jobs.pack import PackRequest
from generator.jobs.party import PartyRequest
from generator.jobs.request import Job
from generator.jobs.screen import ScreenRequest
from generator.jobs.sheet import SheetRequest
from generator.jobs.tables import TablesRequest
from generator.library import file_kinds
from generator.library.characters.wanted import WantedFile, wanted
from generator.library.rules.charts import charts_of
from generator.library.rules.house_rules import RuleSet
from generator.library.settings import PaperSettings
from generator.press.cards.sizes import SIZES
from generator.press.dateline.words import as_date
from generator.web.context import AppContext
from generator.web.folder.files import CHAPTER, PICTURE
from generator.web.folder.folder import Folder
from generator.web.folder.paths import inside
from generator.web.forms import Field, fields_of, foes_in
from generator.web.gm.night_pages import labelled
from generator.web.serving.apps import posted
from generator.web.serving.server import TOKEN

_NIGHT, _NPCS = "night", "npcs"
_STEPS = ("", "Paper", "Options")
_LABELS = {
    "gm": "My own copy, with secrets",
    "blank": "Add blanks to fill in",
    "explain": "Add a page that shows every sum",
    "fillable": "A form that players can type into",
    "deck": "Only these decks",
    "table": "A card for each row of these tables",
    "count": "How many blanks",
    "bleed": "Bleed, in mm",
    "back-offset": "Move the backs by X,Y mm",
    "players": "A quick reference for the players instead",
    "tables": "Only these tables",
    "names": "Only these tables",
    "only": "Only these chapters",
    "booklet": "As a folded booklet",
    "squares": "For a map: how many squares across",
    "square": "For a map: the size of a square",
    "both-sides": "For printing on both sides",
    "markdown": "Written in",
    "odds": "Print the danger",
}


@dataclass(frozen=True)
class _Document:
    title: str
    request: type[Model]
    file_kinds: tuple[str, ...] = ()
    files_label: str = "Who"


_DOCUMENTS = {
    "sheets": _Document("Character sheets", SheetRequest, (file_kinds.CHARACTER,)),
    _NIGHT: _Document("A whole night", PaperSettings, (file_kinds.PACK,), "Which night"),
    "cards": _Document("Cards", CardsRequest, (file_kinds.CHARACTER,), "Whose. Choose no one for the game’s decks"),
    "party": _Document("The party on one page", PartyRequest, (file_kinds.CHARACTER,)),
    _NPCS: _Document("NPCs and creatures", EncountersRequest, (file_kinds.CHARACTER,), "Against this party"),
    "cast": _Document("A cast", CastRequest, (file_kinds.CAST, file_kinds.CHARACTER)),
    "screen": _Document("The GM’s screen", ScreenRequest),
    "tables": _Document("Tables", TablesRequest),
    "handouts": _Document("Handouts and maps", HandoutRequest, (CHAPTER, PICTURE), "Which"),
    "rulebook": _Document("The rulebook", RulebookRequest, (CHAPTER,), "With these chapters of yours"),
    "book": _Document("A book of your own", BookRequest, (CHAPTER,), "Chapters"),
}


def _form(name: str, folder: Folder, rule_set: RuleSet) -> list[Field]:
    document = _DOCUMENTS[name]
    tables = [[chart.name, chart.title] for chart in charts_of(rule_set).values()] if rule_set.is_usable else []
    changes: dict[str, Field] = {
        "deck": {"kind": "picks", "choices": [[deck, deck.capitalize()] for deck in deck_names([rule_set.game])]},
        "table": {"noun": "a table", "choices": [[str(table), ""] for table in rule_set.rules.tables]},
        "tables": {"noun": "a table", "choices": tables},
        "names": {"noun": "a table", "choices": tables},
        "only": {"noun": "a chapter"},
        "size": {"kind": "text", "choices": [[size, ""] for size in SIZES]},
        "bleed": {"kind": "text"},
        "back-offset": {"kind": "text"},
        "cover": {"choices": [[file.name, ""] for file in folder.files(PICTURE)]},
    }
    fields: list[Field] = []
    if name == _NPCS:
        fields.append({"key": "who", "label": "Who", "kind": "counted", "choices": foes_in(rule_set), "step": ""})
    if document.file_kinds:
        choices = [[file.name, label] for file, label in labelled(folder.files(*document.file_kinds))]
        kind = "pick" if name == _NIGHT else "picks"
        fields.append({"key": "files", "label": document.files_label, "kind": kind, "choices": choices, "step": ""})
    paper = [{"key": "date", "label": "Date for the footer", "kind": "text", "step": "Paper"}]
    is_always_gms = name in ("party", "cast", "screen", "handouts")
    for field in fields_of(document.request, None, left_out=("files", "chapters", *(["gm"] if is_always_gms else []))):
        field |= {"label": _LABELS.get(field["key"], field["label"])} | changes.get(field["key"], {})
        if field["key"] in ("paper", "theme"):
            paper.insert(-1, field | {"step": "Paper"})
        else:
            fields.append(field | {"step": "Options"})
    return sorted([*fields, *paper], key=lambda field: _STEPS.index(field["step"]))


def _job(name: str, data: dict[str, Any], folder: Folder) -> tuple[Job, str]:
    """Returns the job that the command would run, and a name for its file. Raises Fault."""
    data, problems = dict(data), Problems()
    named, who, date = data.pop("files", []), data.pop("who", []), data.pop("date", None)
    files = [inside(str(file)) for file in (named if isinstance(named, list) else [named])]
    pages: Any = _DOCUMENTS[name].request.read(data, problems)
    problems.raise_first_error()
    options = SharedOptions(date=as_date(date) if date else None)
    stem = "-".join([slug(files[0].stem)[:40], name]) if len(files) == 1 else name
    if name == _NIGHT:
        if not files:
            raise Fault("choose a night.")
        paper, theme = (str(data[key]) if key in data else None for key in ("paper", "theme"))
        options = SharedOptions(date=options.date, paper=paper and pages.paper, theme=theme and pages.theme)
        return Job(PackRequest(), options, files[:1]), stem
    if name == _NPCS:
        words = [wanted(str(word), Path(), folder.loader.registry) for word in (who if isinstance(who, list) else [])]
        for word in words:
            if isinstance(word, WantedFile):
                inside(word.reference)
        if not words:
            raise Fault("add someone to print.")
        return Job(NpcsRequest(pages, words, party=files), options), name
    needs_files = name in ("party", "cast", "handouts", "book") or (name == "sheets" and not pages.blank)
    if needs_files and not files:
        raise Fault("choose what to print.")
    return Job(pages, options, files), stem


def add_routes(app: Flask, context: AppContext) -> None:
    folder = context.folder

    def document_name() -> str:
        name = request.args.get("document", next(iter(_DOCUMENTS)))
        return name if name in _DOCUMENTS else abort(404)

    @app.get("/print")
    def print_page() -> str:
        name, chosen = document_name(), request.args.getlist("file")
        with folder.lock:
            form = _form(name, folder, folder.loader.rule_set())
        data = {"files": chosen[0] if name == _NIGHT else chosen} if chosen else {}
        editor = {"form": form, "data": data, "startsAtOnce": bool(chosen)}
        return render_template("print.html", documents=_DOCUMENTS, current=name, editor=editor)

    @app.post("/api/print")
    def start_printing() -> ResponseReturnValue:
        with folder.lock:
            job, stem = _job(document_name(), posted("data", dict), folder)
        return {"job": context.queue.add(job, stem, request.environ[TOKEN])}

    @app.get("/api/jobs/<key>")
    def job_state(key: str) -> ResponseReturnValue:
        return context.queue.state(key) or abort(404)
