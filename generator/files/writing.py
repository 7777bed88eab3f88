"""Files out: YAML and JSON that read well, written whole or not at all."""

import io
import json
import os
import secrets
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from generator.core.problems import Problems
from generator.core.tree import Place

_ONE_LINE = 100


def as_json(data: object) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def as_yaml(data: object) -> str:
    yaml = YAML()
    yaml.width = 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    text = io.StringIO()
    yaml.dump(_styled(data, top=True), text)
    return text.getvalue()


def _styled(data: Any, top: bool = False) -> Any:
    """Short lists and maps go on one line, as people type them."""
    if isinstance(data, str):
        if "\n" in data:
            return LiteralScalarString(data)
        # Between [ ], ruamel.yaml cannot read back a bare ":1", and we would join an open "(" to the next item.
        quoted = data == "null" or data.startswith(tuple("~:?")) or data.count("(") > data.count(")")
        return DoubleQuotedScalarString(data) if quoted else str(data)
    if not isinstance(data, dict | list):
        return data
    values = data.values() if isinstance(data, dict) else data
    inner = [_styled(value) for value in values]
    styled = (
        CommentedMap(zip(map(_styled, data), inner, strict=True)) if isinstance(data, dict) else CommentedSeq(inner)
    )
    flat = not any(isinstance(value, dict) or "\n" in str(value) for value in values)
    if not top and flat and len(str(data)) <= _ONE_LINE:
        styled.fa.set_flow_style()
    return styled


def write_all(files: Mapping[Path, bytes], problems: Problems) -> bool:
    """Every file is complete beside its place before the first moves in, so a failure leaves the old ones whole."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            target = Path(os.path.realpath(path))
            target.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = target.with_name(f".{secrets.token_hex(6)}.part")
            drafts[path].write_bytes(data)
            if target.is_file():
                shutil.copymode(target, drafts[path])
        for path, draft in drafts.items():
            draft.replace(os.path.realpath(path))
    except OSError as error:
        hint = "Close it if it is open elsewhere, or choose another place with -o."
        problems.error(Place(str(path)), f"cannot write this file: {error.strerror}.", hint)
        return False
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
    return True
