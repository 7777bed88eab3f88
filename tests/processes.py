"""What tests that start the command as a process share."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

DICEPRESS = Path(sys.executable).with_name("dicepress")
_PROGRESS = re.compile(r"^[A-Z][a-z ]+(…|: [\d,]+ of [\d,]+)\n", re.MULTILINE)


def heed_ctrl_c():
    """For `preexec_fn`. A shell starts a background job with SIGINT ignored, and its children inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def without_progress(said):
    """Whether there are such lines depends on how busy the machine is."""
    return _PROGRESS.sub("", said)


def keep_to_one_core():
    """For `preexec_fn`."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:1])


def run_installed(*words, on_one_core=False):
    """Runs the installed command, and returns what it said."""
    prepare = keep_to_one_core if on_one_core else None
    done = subprocess.run([DICEPRESS, *map(str, words)], capture_output=True, text=True, preexec_fn=prepare)
    assert done.returncode == 0, done.stderr
    return without_progress(done.stderr)
