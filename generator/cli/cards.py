import os
from collections.abc import Sequence
from typing import Annotated

from typer import BadParameter, Option

from generator.cli import options
from generator.cli.run import Run
from generator.cli.terminal import tell
from generator.core.names import spellings, split_list
from generator.core.problems import Fault
from generator.core.scalars import chosen
from generator.core.text import counted
from generator.core.tree import Place
from generator.documents.cards import Cards, calibration, flip_of
from generator.games import registry
from generator.games.protocol import AnyGame
from generator.press.cards import imposition, sizes
from generator.press.output import printed

_MOST_BLANKS = 1000


def _names(games: Sequence[AnyGame]) -> list[str]:
    return list(dict.fromkeys(deck.name for game in games for deck in game.decks))


_DECKS = _names(registry.all_games())


def cards(
    files: options.Characters = None,
    deck: Annotated[
        list[str] | None,
        Option(
            "--deck",
            metavar="DECK",
            help=f"{', '.join(_DECKS)}. With files, only their cards of this kind. May be repeated. Default: all.",
            autocompletion=options.offering(lambda: _DECKS),
        ),
    ] = None,
    blank: Annotated[
        bool, Option("--blank", help="Cards to fill in: a page of them, or the rest of the files' last page.")
    ] = False,
    count: Annotated[
        int | None, Option("--count", metavar="N", min=1, max=_MOST_BLANKS, help="How many blanks.")
    ] = None,
    size: Annotated[
        str | None,
        Option(
            "--size",
            metavar="SIZE",
            help=f"{', '.join(sizes.SIZES)}, or like 60x90mm. Default: {sizes.DEFAULT}.",
            autocompletion=options.offering(lambda: sizes.SIZES),
        ),
    ] = None,
    backs: Annotated[
        str | None,
        Option(
            "--backs",
            metavar="HOW",
            help="none (the default); long-edge or short-edge, for printing on both sides; or fold.",
            callback=options.checked(imposition.backs_named),
            autocompletion=options.offering(lambda: imposition.BACKS),
        ),
    ] = None,
    bleed: Annotated[str | None, Option("--bleed", metavar="MM", help="Colour beyond each card's edge.")] = None,
    back_offset: Annotated[
        str | None, Option("--back-offset", metavar="X,Y", help="Move the backs right and down, in mm.")
    ] = None,
    calibrate: Annotated[bool, Option("--calibrate", help="Print only a test sheet, to find --back-offset.")] = False,
    output: options.Output = None,
    paper: options.Paper = None,
    system: options.System = None,
    rules: options.Rules = None,
    gm: options.Gm = False,
    allow: options.Allow = None,
    strict: options.Strict = None,
    open_: options.Open = None,
) -> None:
    """Print characters' cards or, without a FILE, a game's decks."""
    files = files or []
    for word in (str(path) for path in files if not os.path.lexists(path)):
        if word in _DECKS or word.isdecimal():
            raise BadParameter(
                f'there is no file "{word}". Did you mean {"--count" if word.isdecimal() else "--deck"} {word}?'
            )
    if count and not blank:
        raise BadParameter("it counts blank cards. Add --blank.", param_hint="--count")
    with options.usage("--deck"):
        known = spellings(
            _DECKS, {name.removesuffix("s"): name for name in _DECKS} | dict.fromkeys(["armours", "shields"], "armour")
        )
        only = list(dict.fromkeys(chosen(name, known) for typed in deck or [] for name in split_list(typed)))
    run = Run(files, system=system, rules=rules, allow=allow, strict=strict)
    usual, sides = run.settings, backs or run.settings.backs
    with options.usage():
        offset = sizes.offset_typed(back_offset or usual.back_offset)
        card, beyond = sizes.size_named(size or usual.size), sizes.bleed_typed(bleed or usual.bleed)
        grid = imposition.imposed(run.paper(paper), card, sides, beyond)
    if calibrate:
        paths = options.destinations(output, "calibration")
        run.finish(printed(calibration(grid.paper, sides, offset), paths, run.problems), open_)
        tell("Print it on both sides of one sheet, at actual size.")
        return
    if back_offset and not grid.is_duplex:
        run.problems.warn(
            Place(), "--back-offset moves only backs printed on the other side.", "Add --backs long-edge."
        )
    if grid.is_duplex and any(abs(shift) > margin for shift, margin in zip(offset, grid.margins, strict=True)):
        run.problems.warn(
            Place(), "the offset moves the outer backs partly off the paper.", "Check it with --calibrate."
        )

    party = run.shelf.characters(files)
    implied = run.shelf.implied(lambda game: set(only) <= set(_names([game])))
    rule_set = run.shelf.rule_set(party[-1].rule_set.game if party else implied) if blank or not files else None
    run.stop_if_failed()
    with options.usage("--deck"):
        _check_decks(only, [loaded.rule_set.game for loaded in party] or [implied])
    press = Cards(grid, offset, gm, only)
    wanted = press.of_party(party) if party or blank or not rule_set else press.of_game(rule_set)
    if blank and rule_set:
        wanted += press.blanks(rule_set, count or grid.count - len(wanted) % grid.count)
    names = ", ".join(loaded.character.name for loaded in party)
    if not wanted:
        hint = "For the game's whole deck, name no file." if party else "The house rules remove or hide them all."
        run.problems.error(
            Place(), f"there are no {' or '.join(only) or 'cards'} to print{names and f' for {names}'}.", hint
        )
        run.stop_if_failed()

    stem = "-".join([*["blank"] * blank, *only, "cards"])
    stem = "-".join([options.stem_of(files), *only, "cards"]) if files else options.for_game(stem, implied)
    paths = options.destinations(output, stem)
    title = f"Cards: {names if 0 < len(party) < 4 else ', '.join(only) or wanted[0].rule_set.game.title}"
    run.finish(printed(press.document(wanted, title), paths, run.problems), open_)
    flip = f", on both sides, turning over on the {flip_of(sides)} edge" if grid.is_duplex else ""
    flip += "; cut at the crosses and fold on the dashes" * (sides == imposition.FOLD)
    sheets = counted(-(-len(wanted) // grid.count), "sheet")
    sheets += f" of {grid.paper.title}{', sideways' * (grid.paper.width > grid.paper.height)}"
    tell(f"{counted(len(wanted), 'card')} on {sheets}. Print at actual size{flip}.")


def _check_decks(only: Sequence[str], games: Sequence[AnyGame]) -> None:
    if strangers := [name for name in only if name not in _names(games)]:
        titles = " or ".join(dict.fromkeys(game.title for game in games))
        raise Fault(f"{titles} has no deck of {strangers[0]}.", f"Choose from: {', '.join(_names(games))}.")
