"""Shooting and throwing."""

from generator.core.value import Value
from generator.games.simple2d6.entries import Weapon
from generator.games.simple2d6.play.harm import Blow, damage
from generator.games.simple2d6.play.rolls import passes
from generator.games.simple2d6.rules import Rules, rungs


def missile_tn(yards: int, rules: Rules) -> Value:
    table = rungs(rules.missile_ranges)
    reach, tn = next((rung for rung in table if yards <= rung[0]), table[-1])
    steps = -(-max(0, yards - reach) // rules.combat.far_step)
    return Value.of(f"the table’s {reach}-yard band", tn).plus("further", steps * rules.combat.far_penalty)


def range_bands(weapon: Weapon, rules: Rules) -> dict[int, Value]:
    """The TN up to each distance at which it changes, ending at the weapon's range."""
    if not weapon.range:
        return {}
    combat = rules.combat
    steps = [reach for reach, _ in rungs(rules.missile_ranges)]
    steps += range(steps[-1] + combat.far_step, weapon.range, combat.far_step)
    # Under the self-bow rule an archer picks half range or a penalty, so the penalty starts where half range ends.
    sure = weapon.range // combat.self_bow_divisor if weapon.self_bow and rules.options.self_bows else weapon.range
    return {
        reach: missile_tn(reach, rules).plus("self bow", combat.self_bow_penalty if reach > sure else 0)
        for reach in sorted({*steps, sure, weapon.range})
        if 0 < reach <= weapon.range
    }


def shot_tn(yards: int, weapon: Weapon, rules: Rules, agility: int | None = None, cover: int = 0) -> Value | None:
    """None beyond the weapon's range. `agility` is the modifier of a target who is able to dodge."""
    tn = next((tn for reach, tn in range_bands(weapon, rules).items() if yards <= reach), None)
    return None if tn is None else tn.plus("dodge", max(0, agility or 0)).plus("cover", cover)


def shot_damage(total: int, tn: int, blow: Blow, armour: int, rules: Rules) -> int:
    """A shot that only just hits still counts as a margin of the least damage."""
    return damage(max(rules.combat.least_damage, total - tn), blow, armour, rules) if passes(total, tn) else 0
