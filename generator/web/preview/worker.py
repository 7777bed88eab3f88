"""The process that runs the previewed job each time it is asked to."""

import gc
import os
import sys
import tempfile
import traceback
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from multiprocessing.connection import Connection
from pathlib import Path

from generator.core.problems import Problem
from generator.core.tree import Place
from generator.files.reading import STDIN
from generator.jobs.context import Caller
from generator.jobs.request import Job
from generator.jobs.running import run_job
from generator.jobs.usage import WrongUsage
from generator.web.preview.sources import Source


@dataclass(frozen=True)
class Outcome:
    """What one run of the job gave."""

    pdfs: dict[str, bytes] = field(default_factory=dict)
    """By file name. A run that failed has none."""
    problems: Sequence[Problem] = ()
    is_wrong_usage: bool = False

    @classmethod
    def failure(cls, message: str, *, is_wrong_usage: bool = False) -> "Outcome":
        return cls({}, [Problem("error", Place(), message)], is_wrong_usage)


def work(pipe: Connection, job: Job, caller: Caller, temporary_folder: str) -> None:
    """Runs the job for each message on the pipe. It sends a Source for each input, and then an Outcome."""
    # Or Ctrl+C would reach a batch's own workers, whose death would be reported as a failure.
    if sys.platform != "win32":
        os.setsid()
    # This process ends by being killed, so its parent must clear away WeasyPrint's copies of the fonts.
    tempfile.tempdir = temporary_folder

    def send_source(path: Path, endings: Sequence[str]) -> None:
        if path == STDIN:
            raise WrongUsage("standard input cannot be watched.", "Name a file.")
        pipe.send(Source.now(path, endings))

    caller = replace(caller, on_input=send_source)
    with suppress(EOFError, ConnectionError):
        while pipe.recv():
            pipe.send(_outcome(job, caller))
            # Now, while nobody is waiting, and so not during the next run.
            gc.collect()


def _outcome(job: Job, caller: Caller) -> Outcome:
    try:
        result = run_job(job, caller)
    except WrongUsage as wrong:
        return Outcome.failure(str(wrong), is_wrong_usage=True)
    except Exception as error:
        # The next save may well get round it.
        traceback.print_exc()
        return Outcome.failure(f"dicepress failed with {error!r}. The terminal has the details.")
    for remark in result.output.remarks:
        caller.say(remark)
    pdfs = {path.name: data for path, data in result.output.files.items() if path.suffix == ".pdf"}
    return Outcome(pdfs, result.context.found)
