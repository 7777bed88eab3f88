"""Writes a path so that it gives none of its names away, and finds the file again among those that exist."""

import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath
from unicodedata import normalize

_CODED = re.compile(r"unnamed-[0-9a-f]{12}(?:\.\w+)?")


def coded(reference: str) -> str:
    """Turns `plots/vampire.yaml` into the like of `unnamed-5f0c2a91d3b7/unnamed-09e1c4aa7f62.yaml`."""
    return "/".join(map(_coded_name, PurePosixPath(reference).parts))


def is_coded(reference: str) -> bool:
    return bool(_CODED.fullmatch(PurePosixPath(reference).name))


def _coded_name(name: str) -> str:
    if name == ".." or _CODED.fullmatch(name):
        return name
    # Windows and macOS may give a name back in another case, or with its accents stored apart.
    digest = sha256(normalize("NFC", name).casefold().encode(errors="replace")).hexdigest()
    ending = PurePosixPath(name).suffix.lower()
    return f"unnamed-{digest[:12]}{ending if re.fullmatch(r'[.][a-z]{2,4}', ending) else ''}"


def decoded(folder: Path, reference: str) -> Path:
    """Follows a path from a folder. A coded name that nothing there has is kept as it is."""
    if not is_coded(reference):
        return folder / reference
    path = folder
    for name in PurePosixPath(reference).parts:
        found = None
        with suppress(OSError):
            if _CODED.fullmatch(name):
                found = next((inner for inner in sorted(path.iterdir()) if _coded_name(inner.name) == name), None)
        path = found or path / name
    return path
