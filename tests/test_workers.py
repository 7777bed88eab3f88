"""Workers are fresh processes, and give what one process would have."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from generator.cli import progress
from generator.core import worker_processes
from generator.core.problems import Fault
from generator.core.workers import Workers
from tests.processes import run_installed

SHARING = Workers(uses_processes=True)


@pytest.fixture
def worker(monkeypatch):
    """One worker, which is running already, and so is given the first slow item."""
    monkeypatch.setattr(worker_processes, "core_count", lambda: 2)
    monkeypatch.delattr(os, "fork", raising=False)
    yield worker_processes.start_workers(1)[0]
    worker_processes.stop_workers()


def slowly(work, items):
    return list(SHARING.each_slow(work, items, "Working", prepare=bool))


def test_a_worker_inherits_nothing_but_what_its_work_refers_to(worker):
    factor = 3
    ((process, has_pytest, product),) = slowly(lambda item: (os.getpid(), "pytest" in sys.modules, item * factor), [2])
    assert (process != os.getpid(), has_pytest, product) == (True, False, 6)


def test_results_keep_their_order(worker):
    assert list(SHARING.each(lambda item: time.sleep(0.001) or -item, range(500), "Working")) == list(
        range(0, -500, -1)
    )


def test_the_work_of_a_worker_that_dies_is_done_here(worker):
    parent = os.getpid()
    assert slowly(lambda item: item if os.getpid() == parent else os._exit(1), [1, 2, 3]) == [1, 2, 3]


def test_a_fault_in_a_worker_is_raised_here(worker):
    def refuse(item):
        raise Fault(f"no {item}.")

    with pytest.raises(Fault, match="no luck"):
        slowly(refuse, ["luck"])


def test_what_work_prints_does_not_get_among_the_results(worker):
    assert slowly(lambda item: os.write(1, b"noise") and os.getpid(), [1]) != [os.getpid()]


def test_a_worker_imports_nothing_from_the_working_folder(desk, monkeypatch):
    desk.write("pickle.py", "raise SystemExit")
    monkeypatch.setattr(sys, "path", [folder for folder in sys.path if folder not in ("", ".")])
    monkeypatch.setattr(worker_processes, "core_count", lambda: 2)
    worker_processes.start_workers(1)
    try:
        assert slowly(lambda _: os.getpid(), [1]) != [os.getpid()]
    finally:
        worker_processes.stop_workers()


@pytest.mark.slow
@pytest.mark.parametrize(
    "flags",
    [
        "--layout sheets --rules house-rules.yaml",
        "--layout sheets --system cairn",
        "--layout blocks --system envious",
        "--layout roster --system srd5",
    ],
)
def test_a_worker_can_do_every_kind_of_batch(desk, worker, monkeypatch, flags):
    """A worker's failure would otherwise go unseen, since this process then does its work."""
    answers, ask = [], worker_processes.WorkerProcess._ask

    def noting(*arguments):
        answers.append("failed")
        answer = ask(*arguments)
        answers[-1] = "answered"
        return answer

    # So that this process waits for the worker, and does not finish first.
    monkeypatch.setattr(worker_processes.WorkerProcess, "_ask", noting)
    share_with = sys.modules[Workers.__module__]._Tasks.share_with
    monkeypatch.setattr("generator.core.workers._Tasks.share_with", lambda tasks, some, *_: share_with(tasks, some, 1))
    desk.run("npcs", "--count", 65, "--seed", 1, *flags.split(), "-o", "shared.pdf")
    assert set(answers) == {"answered"}
    worker_processes.stop_workers()
    monkeypatch.setattr(worker_processes, "core_count", lambda: 1)
    desk.run("npcs", "--count", 65, "--seed", 1, *flags.split(), "-o", "alone.pdf")
    assert Path("shared.pdf").read_bytes() == Path("alone.pdf").read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize(
    "words", ["npcs --count 300 --seed 3 --layout sheets", "cards zed.yaml mira.yaml --date Today"]
)
def test_the_bytes_depend_neither_on_the_cores_nor_on_the_cache(desk, cache_folder, words):
    run_installed(*words.split(), "-o", "empty.pdf")
    run_installed(*words.split(), "-o", "warm.pdf")
    run_installed(*words.split(), "--no-cache", "-o", "one.pdf", on_one_core=True)
    assert Path("empty.pdf").read_bytes() == Path("warm.pdf").read_bytes() == Path("one.pdf").read_bytes()


@pytest.mark.slow
def test_a_script_needs_no_main_guard(desk, cache_folder):
    script = "import generator\nprint('once')\nparty = [generator.roll(seed=n) for n in range(3)]\n"
    desk.write("script.py", script + "open('x.pdf', 'wb').write(generator.render(party, 'cards'))\n")
    assert subprocess.run([sys.executable, "script.py"], capture_output=True, text=True).stdout == "once\n"
    assert Path("x.pdf").read_bytes().startswith(b"%PDF")


def test_progress_is_shown_only_for_work_that_takes_a_while(monkeypatch, capsys):
    assert list(progress.progress(range(3), 3, "Rolling")) == [0, 1, 2]
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(progress, "DELAY", 0)
    said = ""
    with progress.showing_progress():
        while not said.endswith("\n"):
            time.sleep(0.01)
            said += capsys.readouterr().err
    assert said == "Working…\n"
