"""What the tests of strangers' files share."""

import json
import subprocess
import sys

import pytest

from tests.processes import without_progress

PLAIN = "name: Odo\nstats: [7, 7, 7, 7, 7, 7, 7]\n"
GIGABYTE = 2**30


def character(**keys):
    return json.dumps({"name": "Odo", "stats": [7] * 7, **keys}, ensure_ascii=False)


def refusal(desk, *arguments):
    """What is said by a run that fails, and writes nothing."""
    before = desk.files()
    said = desk.run(*arguments, code=1).stderr
    assert desk.files() == before
    return said


def on_its_own(*arguments, limit="RLIMIT_AS", most=GIGABYTE, stdout=subprocess.PIPE):
    """A run in a process of its own, under a limit. Windows has no such limits."""
    resource = pytest.importorskip("resource")
    done = subprocess.run(
        [sys.executable, "-c", "from generator.cli.app import main; main()", *arguments],
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: resource.setrlimit(getattr(resource, limit), (most, most)),
    )
    done.stderr = without_progress(done.stderr)
    return done
