"""Finds and starts Chromium. Run by itself, it exits with 1 if there is none."""

import os
import shutil
import sys
import tempfile

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Chromium is not charged for a header, which we lack, nor for tags, which our long batches lack.
    "--no-pdf-header-footer",
    "--disable-pdf-tagging",
    # Chromium refuses to start as root with its sandbox on.
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
]


def _found():
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else _NAMES
    return next(filter(None, map(shutil.which, names)), None)


def program():
    return _found() or sys.exit("Chromium was not found. Install it, or set CHROMIUM to its path.")


def printing(html, pdf):
    """A command for one run, since each needs a profile with nothing cached."""
    # Chromium exits with 0 when it fails to print, and an older PDF would hide that.
    pdf.unlink(missing_ok=True)
    profile = tempfile.mkdtemp(prefix="profile-", dir=pdf.parent)
    return [program(), *_FLAGS, f"--user-data-dir={profile}", f"--print-to-pdf={pdf}", html.as_uri()]


if __name__ == "__main__":
    sys.exit(not _found())
