"""Opens a file or a web address in the program that the system has for it."""

import os
import sys
from threading import Thread

import typer

from generator.cli.terminal import print_message


def open_for_user(target: str) -> None:
    """`target` is an absolute path or an address. If nothing opens it, this says so and the command carries on."""
    try:
        if sys.platform == "win32":
            # typer.launch runs "start", which is a word of the shell's and not a program, so nothing would happen.
            os.startfile(target)
            opened = True
        else:
            opened = typer.launch(target) == 0
    except OSError:
        opened = False
    if not opened:
        print_message(f"No program could be started for {target}. Open it yourself.")


def open_browser(url: str) -> None:
    """Does not wait, since starting some browsers returns only when they close."""
    Thread(target=open_for_user, args=[url], daemon=True).start()
