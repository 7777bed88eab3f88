"""A second process that loads WeasyPrint while the first reads the files, to save some of a sheet's time."""

import gc
import signal
import sys
from contextlib import suppress
from dataclasses import replace
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING

from generator.core.problems import Problem, Problems
from generator.core.workers import cores
from generator.press import pango

if TYPE_CHECKING:
    from generator.press.html import Document

_waiting: list[Connection] = []


def stand_by() -> None:
    if cores() > 1 and "weasyprint" not in sys.modules and not _waiting:
        context = get_context("fork")
        ours, theirs = context.Pipe()
        context.Process(target=_serve, args=(theirs, ours), daemon=True).start()
        theirs.close()
        _waiting.append(ours)


def pdf_from_standby(document: "Document", problems: Problems) -> bytes | None:
    """None if there is no such process, or the document is not one for it. It serves once."""
    if not _waiting:
        return None
    with _waiting.pop() as standby, suppress(EOFError, OSError):
        if document.is_short and not document.fillable and not document.filler:
            standby.send(replace(document, parts=[part.rendered() for part in document.parts]))
            pdf, found = standby.recv()
            problems.add(*found)
            return bytes(pdf)
    return None


def _serve(parent: Connection, other_end: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    other_end.close()
    gc.disable()
    if pango.load():
        from generator.press.layout import warm_up
        from generator.press.pdf import pdf_of

        # Whatever goes wrong here goes wrong again in the parent, which reports it.
        with suppress(Exception):
            if not parent.poll():
                warm_up()
            problems = Problems()
            answer: tuple[bytes, list[Problem]] = pdf_of(parent.recv(), problems), list(problems)
            parent.send(answer)
