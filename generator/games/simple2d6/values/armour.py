"""The armour stack, and what it comes to in each situation."""

from dataclasses import dataclass

from generator.core.ledger import Ledger
from generator.core.value import Value
from generator.games.simple2d6.build import Build
from generator.games.simple2d6.play.harm import traits_on


@dataclass(frozen=True)
class Layer:
    """What one thing gives in each situation; None where it does not count."""

    name: str
    melee: int | None
    missile: int | None
    surprised: int | None
    stealth: int | None = None


def layers(build: Build) -> list[Layer]:
    """Outermost first. A shield and a parrying weapon want the same hand, so only the better counts in melee."""
    shield = build.shield
    parries = [(sum(trait.armour for trait in traits_on(weapon, build.rules)), weapon.name) for weapon in build.weapons]
    parry, parrier = max(parries, key=lambda pair: pair[0])
    blocks = shield is not None and not shield.missiles_only and shield.value >= parry
    held = [Layer(shield.name, shield.value if blocks else None, shield.value, None)] if shield else []
    if parry and not blocks:
        held.append(Layer(parrier, parry, None, None))
    worn = [Layer(a.name, a.value, a.value, a.value, a.stealth_penalty) for a in build.armour]
    return held + worn + [Layer(e.name, e.armour, e.armour, e.armour) for e in build.effects if e.armour]


def enter_armour(build: Build, values: Ledger) -> None:
    values.begin("Armour")
    stack = layers(build)
    worn, stealth = Value(), Value()
    for layer in stack:
        worn = worn.plus(layer.name, layer.surprised or 0)
        stealth = stealth.plus(layer.name, layer.stealth or 0)
    values.enter("armour.surprised", "Armour when surprised", worn.at_least(0, "to make it 0"))

    melee = missile = values.carry("armour.surprised", "worn")
    for layer in stack:
        if layer.surprised is None:
            melee = melee.plus(layer.name, layer.melee or 0)
            missile = missile.plus(layer.name, layer.missile or 0)
    values.enter("armour.melee", "Armour in melee", melee)
    values.enter("armour.missile", "Armour against missiles", missile)
    values.enter("armour.stealth-penalty", "Stealth penalty", stealth)
