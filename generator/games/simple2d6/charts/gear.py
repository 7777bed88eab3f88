"""The tables of weapons, armour and shields."""

from collections.abc import Iterator

from generator.core.chart import Chart
from generator.core.text import NONE, number, signed
from generator.games.kit.charts import catalogue, in_columns
from generator.games.simple2d6.build import UNARMED
from generator.games.simple2d6.charts.making import reconstruction_note
from generator.games.simple2d6.describe import describe_with_text
from generator.games.simple2d6.entries import Weapon
from generator.games.simple2d6.play.harm import Blow, traits_on
from generator.games.simple2d6.record.fighting import blow_text
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.values.weapons import is_melee

_GEAR = "Weapons and armour"
_ARMOUR_VALUES = range(8)


def _weapon(weapon: Weapon, rules: Rules) -> list[str]:
    blow = Blow.of(weapon, rules)
    traits = [trait.name for trait in traits_on(weapon, rules)]
    if weapon.attack:
        traits.append(f"{signed(weapon.attack)} to hit")
    piercing = number(blow.piercing) if blow.piercing else NONE
    return [weapon.name, ", ".join(traits), blow_text(blow.staging, blow.net), piercing]


def _damage(weapons: list[Weapon], rules: Rules) -> Chart:
    """Makes the table of damage against each armour. Weapons that hit alike share a row."""
    alike: dict[tuple[int, int, int], list[str]] = {}
    for weapon in weapons:
        blow = Blow.of(weapon, rules)
        alike.setdefault((blow.piercing, blow.staging, blow.net), []).append(weapon.name)
    rows = []
    for (piercing, staging, net), names in sorted(alike.items()):
        changes = (staging - Blow(piercing=piercing).stopped_by(armour) for armour in _ARMOUR_VALUES)
        rows.append(
            [", ".join(names), *(signed(change) if change else "0" for change in changes), signed(net) if net else NONE]
        )
    note = (
        "Add the number under the target’s armour to the margin; if any is left, add the Extra. "
        "Each further point of armour takes off 1 more. "
        f"Where no armour counts, a hit deals at least {rules.combat.least_damage}."
    )
    return Chart(
        "damage",
        "Damage by weapon and armour",
        _GEAR,
        ("Against armour", *map(number, _ARMOUR_VALUES), "Extra"),
        rows,
        note,
    )


def _armour(rules: Rules) -> Chart:
    under = next((armour for armour in rules.armour.values() if armour.underlayer and armour.layers), None)
    rows = []
    for armour in rules.armour.values():
        layered = number(armour.value + under.value) if under and armour.layers and not armour.underlayer else NONE
        stealth = signed(-armour.stealth_penalty) if armour.stealth_penalty else NONE
        rows.append([armour.name, number(armour.value), layered, stealth])
    note = f"Layered is its value when worn over {under.name}." if under else ""
    if under and under.stealth_penalty:
        note += f" That also gives {signed(-under.stealth_penalty)} Stealth."
    return Chart("armour", "Armour", _GEAR, ("Armour", "Value", "Layered", "Stealth"), rows, note, indexed=True)


def _shields(rules: Rules) -> Chart:
    rows = []
    for shield in rules.shields.values():
        if shield.missiles_only:
            rows.append([f"{shield.name} (missiles only)", number(shield.value), NONE])
        else:
            rows.append([shield.name, number(shield.value), signed(shield.melee)])
    note = "A shield adds to armour, unless its bearer is surprised."
    return Chart("shields", "Shields", _GEAR, ("Shield", "Armour", "Melee"), rows, note, indexed=True)


def gear(rules: Rules) -> Iterator[Chart]:
    weapons = list(rules.weapons.values())
    if not rules.weapons.key_for(UNARMED):
        weapons.append(Weapon.model_construct(name=UNARMED, traits=rules.combat.unarmed))
    heads = ("Weapon", "Traits", "Damage", "Pierce")
    rows = [_weapon(weapon, rules) for weapon in weapons if is_melee(weapon, rules)]
    yield catalogue("melee-weapons", "Melee weapons", _GEAR, heads, rows, roomy=True)
    missiles = [weapon for weapon in weapons if not is_melee(weapon, rules)]
    rows = [[*_weapon(weapon, rules), number(weapon.range) if weapon.range else NONE] for weapon in missiles]
    yield catalogue("missile-weapons", "Missile weapons", _GEAR, (*heads, "Yards"), rows, roomy=True)
    yield _damage(weapons, rules)
    rows = [[weapon.name, number(weapon.range)] for weapon in weapons if weapon.range]
    yield Chart("weapon-ranges", "Greatest ranges", "Missiles", ("Weapon", "Yards") * 2, in_columns(rows, 2))

    rows = [[trait.name, describe_with_text(trait, rules) or "No change."] for trait in rules.weapon_traits.values()]
    note = reconstruction_note(rules, "weapon-traits")
    yield Chart("weapon-traits", "Weapon traits", _GEAR, ("Trait", "Effect"), rows, reconstructed=note, indexed=True)
    yield _armour(rules)
    yield _shields(rules)
