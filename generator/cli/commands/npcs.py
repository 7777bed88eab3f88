"""The `npcs` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from generator.cli import options as flags
from generator.cli.declaring import RULES_OPTIONS, printing_command
from generator.core.choices import chosen
from generator.core.names import spellings
from generator.jobs.npcs import EncountersRequest, NpcsRequest
from generator.jobs.options import SharedOptions
from generator.jobs.request import Job
from generator.jobs.usage import wrong_usage_of
from generator.library.characters.batches import MOST_NPCS
from generator.library.characters.wanted import wanted
from generator.library.packs.model import BLOCKS, LAYOUTS, OTHER_LAYOUTS


@printing_command(*RULES_OPTIONS, "seed")
def npcs(
    options: SharedOptions,
    who: Annotated[
        list[str] | None,
        Argument(
            metavar="WHO", help="An archetype, creature or file, like 1:archer:veteran, 6:giant-rat or 2:ogre.yaml."
        ),
    ] = None,
    count: Annotated[
        int | None,
        Option(
            "--count",
            metavar="N",
            min=1,
            max=MOST_NPCS,
            help="Add a crowd, mixed from the archetypes named without a number, or else from all.",
        ),
    ] = None,
    layout: Annotated[
        str,
        Option(
            "--layout",
            metavar="LAYOUT",
            help=f"How to print them: {', '.join(LAYOUTS)}.",
            callback=flags.checked(lambda typed: chosen(typed, spellings(LAYOUTS, OTHER_LAYOUTS))),
            autocompletion=flags.offering(lambda: LAYOUTS),
        ),
    ] = BLOCKS,
    party: Annotated[
        list[Path] | None,
        Option(
            "--party", metavar="FILE", help="Make it an encounter with this party. May be repeated.", readable=False
        ),
    ] = None,
    odds: Annotated[
        bool | None,
        Option("--odds/--no-odds", help="Say how dangerous an encounter is. Default: yes.", show_default=False),
    ] = None,
    title: Annotated[str | None, Option("--title", metavar="TEXT", help="A heading for each page.")] = None,
    output: Annotated[
        list[Path] | None,
        Option(
            "-o", "--output", metavar="PATH", help="A .pdf, .html, .png, .yaml, .json or .csv file. May be repeated."
        ),
    ] = None,
    size: flags.CardSizeOption = None,
    backs: flags.Backs = None,
    bleed: flags.Bleed = None,
    back_offset: flags.BackOffset = None,
    gm: flags.Gm = False,
) -> Job:
    """Roll or load a batch of NPCs, and print them."""
    if not who and not count:
        raise BadParameter('say whom, like "6:bandit" or odo.yaml, or add --count N.', param_hint="WHO")
    if party and layout != BLOCKS:
        raise BadParameter(f"an encounter page is made of {BLOCKS}. Drop --layout or --party.", param_hint="--party")
    with wrong_usage_of("WHO"):
        asked_for = [wanted(word) for word in who or []]
    pages = EncountersRequest.of(
        layout=layout, odds=odds, gm=gm, size=size, backs=backs, bleed=bleed, back_offset=back_offset
    )
    return Job(NpcsRequest(pages, asked_for, count or 0, party or [], title or ""), options, output=output or [])
