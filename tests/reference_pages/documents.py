"""The documents whose pages are compared before and after a change: every kind, in every game."""

import shutil
from pathlib import Path

from typer.testing import CliRunner

from generator.cli.app import application

_PROJECT = Path(__file__).parents[2]
# Each game's party, a batch of its NPCs, and a deck.
_GAMES = {
    "simple2d6": (
        "simple2d6/brenna.yaml simple2d6/isaude.yaml",
        "2:thug 1:archer 3:giant-rat 1:barrow-wight",
        "spells",
    ),
    "envious": ("envious/wren.yaml envious/others.yaml", "1:constable 1:burglar 3:furious-goose", "modifications"),
    "cairn": ("cairn/party.yaml", "3:root-goblin 1:barrow-walker 1:hireling", "spells"),
    "fate-accelerated": ("fate-accelerated/party.yaml", "1:rival 2:goon 1:clockwork-hound", "stunts"),
    "srd5": ("srd5/party.yaml", "3:bandit 1:scout 1:veteran", "weapons"),
}
_PAPERS = ("a4", "letter", "a5", "half-letter", "a3")


def _documents():
    for game, (party, npcs, deck) in _GAMES.items():
        system = f"--system {game}"
        batch = f"npcs {npcs} {system} --seed 1"
        for paper in _PAPERS:
            for theme in ("classic", "large-print"):
                yield f"{game}-sheet-{paper}-{theme}", f"sheet {party} --blank --paper {paper} --theme {theme}"
        yield f"{game}-sheet-ink", f"sheet {party} --theme ink"
        yield f"{game}-sheet-explained", f"sheet {party} --explain"
        yield f"{game}-sheet-fillable", f"sheet {party} --blank --fillable"
        yield f"{game}-sheet-fillable-large-print", f"sheet {party} --blank --fillable --theme large-print"
        yield f"{game}-cards", f"cards {party} --blank"
        yield f"{game}-deck", f"cards {system} --deck {deck}"
        yield f"{game}-screen", f"screen {system}"
        yield f"{game}-tables", f"tables {system}"
        yield f"{game}-party", f"party {party}"
        yield f"{game}-rulebook", f"rulebook {system}"
        yield f"{game}-encounter", f"{batch} --party {party.split()[0]}"
        yield f"{game}-blocks-large-print", f"{batch} --theme large-print"
        for layout in ("blocks", "cards", "roster", "cast"):
            yield f"{game}-npc-{layout}", f"{batch} --layout {layout}"
    for paper in ("a4", "letter", "a5"):
        for theme in ("classic", "large-print"):
            yield f"simple2d6-overfull-{paper}-{theme}", f"sheet overfull-2d6.yaml --paper {paper} --theme {theme}"
            yield f"envious-overfull-{paper}-{theme}", f"sheet overfull-envious.yaml --paper {paper} --theme {theme}"
    yield "lantern-sheet", "sheet samples/lantern/tam.yaml --blank"
    yield "simple2d6-cast", "npcs simple2d6/cast/ferry-town.csv --layout cast"
    yield "simple2d6-book", "book simple2d6/adventure.md --gm"
    yield "simple2d6-handouts", "handout simple2d6/note.md simple2d6/crypt.svg"
    yield "envious-handouts", "handout envious/notice.md --style notice"


DOCUMENTS = dict(_documents())
"""The command for each document, by its name."""


def lay_out_files(folder):
    """Copies the files that the commands name into a folder."""
    shutil.copytree(_PROJECT / "content/examples", folder, dirs_exist_ok=True)
    shutil.copytree(_PROJECT / "tests/samples", folder / "samples", dirs_exist_ok=True)
    for path in Path(__file__).parent.glob("*.yaml"):
        shutil.copy(path, folder)


def printed(command):
    """Runs a command in the working folder, and returns its PDF."""
    result = CliRunner().invoke(application(), [*command.split(), "-o", "x.pdf"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return Path("x.pdf").read_bytes()
