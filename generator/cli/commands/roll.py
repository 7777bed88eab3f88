"""The `roll` command."""

from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option

from generator.cli import options as flags
from generator.cli.declaring import RULES_OPTIONS, printing_command
from generator.games.game import Wishes
from generator.jobs.options import SharedOptions
from generator.jobs.request import Job
from generator.jobs.roll import RollRequest

_METHODS = ("in-order", "arrange", "array")


@printing_command(*RULES_OPTIONS, "seed")
def roll(
    options: SharedOptions,
    method: Annotated[
        str | None,
        Option(
            "--method",
            metavar="METHOD",
            help="Simple 2d6: in-order (the default), arrange (roll, then place), or array (fixed numbers).",
            autocompletion=flags.offering(lambda: _METHODS),
        ),
    ] = None,
    archetype: Annotated[
        str | None, Option("--archetype", metavar="NAME", help='A kind from "dicepress list archetypes".')
    ] = None,
    rank: Annotated[str | None, Option("--rank", metavar="RANK", help="The archetype's rank. Default: novice.")] = None,
    name: Annotated[str | None, Option("--name", metavar="NAME", help="A name in place of a random one.")] = None,
    race: Annotated[str | None, Option("--race", metavar="RACE", help='A race from "dicepress list races".')] = None,
    stats: Annotated[
        str | None,
        Option(
            "--stats", metavar="ROLLS", help="Dice rolled at the table, like 5,8,7,6,9,9,10; or Envious attributes."
        ),
    ] = None,
    output: Annotated[
        list[Path] | None,
        Option(
            "-o", "--output", metavar="PATH", help="A .yaml, .json, .csv, .pdf, .html or .png file. Repeat it for more."
        ),
    ] = None,
) -> Job:
    """Roll a whole, legal character. Without -o, print it as YAML."""
    if rank and not archetype:
        raise BadParameter("a rank is an archetype's. Add --archetype.", param_hint="--rank")
    return Job(RollRequest(Wishes(method, name, race, stats, archetype, rank)), options, output=output or [])
