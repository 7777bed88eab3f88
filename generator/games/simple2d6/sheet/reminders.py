"""The rules that a player needs in a fight, worded from the data so that house rules change them."""

from generator.core.dice import chance_at_least
from generator.core.text import Cells, Paragraph, lead, percent, signed
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.stats import DICE

BONUSES = range(-4, 10)


def bonuses() -> list[Cells]:
    return [{"key": f"at_{n}", "head": signed(bonus)} for n, bonus in enumerate(BONUSES)]


def chances(rules: Rules) -> list[Cells]:
    rows: list[Cells] = []
    for name, tn in sorted(rules.difficulties.items(), key=lambda pair: pair[1]):
        odds = {f"at_{n}": percent(chance_at_least(DICE, tn - bonus)) for n, bonus in enumerate(BONUSES)}
        rows.append({"name": name, "tn": str(tn), **odds})
    return rows


def fighting(rules: Rules) -> list[Paragraph]:
    combat = rules.combat
    return [
        lead("Test", "2d6 + skill + a fitting modifier − penalties. Meet the TN to pass."),
        lead(
            "Melee",
            "Both roll 2d6 + Finesse or Power; the winner deals the margin. Against a lone foe, "
            f"{signed(combat.outnumbering_bonus)} for each ally (at most {combat.most_attackers} attack).",
        ),
        lead(
            "Missile",
            f"2d6 + Shot against the range’s TN + any Dodge. A hit deals the margin, at least {combat.least_damage}.",
        ),
        lead(
            "Damage",
            f"Add the weapon’s (never below {combat.least_damage}), then take off armour less Pierce. "
            "Add a starred bonus* only if some got through.",
        ),
    ]


def wounding(rules: Rules) -> str:
    mode = rules.wound_mode
    usual = "The penalty under your last tick counts on every roll." if mode.penalties else "Damage brings no penalty."
    return f"{usual} {mode.text}".strip()


def casting(rules: Rules) -> list[Paragraph]:
    magic = rules.magic
    return [
        lead("To cast", "roll 2d6 + Bonus − your Drain and wound penalties, and meet the TN."),
        lead("Success", "costs the spell’s Drain."),
        lead(
            "Failure",
            f"costs Drain equal to the shortfall, plus Fail: how far the difficulty is over your {rules.stats[magic.stat].title}.",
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
