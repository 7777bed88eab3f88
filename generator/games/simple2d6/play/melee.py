"""A bout, a grapple, surprise and tiring."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum

from generator.games.simple2d6.play.harm import Blow, damage
from generator.games.simple2d6.rules import Rules


class Footing(Enum):
    READY = "ready"
    FLAT_FOOTED = "flat-footed"
    AMBUSHED = "ambushed"


@dataclass(frozen=True)
class Fighter:
    """One combatant in one bout."""

    bonus: int
    """Finesse or Power with the weapon in hand, less any wounds and tiring."""
    blow: Blow = field(default_factory=Blow)
    armour: int = 0
    """What is worn."""
    guard: int = 0
    """What a shield or a parrying weapon adds to that."""
    shield: int | None = None
    """Its Melee bonus, if there is one to fight with."""
    defending: int | None = None
    """The bonus for it, if they only defend."""
    most_damage: int | None = None
    footing: Footing = Footing.READY

    @property
    def is_shielded(self) -> bool:
        return self.shield is not None and self.footing is Footing.READY

    @property
    def protection(self) -> int:
        return self.armour + self.guard * (self.footing is Footing.READY)

    def bonus_against(self, foe: "Fighter") -> int:
        shield = self.shield if self.shield and self.is_shielded and not foe.is_shielded else 0
        return self.bonus + shield + (self.defending or 0)

    def deals(self, margin: int, foe: "Fighter", rules: Rules) -> int:
        if self.defending is not None or self.footing is not Footing.READY:
            return 0
        return damage(margin, self.blow, foe.protection, rules, self.most_damage)


@dataclass(frozen=True)
class Exchange:
    """Between one attacker and the lone fighter."""

    total: int
    against: int
    dealt: int
    taken: int

    @property
    def margin(self) -> int:
        return self.total - self.against


def outnumbering(allies: int, rules: Rules) -> int:
    return max(0, min(allies, rules.combat.most_attackers) - 1) * rules.combat.outnumbering_bonus


def bout(attackers: Sequence[tuple[Fighter, int]], lone: Fighter, lone_roll: int, rules: Rules) -> list[Exchange]:
    """Each attacker comes with their roll. The lone fighter's one roll answers all who have room to attack."""
    exchanges, ambushed = [], lone.footing is Footing.AMBUSHED
    for attacker, roll in attackers[: rules.combat.most_attackers]:
        total = roll + attacker.bonus_against(lone) + outnumbering(len(attackers), rules)
        against = rules.combat.ambush_tn if ambushed else lone_roll + lone.bonus_against(attacker)
        hits = total > against or (ambushed and total == against)
        dealt = attacker.deals(total - against, lone, rules) if hits else 0
        taken = lone.deals(against - total, attacker, rules) if against > total else 0
        exchanges.append(Exchange(total, against, dealt, taken))
    return exchanges


def defending_share(level: int, rules: Rules) -> int:
    """Halves round up, which round() would not do."""
    return (2 * level + rules.combat.defending_divisor) // (2 * rules.combat.defending_divisor)


def footing(unnoticed: bool, armed: bool, rushed: bool = False) -> Footing:
    """Of a target in melee. `armed` is a weapon or shield at the ready, whichever way they face."""
    if not (unnoticed or rushed):
        return Footing.READY
    return Footing.FLAT_FOOTED if armed or rushed else Footing.AMBUSHED


def tiring_penalty(bout_number: int, tires_after: int, rules: Rules) -> int:
    return max(0, bout_number - tires_after) * rules.combat.tiring_penalty


@dataclass(frozen=True)
class Grapple:
    """A hold that has been made. Each side's margins so far are its bonus."""

    pin_over: int
    escape_over: int
    holder: int = 0
    held: int = 0

    def after(self, holders_total: int, helds_total: int) -> "Grapple":
        """The totals are before those bonuses."""
        margin = holders_total + self.holder - helds_total - self.held
        return replace(self, holder=self.holder + max(0, margin), held=self.held + max(0, -margin))

    @property
    def is_pinned(self) -> bool:
        return self.holder > self.pin_over

    @property
    def is_escaped(self) -> bool:
        return self.held > self.escape_over
