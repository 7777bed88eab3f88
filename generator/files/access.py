"""Which files a file may refer to."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from generator.core.problems import Problems


def real(path: Path) -> Path:
    # Path.resolve raises on a loop of links; this leaves the loop for the read to report.
    return Path(os.path.realpath(path))


class Access:
    """Only what lies, with links resolved, under the working folder or a folder that the user named."""

    def __init__(self, named: Iterable[Path]) -> None:
        self._roots = {real(Path.cwd()), *(real(path if os.path.isdir(path) else path.parent) for path in named)}  # noqa: PTH112

    def follow(self, reference: str, source: Path, problems: Problems) -> Path | None:
        """The file that `source` means by `reference`, if it may have it."""
        if re.match(r"[a-z][a-z0-9+.-]+://", reference, re.IGNORECASE):
            hint = "Save it beside this file, and give its name."
            problems.error(reference, f'"{reference}" is an address, and nothing is fetched.', hint)
            return None
        path = source.parent / reference.strip().replace("\\", "/")
        if not any(real(path).is_relative_to(root) for root in self._roots):
            hint = f"If you trust this file, add --allow {real(path).parent}"
            problems.error(reference, f'"{reference}" is outside the folders that this run may read.', hint)
            return None
        # "-" on its own would mean standard input.
        return path.absolute() if path == Path("-") else path
