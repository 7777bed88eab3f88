"""How dangerous a fight is."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from generator.core.text import NONE, Run, counted, number, percent
from generator.games.kit.fights import Danger
from generator.games.simple2d6.entries import MELEE
from generator.games.simple2d6.play.battle import Combatant, Tally, fought
from generator.games.simple2d6.play.melee import Fighter
from generator.games.simple2d6.play.missiles import Shot, Target, range_bands
from generator.games.simple2d6.values.derive import Hero
from generator.games.simple2d6.values.weapons import best_style, blow_with, is_melee, weapon_in_hand, weapon_key
from generator.games.simple2d6.values.wounds import can_tire, penalty_at

# An outcome that is rarer than this adds nothing to the line.
_WORTH_A_MENTION = Fraction(1, 20)


def combatant(hero: Hero) -> Combatant:
    """Readies a character for a simulated fight, with their best weapons and style."""
    build, values = hero.build, hero.values
    weapon = weapon_in_hand(build, values)
    shield = values["melee.shield"] if build.shield and not build.shield.missiles_only else None
    fighter = Fighter(best_style(weapon, values), blow_with(weapon, build, values), values["armour.melee"], shield)
    traded = build.character.wounds
    return Combatant(
        fighter,
        [penalty_at(damage, traded, build, values).total for damage in range(values["wounds.out-at"])],
        build.character.damage,
        values["tires-after"] if can_tire(build) else None,
        [_best_shot(hero, yards) for yards in build.rules.rolling.volleys],
        Target(values["dodge"], values["armour.missile"]),
    )


def _best_shot(hero: Hero, yards: int) -> Shot | None:
    """Finds the character's best shot at this distance. Returns None if no weapon of theirs reaches."""
    build, values = hero.build, hero.values
    shots = []
    for weapon in build.weapons:
        reach = next((reach for reach in range_bands(weapon, build.rules) if reach >= yards), None)
        if reach and not is_melee(weapon, build.rules):
            key = weapon_key(weapon)
            shots.append(Shot(values[f"{key}.shot"], values[f"{key}.tn.{reach}"], blow_with(weapon, build, values)))
    return max(shots, key=lambda shot: shot.worth, default=None)


def danger(party: Sequence[Hero], npcs: Sequence[Hero], random: Random) -> Danger:
    """Fights the two sides many times, and says how that ended."""
    # A mule or a riding horse keeps out of it.
    fighting = [hero for hero in party if not hero.character.creature or hero.build.level(MELEE)] or party
    ours = [combatant(hero) for hero in fighting]
    rules = npcs[0].build.rules
    tally = fought(ours, [combatant(hero) for hero in npcs], rules, random)

    fights = "fights" if tally.melees == rules.rolling.melees else counted(tally.melees, "trial fight")
    line = [Run("The party wins "), Run(_share(tally.won, tally), bold=True), Run(f" of {fights}")]
    if Fraction(tally.undecided, tally.melees) >= _WORTH_A_MENTION:
        line.append(Run(f" and loses {_share(tally.lost, tally)}, with the rest undecided"))
    if tally.usual_rounds:
        line.append(Run(f". A fight usually lasts {counted(tally.usual_rounds, 'round')}"))
    likeliest = max(ours, key=lambda fighter: tally.downs[fighter])
    if len(ours) > 1 and tally.downs[likeliest] and Fraction(tally.won, tally.melees) >= _WORTH_A_MENTION:
        name = fighting[ours.index(likeliest)].character.name
        line.append(Run(f". {name} is the likeliest to fall ({_share(tally.downs[likeliest], tally)})"))
    figures = [
        ("Party wins", _share(tally.won, tally)),
        ("Party loses", _share(tally.lost, tally)),
        ("Undecided", _share(tally.undecided, tally)),
        ("Usual rounds", NONE if tally.usual_rounds is None else number(tally.usual_rounds)),
    ]
    return Danger((*line, Run(".")), figures)


def _share(count: int, tally: Tally) -> str:
    return f"{percent(Fraction(count, tally.melees))}%"
