"""The rules that a player needs in a fight, worded from the data so that house rules change them."""

from itertools import groupby
from operator import itemgetter

from generator.core.dice import chance_at_least
from generator.core.text import Cells, Paragraph, counted, lead, percent, signed
from generator.games.simple2d6.rules import Rules, rungs
from generator.games.simple2d6.stats import DICE, abbreviation

BONUSES = range(-3, 10)


def bonuses() -> list[Cells]:
    return [{"key": f"at_{n}", "head": signed(bonus)} for n, bonus in enumerate(BONUSES)]


def chances(rules: Rules) -> list[Cells]:
    rows: list[Cells] = []
    for name, tn in sorted(rules.difficulties.items(), key=lambda pair: pair[1]):
        odds = {f"at_{n}": percent(chance_at_least(DICE, tn - bonus)) for n, bonus in enumerate(BONUSES)}
        rows.append({"name": name, "tn": str(tn), **odds})
    return rows


def making(rules: Rules) -> list[Paragraph]:
    """For a blank sheet: where its numbers come from."""
    creation, combat, mode = rules.creation, rules.combat, rules.wound_mode

    def added(stats: tuple[str, ...], extra: int = 0) -> str:
        return " + ".join([*map(abbreviation, stats), *([str(extra)] if extra else [])])

    spans = [([value for value, _ in same], bonus) for bonus, same in groupby(rungs(rules.modifiers), itemgetter(1))]
    modifiers = (f"{v[0]}{f'–{v[-1]}' if v[1:] else ''}:\u00a0{signed(bonus)}" for v, bonus in spans)
    cap, at_cap = (
        f"{creation.cap} + {abbreviation(creation.cap_stat)} modifier",
        counted(creation.skills_at_cap, "skill"),
    )
    penalty = "Each box past Tuf is −1 more. " if mode.penalties else ""
    return [
        lead("Modifiers†", ", ".join(modifiers)),
        lead(
            "Budget",
            f"{added(creation.budget_stats, creation.budget)}. The cap is {cap}; {at_cap} may start there.",
        ),
        lead(
            "Defending",
            f"Melee level ÷ {combat.defending_divisor}, rounded, "
            f"or the {added(combat.defending_stats)} modifiers if higher.",
        ),
        lead("Damage", f"{penalty}Out at {added(mode.out_stats, mode.out_extra)}."),
        lead(
            "Missile TN†", ", ".join(f"{tn}\u00a0to\u00a0{yards}" for yards, tn in rungs(rules.missile_ranges)) + " yd"
        ),
    ]


def fighting(rules: Rules, tiring: bool) -> list[Paragraph]:
    combat = rules.combat
    ganging = (
        f"Against a lone foe, {signed(combat.outnumbering_bonus)} for each ally ({combat.most_attackers} can attack)."
    )
    least = f"at least {combat.least_damage}"
    tired = lead("Tiring", f"Each round past your limit adds {signed(-combat.tiring_penalty)} to your rolls.")
    return [
        lead("Test", "2d6 + skill + a fitting modifier − penalties. Meet the TN to pass."),
        lead("Melee", f"Both roll 2d6 + Finesse or Power, and the higher hits; a tie does nothing. {ganging}"),
        lead("Missile", f"2d6 + Shot against the range’s TN + any Dodge. The margin is {least}."),
        lead(
            "Hit",
            f"Margin + Damage ({least}), less the armour left after Pierce. "
            "Damage with a star* is added only if some gets through.",
        ),
        *([tired] if tiring else []),
    ]


def wounding(rules: Rules) -> str:
    mode = rules.wound_mode
    usual = "The penalty under your last tick counts on every roll." if mode.penalties else "Damage brings no penalty."
    return f"{usual} {mode.text}".strip()


def casting(rules: Rules) -> list[Paragraph]:
    magic, potency = rules.magic, rules.stats[rules.magic.stat].title
    return [
        lead("To cast", "roll 2d6 + Bonus − your Drain and wound penalties, and meet the TN."),
        lead("Success", "costs the spell’s Drain."),
        lead(
            "Failure",
            f"costs Drain equal to the shortfall, plus Fail: how far the difficulty is over your {potency}.",
        ),
        lead("Trade", f"up to {magic.drain_per_wound} Drain for a wound, at any time."),
        lead(
            "Recover",
            f"{magic.rest_recovery} Drain an hour of good rest, or {magic.meal_recovery} in an hour with a full meal "
            f"({magic.meals_a_day} a day at most).",
        ),
    ]


def ladders(rules: Rules) -> list[Paragraph]:
    magic = rules.magic

    def steps(rungs: tuple[str, ...]) -> str:
        return "\u00a0› ".join(rung.replace(" ", "\u00a0") for rung in rungs)

    degrees = ", ".join(f"{how}\u00a0{signed(more)}" for how, more in rules.separations.items())
    return [
        lead("Each step", f"up a ladder adds {magic.boost} to difficulty, so to TN and Drain (not where marked ‡)."),
        lead("Range", steps(magic.ranges)),
        lead("Duration", steps(magic.durations)),
        lead("Separation", f"adds likewise, for a target {degrees}."),
    ]
