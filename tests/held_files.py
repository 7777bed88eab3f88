"""Makes files behave as they do on Windows while another program reads them."""

import errno
import os
from pathlib import Path

from generator.files import replacing


def hold(monkeypatch, is_held, error=None):
    """Renaming, replacing and deleting fail at each path for which `is_held` is true. Retries take no time."""

    def guarded(function):
        def call(*paths, **options):
            if any(is_held(Path(path)) for path in paths):
                raise error or PermissionError(errno.EACCES, "Access is denied")
            return function(*paths, **options)

        return call

    monkeypatch.setattr(replacing, "PAUSES", [0] * len(replacing.PAUSES))
    monkeypatch.setattr(os, "replace", guarded(os.replace))
    monkeypatch.setattr(os, "unlink", guarded(os.unlink))
