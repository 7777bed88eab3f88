"""The time and memory of a whole process, with all that it starts."""

import ctypes
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import astuple, dataclass
from statistics import median
from threading import Event, Thread

import psutil

MB = 1_000_000
_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024
_INTERVAL = 0.1
# Reading PSS takes longer the more memory there is, so the sampler rests this many times as long as it works.
_REST = 50
_PR_SET_CHILD_SUBREAPER = 36
_ORPHANS_SECONDS = 2


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu: float
    """User and system seconds of all processes together."""
    largest: float
    """The peak RSS of the largest process, in MB."""
    tree: float
    """The peak of all processes' PSS together, in MB. Never under `largest`, since samples can miss a peak."""

    @classmethod
    def of(cls, runs):
        """The median times, and the worst memory, since its targets are ceilings."""
        seconds, cpu, largest, tree = zip(*map(astuple, runs), strict=True)
        return cls(median(seconds), median(cpu), max(largest), max(tree))


class _Sampler(Thread):
    def __init__(self, pid):
        super().__init__(daemon=True)
        self.root, self.done = psutil.Process(pid), Event()
        self.largest = self.tree = 0

    def run(self):
        pause = _INTERVAL
        while not self.done.wait(pause):
            start = time.thread_time()
            with suppress(psutil.NoSuchProcess):
                self._sample()
            pause = max(_INTERVAL, _REST * (time.thread_time() - start))

    def _sample(self):
        total = 0
        for process in (self.root, *self.root.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                try:
                    memory = process.memory_full_info()
                except psutil.AccessDenied:
                    memory = process.memory_info()
                # Without PSS, shared pages count once for each process, which errs on the high side.
                total += getattr(memory, "pss", memory.rss)
                self.largest = max(self.largest, memory.rss)
        self.tree = max(self.tree, total)


def _adopt_orphans():
    """Chromium does not wait for all its children, and the kernel reports only on those that somebody waits for."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))


def _orphans_usage():
    deadline = time.monotonic() + _ORPHANS_SECONDS
    with suppress(ChildProcessError):
        while time.monotonic() < deadline:
            pid, _, usage = os.wait4(-1, os.WNOHANG)
            if pid:
                yield usage
            else:
                time.sleep(0.01)


def _stop(command, said):
    raise SystemExit(f"This failed: {' '.join(map(str, command))}\n{said}")


def untimed(command, folder):
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        _stop(command, done.stderr)
    # Or the next timed command would be charged for them.
    list(_orphans_usage())
    return done


def timed(command, folder):
    """A child's peak RSS starts at its parent's, so the caller must stay small."""
    _adopt_orphans()
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        sampler = _Sampler(process.pid)
        sampler.start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        sampler.done.set()
        sampler.join()
        usages = [usage, *_orphans_usage()]
        if process.returncode:
            log.seek(0)
            _stop(command, f"Exit status {process.returncode}.\n{log.read()}")
    cpu = sum(it.ru_utime + it.ru_stime for it in usages)
    largest = max(sampler.largest, *(it.ru_maxrss * _MAXRSS_UNIT for it in usages))
    return Cost(seconds, cpu, largest / MB, max(largest, sampler.tree) / MB)
