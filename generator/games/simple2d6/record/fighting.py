"""The sheet's styles, weapons and armour."""

from functools import partial

from generator.core.text import NONE, Cells, Paragraph, Run, number, signed
from generator.games.kit.common_parts import derived
from generator.games.kit.record import NAME, Column, Holds, Items, Number, Part
from generator.games.kit.words import joined
from generator.games.simple2d6.build import UNARMED
from generator.games.simple2d6.entries import Weapon
from generator.games.simple2d6.play.harm import Blow, traits_on
from generator.games.simple2d6.play.missiles import range_bands
from generator.games.simple2d6.record import reading
from generator.games.simple2d6.record.reminders import tns_by_range
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.values.armour import layers
from generator.games.simple2d6.values.derive import Hero
from generator.games.simple2d6.values.weapons import blow_with, is_melee, weapon_key

_BANDS_ON_A_LINE = 4
_WEAPON_COLUMNS = (
    Column(NAME, holds=Holds.NAMES),
    Column("finesse", "Finesse", Holds.TOTALS),
    Column("power", "Power", Holds.TOTALS),
    Column("shot", "Shot", Holds.TOTALS),
    Column("damage", "Damage", samples=["+1 if past"].copy),
    Column("piercing", "Pierce"),
    Column("traits", "Traits and range", Holds.TEXT),
)
_SITUATIONS = {"melee": "In melee", "missile": "Against missiles", "surprised": "Surprised"}


def parts(rules: Rules) -> list[Part]:
    combat = rules.combat
    weapons = Items(
        "weapons",
        "Weapons",
        lambda hero: [_weapon(weapon, hero) for weapon in hero.build.weapons],
        _bare_hands(rules),
        path=["weapons"],
        reader=partial(reading.read_weapons, rules),
        columns=_WEAPON_COLUMNS,
    )
    return [
        derived("finesse", "Finesse", "melee.finesse", remark=f"Melee + {combat.finesse_stat.title()}", is_total=True),
        derived("power", "Power", "melee.power", remark=f"Melee + {combat.power_stat.title()}", is_total=True),
        derived("defending", "Defending", "melee.defending", remark="extra if only defending"),
        derived("shield", "Shield", "melee.shield", remark="extra if foe has none"),
        derived("dodge", "Dodge", "dodge", remark="to a shooter’s TN"),
        weapons,
        _armour(rules),
    ]


def _armour(rules: Rules) -> Items:
    totals = {
        key: derived(f"armour-{key}", f"Armour: {head}", f"armour.{key}", is_total=True)
        for key, head in _SITUATIONS.items()
    }
    totals["stealth"] = Number(
        "armour-stealth", "Armour: Stealth", lambda hero: _penalty(hero.values["armour.stealth-penalty"])
    )
    heads = _SITUATIONS | {"stealth": "Stealth"}
    names = Column(NAME, holds=Holds.NAMES, samples=lambda: list(rules.armour))
    return Items(
        "armour",
        "Armour",
        _layers,
        path=["armour"],
        reader=partial(reading.read_armour, rules),
        remark="Total, taken off each hit.\nWith no shield in hand, use Surprised.",
        columns=[names, *(Column(key, head) for key, head in heads.items())],
        enough_rows=5,
        totals=totals,
    )


def _layers(hero: Hero) -> list[Cells]:
    return [
        {
            "name": layer.name,
            **{key: _number_or_dash(getattr(layer, key)) for key in _SITUATIONS},
            "stealth": _penalty(layer.stealth or 0),
        }
        for layer in layers(hero.build)
    ]


def _bare_hands(rules: Rules) -> list[Cells]:
    """Writes the one row of weapons that a blank sheet has."""
    traits = rules.weapon_traits.found(rules.combat.unarmed)
    blow = Blow.of(Weapon.model_construct(traits=rules.combat.unarmed), rules)
    damage = blow_text(blow.staging, blow.net)
    return [{"name": UNARMED, "damage": damage, "traits": ", ".join(trait.name for trait in traits)}]


def _number_or_dash(value: int | None) -> str:
    return NONE if value is None else number(value)


def _penalty(amount: int) -> str:
    return signed(-amount) if amount else NONE


def _weapon(weapon: Weapon, hero: Hero) -> Cells:
    rules, values = hero.build.rules, hero.values
    key = weapon_key(weapon)
    melee = is_melee(weapon, rules)
    carried = hero.build.carried[weapon.name]
    traits = ", ".join(trait.name for trait in traits_on(weapon, rules))
    lines = [(Run(traits),) if traits else (), ranges_paragraph(weapon, hero)]
    if traits and len(range_bands(weapon, rules)) > _BANDS_ON_A_LINE:
        lines = [(Run(f"{traits}. "), *lines[1])]
    return {
        "name": [(Run(weapon.name, bold=True), Run(f" ×{carried}" if carried > 1 else ""))],
        "finesse": values.shown(f"{key}.finesse") if melee else NONE,
        "power": values.shown(f"{key}.power") if melee else NONE,
        "shot": NONE if melee else values.shown(f"{key}.shot"),
        "damage": damage_text(weapon, hero),
        "piercing": _number_or_dash(values[f"{key}.piercing"] or None),
        "traits": [line for line in lines if line],
    }


def damage_text(weapon: Weapon, hero: Hero) -> str:
    """Writes the damage of one of the character's weapons, as `blow_text` does."""
    blow = blow_with(weapon, hero.build, hero.values)
    return blow_text(blow.staging, blow.net)


def blow_text(staging: int, net: int) -> str:
    """Writes a weapon's damage, like "+1, +2 if past armour". The second counts only if some damage gets through."""
    late = f"{signed(net)} if past armour" if net else ""
    return joined(signed(staging) if staging else "", late, between=", ") or NONE


def ranges_paragraph(weapon: Weapon, hero: Hero) -> Paragraph:
    """Writes the TN up to each distance for one of the character's weapons. It is empty without a range."""
    bands = range_bands(weapon, hero.build.rules)
    return tns_by_range((reach, hero.values[f"{weapon_key(weapon)}.tn.{reach}"]) for reach in bands)
