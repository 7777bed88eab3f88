"""The page that prints any document. Its options are those of a pack's `print:`, and so of the commands."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from flask import Flask, abort, render_template, request
from flask.typing import ResponseReturnValue

from generator.core.names import slug
from generator.core.problems import Fault, Problems
from generator.core.scalars import as_whole
from generator.jobs.context import fresh_seed
from generator.jobs.npcs import NpcsRequest
from generator.jobs.options import SharedOptions
from generator.jobs.pack import PackRequest
from generator.jobs.request import Job
from generator.library.characters.wanted import WantedFile, wanted
from generator.library.packs.model import BLOCKS
from generator.library.settings import MOST_SEED
from generator.press.dateline.words import as_date
from generator.web.context import AppContext
from generator.web.folder import npcs
from generator.web.folder.folder import Folder
from generator.web.folder.paths import TEXT_ENDINGS, all_files, inside
from generator.web.gm.print_forms import DOCUMENTS, NIGHT, NPCS, ONLY_IN_A_PDF, print_form
from generator.web.print_queue import tasks
from generator.web.serving.apps import posted
from generator.web.serving.server import TOKEN


def job_for(name: str, data: dict[str, Any], folder: Folder) -> tuple[Job, str]:
    """Returns the job that the command would run for a form's data, and a name for its file. Raises Fault."""
    data, problems = dict(data), Problems()
    named, date = data.pop("files", []), data.pop("date", None)
    files = [inside(str(file)) for file in (named if isinstance(named, list) else [named])]
    of_batch = {key: data.pop(key, "") for key in ("who", "title", "seed")} if name == NPCS else {}
    if turned := data.pop("turned", None):
        data["landscape"] = turned == "landscape"
    pages: Any = DOCUMENTS[name].request.read(data, problems)
    problems.raise_first_error()
    options = SharedOptions(date=as_date(date) if date else None)
    stem = "-".join([slug(files[0].stem)[:40], name]) if len(files) == 1 else name
    if name == NIGHT:
        if not files:
            raise Fault("choose a night.")
        paper, theme = (str(data[key]) if key in data else None for key in ("paper", "theme"))
        options = SharedOptions(date=options.date, paper=paper and pages.paper, theme=theme and pages.theme)
        return Job(PackRequest(), options, files[:1]), stem
    if name == NPCS:
        return _batch_job(NpcsRequest(pages, party=files), of_batch, options, folder), name
    needs_files = name in ("party", "cast", "handouts", "book") or (name == "sheets" and not pages.blank)
    if needs_files and not files:
        raise Fault("choose what to print.")
    return Job(pages, options, files), stem


def _batch_job(batch: NpcsRequest, data: dict[str, Any], options: SharedOptions, folder: Folder) -> Job:
    """Completes a request for NPCs with a form's `who`, `title` and `seed`."""
    typed = data["who"] if isinstance(data["who"], list) else []
    who = [wanted(str(word), Path(), folder.loader.registry) for word in typed]
    if not who:
        raise Fault("add someone to print.")
    if batch.party and batch.pages.layout != BLOCKS:
        raise Fault("an encounter’s page is made of blocks.", "Choose no party, or that layout.")
    for word in who:
        if isinstance(word, WantedFile):
            inside(word.reference)
    batch = replace(batch, who=who, title=str(data["title"]))
    rule_set = folder.loader.rule_set()
    if data["seed"] != "" and (batch.party or any(npcs.is_rolled(word, rule_set) for word in who)):
        options = replace(options, seed=as_whole(str(data["seed"]), 0, MOST_SEED))
    return Job(batch, options)


def add_routes(app: Flask, context: AppContext) -> None:
    folder = context.folder

    def document_name() -> str:
        name = request.args.get("document", next(iter(DOCUMENTS)))
        return name if name in DOCUMENTS else abort(404)

    @cache
    def makes_pdfs() -> bool:
        """Asks a worker, since loading Pango would hold the server up."""
        outcome = context.sheets.run(tasks.look_for_pango)
        if not outcome or outcome.answer is None:
            raise Fault("the process that makes the pages could not be started.", "Try again.")
        return bool(outcome.answer)

    @app.get("/print")
    def print_page() -> str:
        name, chosen = document_name(), request.args.getlist("file")
        keys = DOCUMENTS[name].request.model_fields
        lacks_pango = any(key in keys for key in ONLY_IN_A_PDF) and not makes_pdfs()
        with folder.lock:
            form = print_form(name, folder, makes_pdfs=not lacks_pango)
        editor = {
            "form": form,
            "data": {"files": chosen[0] if name == NIGHT else chosen} if chosen else {},
            "defaults": {"seed": fresh_seed()} if name == NPCS else {},
            "startsAtOnce": bool(chosen),
            "texts": [path.as_posix() for path in all_files() if path.suffix.lower() in TEXT_ENDINGS],
        }
        return render_template("print.html", documents=DOCUMENTS, current=name, editor=editor, lacks_pango=lacks_pango)

    @app.post("/api/print")
    def start_printing() -> ResponseReturnValue:
        name, data = document_name(), posted("data", dict)
        if name == NPCS:
            data.setdefault("seed", fresh_seed())
        stamp = folder.stamp()
        with folder.lock:
            job, stem = job_for(name, data, folder)
            answer: dict[str, Any] = {"stamp": stamp}
            if isinstance(job.request, NpcsRequest):
                rule_set = folder.loader.rule_set()
                if any(npcs.is_rolled(word, rule_set) for word in job.request.who):
                    answer["batch"] = {"data": data, "rulesVersion": folder.rules_version}
        return answer | {"job": context.queue.add(job, stem, request.environ[TOKEN])}

    @app.post("/api/print/keep")
    def keep_batch() -> ResponseReturnValue:
        """Takes the `batch` that printing answered with, and saves its rolled NPCs."""
        data = posted("data", dict)
        with folder.lock:
            job, _ = job_for(NPCS, data, folder)
            assert isinstance(job.request, NpcsRequest)
            if posted("rulesVersion", int) != folder.rules_version:
                raise Fault("the rules have changed since these NPCs were rolled.", "Make the pages again.")
            return {"who": npcs.keep_batch(folder, job.request, job.options, list(map(str, data["who"])))}

    @app.get("/api/jobs/<key>")
    def job_state(key: str) -> ResponseReturnValue:
        return context.queue.state(key) or abort(404)
