"""Damage, wounds, healing and infection."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from generator.core.value import Value
from generator.games.simple2d6.entries import Weapon, WeaponTrait
from generator.games.simple2d6.rules import Rules, WoundMode


def traits_on(weapon: Weapon, rules: Rules) -> list[WeaponTrait]:
    return list({trait.name: trait for trait in rules.weapon_traits.found(weapon.traits)}.values())


@dataclass(frozen=True)
class Blow:
    """What a weapon does to a margin."""

    staging: int = 0
    piercing: int = 0
    net: int = 0
    passes_through: int = 0

    @classmethod
    def of(cls, weapon: Weapon, rules: Rules) -> "Blow":
        traits = traits_on(weapon, rules)
        return cls(
            weapon.damage + sum(trait.staging for trait in traits),
            weapon.piercing + sum(trait.piercing for trait in traits),
            sum(trait.net_damage for trait in traits),
            min((trait.passes_through for trait in traits if trait.passes_through), default=0),
        )

    def stopped_by(self, armour: int) -> int:
        return max(0, armour - self.piercing)


def damage(margin: int, blow: Blow, armour: int, rules: Rules, most: int | None = None) -> int:
    """For a hit. One who fights to subdue names the `most` that they will deal."""
    through = max(0, max(rules.combat.least_damage, margin + blow.staging) - blow.stopped_by(armour))
    dealt = max(0, through + blow.net) if through else 0
    return dealt if most is None else min(dealt, most)


def damage_behind(dealt: int, blow: Blow, armour: int) -> int:
    """To whoever stands behind the target of a shot that passes through."""
    return max(0, dealt - blow.passes_through - armour) if blow.passes_through else 0


def wounds(taken: int, toughness: int) -> int:
    return max(0, taken - max(0, toughness))


def wound_penalty(
    taken: int, toughness: int, mode: WoundMode, traded: int = 0, ignored: Iterable[tuple[str, int]] = ()
) -> Value:
    """`ignored` is each trait that shrugs off some of it, and how much."""
    penalty = Value().plus("damage over Toughness", wounds(taken, toughness) * mode.penalties)
    penalty = penalty.plus("wounds traded for Drain", traded)
    for name, points in ignored:
        penalty = penalty.plus(name, -min(penalty.total, points))
    return penalty


def out_told(mode: WoundMode, name: Callable[[str], str]) -> str:
    """The damage that knocks out, like "2 × Tuf + 1"."""
    stats = [f"{times} × " * (times > 1) + name(stat) for stat, times in Counter(mode.out_stats).items()]
    return " + ".join([*stats, *[str(mode.out_extra)] * bool(mode.out_extra)])


def weeks_to_heal(wound_count: int, rules: Rules) -> int:
    return wound_count * rules.healing.weeks_a_wound


def infection_tn(conditions: Iterable[str], rules: Rules) -> int:
    return rules.healing.infection_tn + sum(rules.infections.found(conditions))


def days_lost(total: int, tn: int) -> int:
    """To infection, before healing can begin."""
    return max(0, tn - total)
