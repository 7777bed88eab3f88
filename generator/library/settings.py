"""`dicepress.yaml`: a folder's defaults for the shared options."""

from pathlib import Path
from typing import Annotated

from generator.core.model import Many, Model
from generator.core.problems import Problems
from generator.core.scalars import FilePath, Flag, Positive, choice, whole
from generator.files.reading import read_documents
from generator.games import registry
from generator.games.model import FORMAT
from generator.press import papers

SETTINGS_FILE = Path("dicepress.yaml")
MOST_SEED = 2**64 - 1


class Settings(Model):
    format: Positive = FORMAT
    kind: Annotated[str, choice("settings")] = "settings"
    system: Annotated[str, choice(*registry.systems().values())] = registry.DEFAULT
    paper: Annotated[str, choice(*papers.PAPERS, others=papers.OTHER_NAMES)] = papers.DEFAULT
    rules: Many[FilePath] = ()
    seed: Annotated[int | None, whole(0, MOST_SEED)] = None
    strict: Flag = False
    open: Flag = False


def read_settings(problems: Problems) -> Settings | None:
    """Those of the working folder, if it has any."""
    if not SETTINGS_FILE.exists():
        return None
    first, *others = read_documents(SETTINGS_FILE, problems) or [{}]
    for other in others:
        problems.error(other, "settings are one document.", 'Remove the "---" above this.')
    return Settings.read(first, problems)
