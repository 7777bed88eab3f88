from typing import Annotated

from typer import BadParameter, Option

from generator.cli import options
from generator.cli.run import Run
from generator.cli.terminal import tell
from generator.core.text import counted
from generator.core.tree import Place
from generator.documents.screen import Reference, split_ones
from generator.library.charts import charts_named, charts_of
from generator.press.output import printed

_USUAL_PANELS, _MOST_PANELS = 3, 12


def screen(
    panels: Annotated[
        int | None, Option("--panels", metavar="N", min=1, max=_MOST_PANELS, help=f"Default: {_USUAL_PANELS}.")
    ] = None,
    portrait: Annotated[
        bool | None,
        Option("--portrait/--landscape", help="Default: landscape; for --players, portrait.", show_default=False),
    ] = None,
    tables: Annotated[
        list[str] | None,
        Option("--tables", metavar="NAMES", help='Tables or topics from "dicepress list tables", with commas.'),
    ] = None,
    players: Annotated[
        bool, Option("--players", help="The players' one-page quick reference, without secrets.")
    ] = False,
    output: options.Output = None,
    paper: options.Paper = None,
    system: options.System = None,
    rules: options.Rules = None,
    gm: Annotated[bool, Option("--gm", hidden=True)] = False,
    allow: options.Allow = None,
    strict: options.Strict = None,
    open_: options.Open = None,
) -> None:
    """Print the GM's screen, secret house rules included."""
    if players and gm:
        raise BadParameter("the players' page never has secrets. Drop --gm or --players.")
    run = Run(system=system, rules=rules, allow=allow, strict=strict)
    rule_set = run.shelf.with_tables(tables or [], not players)
    run.stop_if_failed()
    paths = options.destinations(output, options.for_game("quick-reference" if players else "screen", rule_set.game))
    charts = charts_of(rule_set, not players)
    with options.usage("--tables"):
        chosen = charts_named(tables or [], charts)
    roomy = (panels or 0) > _USUAL_PANELS
    chosen = chosen or [
        chart for chart in charts.values() if (chart.players if players else chart.screen or (chart.roomy and roomy))
    ]
    landscape = not (players if portrait is None else portrait)
    reference = Reference(rule_set, run.paper(paper).turned(landscape), gm=not players)
    wanted, noun = panels or (1 if players else _USUAL_PANELS), "Page" if players else "Panel"
    packed = reference.screen(chosen, wanted, exactly=bool(panels))
    for name in split_ones(packed):
        run.problems.warn(Place(), f'the table "{name}" is taller than a panel, so it goes on in the next column.')
    document = reference.document(packed, "Quick reference" if players else "GM’s screen", noun)
    run.finish(printed(document, paths, run.problems), open_)
    if len(packed) > wanted:
        tell(f"It takes {counted(len(packed), noun.lower())}, not {wanted}. --tables chooses fewer tables.")
