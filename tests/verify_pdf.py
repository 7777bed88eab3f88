"""Prints each document that is tagged, and has veraPDF check it against PDF/UA-1.

The documents take the games and the themes in turn. With --all, each is printed in every game and theme.
"""

import shlex
import subprocess
import sys
from itertools import cycle, product
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.core.papers import THEMES

SAMPLES = Path(__file__).parent / "samples"
CHARACTERS = {
    "simple2d6": "zed.yaml",
    "envious": "mira.yaml",
    str(SAMPLES / "lantern/lantern.yaml"): "lantern/tam.yaml",
}
DOCUMENTS = {
    "sheets": "sheet {party} --explain",
    "stamped": "sheet {party} {party}",
    "cards": "cards {party} --backs fold",
    "blank": "sheet --blank",
    "fillable": "sheet {party} --blank --fillable",
    "tables": "tables",
    "screen": "screen",
    "rulebook": "rulebook",
    "book": f"book {shlex.quote(str(SAMPLES / 'fens.md'))} --gm",
    "handout": f"handout {shlex.quote(str(SAMPLES / 'fens.md'))} --both-sides",
    "party": "party {party}",
    "encounter": "npcs --count 5 --seed 1 --party {party}",
    "blocks": "npcs --count 70 --seed 1",
    "roster": "npcs --count 5 --seed 1 --layout roster",
}


def cases():
    if "--all" in sys.argv:
        return product(DOCUMENTS.items(), CHARACTERS, THEMES)
    return zip(DOCUMENTS.items(), cycle(CHARACTERS), cycle([*THEMES, THEMES[0]]), strict=False)


def main():
    dicepress = Path(sys.executable).with_name("dicepress")
    with TemporaryDirectory() as folder:
        for (name, command), system, theme in cases():
            words = shlex.split(command.format(party=shlex.quote(str(SAMPLES / CHARACTERS[system]))))
            flags = ["--system", system, "--theme", theme, "--date", "Week 4"]
            flags += ["-o", f"{Path(system).stem}-{name}-{theme}.pdf"]
            subprocess.run([dicepress, *words, *flags], cwd=folder, check=True, capture_output=True)
        # Its files each join several documents.
        subprocess.run(
            [dicepress, "demo", "--system", "simple2d6", "-o", "."], cwd=folder, check=True, capture_output=True
        )
        checking = ["verapdf", "--flavour", "ua1", "--format", "text", "--verbose", *sorted(Path(folder).glob("*.pdf"))]
        return subprocess.run(checking).returncode


if __name__ == "__main__":
    sys.exit(main())
