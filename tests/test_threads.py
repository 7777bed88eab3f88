"""The Python API, called from several threads at once."""

import gc
import logging
import os
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pikepdf
import pytest

from generator import load, render
from generator.core.problems import Problems
from generator.core.tree import Place
from generator.press.user_styles import NO_USER_STYLES
from generator.press.weasy import pango


@pytest.mark.slow
def test_each_render_keeps_its_own_warnings_and_leaves_the_process_as_it_was(desk):
    zed, stdout = load("zed.yaml"), sys.stdout
    styles = [desk.write(f"{name}.css", f".simple2d6 {{ --accent: {name} }}") for name in ("bleu", "vert", "rouge")]
    with warnings.catch_warnings(record=True, action="always") as caught, ThreadPoolExecutor(4) as pool:
        *_, plain = pool.map(lambda css: render(zed, "party", css=css), [*styles, ()])
    assert sorted(str(warning.message).split("`")[:2] for warning in caught) == [
        [f"{name}.css:1: warning: Ignored ", f"--accent: {name}"] for name in ("bleu", "rouge", "vert")
    ]
    assert sys.stdout is stdout and gc.isenabled()
    assert plain == render(zed, "party")


def test_what_another_thread_logs_is_not_our_warning():
    assert pango.load()
    from generator.press.weasy.complaints import reporting_complaints

    problems, log = Problems(), logging.getLogger("weasyprint").warning
    with reporting_complaints(Place("x.yaml"), problems, NO_USER_STYLES), ThreadPoolExecutor(1) as pool:
        pool.submit(log, "theirs").result()
        log("ours")
    assert [problem.message for problem in problems] == ["while laying out the pages: ours"]


@pytest.mark.slow
def test_the_api_never_forks_its_caller(monkeypatch):
    monkeypatch.setattr(os, "fork", None, raising=False)
    crowd = [load({"name": f"Odo {number}", "stats": "7, 7, 7, 7, 7, 7, 7"}) for number in range(120)]
    with pikepdf.open(BytesIO(render(crowd, "npcs", layout="roster"))) as pdf:
        assert len(pdf.pages) > 1
