"""Ends a command cleanly on Ctrl-C or SIGTERM: no traceback, no process left running and no temporary file.

This is imported before the handlers are in place, so it imports as little as it can.
"""

import _thread
import os
import signal
import sys
import time
from collections.abc import Callable
from types import FrameType

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
# In seconds. A second signal this soon after the first would only interrupt the tidying up.
_GRACE = 1.0
# How soon a signal is sent again: if it is known to have been dropped, and in case it was.
_RETRY, _REMINDER = 0.01, 3.0
_SHOW_CURSOR = b"\x1b[?25h"


class _Interruption:
    """Turns each of the signals into a KeyboardInterrupt, so that `finally` blocks run."""

    def __init__(self) -> None:
        self.signal: int | None = None
        self.is_finished = False
        self._quiet_until = 0.0

    def on_signal(self, number: int, frame: FrameType | None) -> None:
        if self.is_finished or time.monotonic() < self._quiet_until:
            return
        if _is_importing(frame):
            # Some compiled modules abort, or drop the exception, if one is raised while they load.
            self.is_finished = True
            _clean_up()
            _exit(number)
        self.signal = number
        self._quiet_until = time.monotonic() + _GRACE
        _thread.start_new_thread(self._repeat, (number, _REMINDER))
        raise KeyboardInterrupt

    def on_unraisable(self, unraisable: "sys.UnraisableHookArgs") -> None:
        """Python drops an exception that is raised in a finaliser or a callback, so the signal is sent again."""
        if self.signal is None:
            sys.__unraisablehook__(unraisable)
        elif unraisable.exc_type is KeyboardInterrupt:
            _thread.start_new_thread(self._repeat, (self.signal, _RETRY))

    def _repeat(self, number: int, delay: float) -> None:
        time.sleep(delay)
        if self.is_finished:
            return
        self._quiet_until = 0.0
        if sys.platform == "win32":
            signal.raise_signal(number)
        else:
            # Sent to the process and not to this thread, it wakes the main thread from any wait.
            os.kill(os.getpid(), number)


def run_until_stopped(command: Callable[[], None]) -> None:
    """Runs `command`. If a signal stops it, the process exits with 128 plus the signal's number: 130 for Ctrl-C."""
    interruption = _Interruption()
    succeeded = False
    try:
        sys.unraisablehook = interruption.on_unraisable
        for number in _SIGNALS:
            # nohup, and a shell that starts a job in the background, ignore a signal on purpose.
            if signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, interruption.on_signal)
        from generator.core.temporary import use_run_folder

        use_run_folder()
        command()
        succeeded = True
    except SystemExit as ending:
        succeeded = not ending.code
        raise
    finally:
        interruption.is_finished = True
        # Python puts the default handlers back while it shuts down, unless the signals are ignored.
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        _clean_up()
        # Libraries turn a KeyboardInterrupt into errors of their own, so any failure after a signal counts.
        if interruption.signal is not None and not succeeded:
            _exit(interruption.signal)


def _is_importing(frame: FrameType | None) -> bool:
    while frame:
        if frame.f_code.co_filename == "<frozen importlib._bootstrap>":
            return True
        frame = frame.f_back
    return False


def _clean_up() -> None:
    """Imports nothing, since it may run in the middle of an import. What is not loaded yet has left nothing."""
    list_children = getattr(sys.modules.get("multiprocessing.process"), "active_children", None)
    if list_children:
        for child in list_children():
            child.kill()
            child.join()
    for module, name in (("worker_processes", "stop_workers"), ("temporary", "remove_run_folder")):
        if tidy_up := getattr(sys.modules.get(f"generator.core.{module}"), name, None):
            tidy_up()


def _exit(number: int) -> None:
    """Ends the process at once. An ordinary exit would wait for threads that wait for the workers."""
    if sys.platform != "win32" and os.isatty(2):
        # A progress bar hides it.
        os.write(2, _SHOW_CURSOR)
    os._exit(128 + number)
