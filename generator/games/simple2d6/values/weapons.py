"""Fighting styles, and each weapon's numbers."""

from generator.core.ledger import Ledger
from generator.core.names import slug
from generator.core.value import Value
from generator.games.simple2d6.build import UNARMED, Build
from generator.games.simple2d6.entries import MELEE, MISSILES, THROWING, Weapon, WeaponTrait
from generator.games.simple2d6.references import SkillName, skill_or_none
from generator.games.simple2d6.rules import Rules, rungs
from generator.games.simple2d6.values.scores import skill_total


def weapon_key(weapon: Weapon) -> str:
    return f"weapon.{slug(weapon.name)}"


def traits_on(weapon: Weapon, rules: Rules) -> list[WeaponTrait]:
    return list({trait.name: trait for trait in rules.weapon_traits.found(weapon.traits)}.values())


def is_melee(weapon: Weapon, rules: Rules) -> bool:
    skill = rules.skills.key_for(weapon.skill_used)
    return skill == MELEE or not (weapon.range or skill in (MISSILES, THROWING))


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


def enter_styles(build: Build, values: Ledger) -> None:
    values.begin("Melee")
    combat, level, melee = build.rules.combat, build.level(MELEE), values.carry(SkillName(MELEE).key)
    values.enter("melee.finesse", "Finesse", melee + values.carry(f"mod.{combat.finesse_stat}"), bonus=True)
    values.enter("melee.power", "Power", melee + values.carry(f"mod.{combat.power_stat}"), bonus=True)

    # Halves round up, which round() would not do.
    by_skill = Value.of(
        f"share of Melee level {level}", (2 * level + combat.defending_divisor) // (2 * combat.defending_divisor)
    )
    by_stats = sum((values.carry(f"mod.{stat}") for stat in combat.defending_stats), Value())
    values.enter("melee.defending", "Defending", max(by_skill, by_stats, key=lambda value: value.total), bonus=True)

    shield = Value()
    if build.shield and not build.shield.missiles_only:
        shield = Value.of(build.shield.name, build.shield.melee)
        shield = shield if level else shield.set_to(0, "no Melee level")
    values.enter("melee.shield", "Shield, against a foe with none", shield, bonus=True)
    dodge = values.carry(f"mod.{combat.dodge_stat}").at_least(0, "to make it 0")
    values.enter("dodge", "Dodge, added to a shooter’s TN", dodge, bonus=True)


def _attack(build: Build, weapon: Weapon, values: Ledger) -> Value:
    rules = build.rules
    skill = skill_or_none(weapon.skill_used, rules)
    attack = skill_total(build, skill, values)
    # Fists deal damage as a Small weapon does, but no frame makes them awkward to hold.
    sizes = set() if weapon.name == UNARMED else {trait.name for trait in traits_on(weapon, rules)}
    limits = []
    for effect in build.effects:
        # Small Frame's "Large or Massive" is one penalty, even for a weapon that is both.
        bonuses = [bonus for size, bonus in effect.weapon_bonus.items() if rules.weapon_traits.key_for(size) in sizes]
        attack = attack.plus(effect.name, max(bonuses, key=abs, default=0))
        for size, limit in effect.melee_level_limit.items():
            if rules.weapon_traits.key_for(size) in sizes and skill == SkillName(MELEE):
                limits.append((limit, effect.name))
    if limits:
        limit, source = min(limits)
        attack = attack.plus(source, min(0, limit - build.level(MELEE)))
    return attack.plus("its own bonus", weapon.attack)


def enter_weapons(build: Build, values: Ledger) -> None:
    values.begin("Weapons")
    for weapon in build.weapons:
        key = weapon_key(weapon)
        damage, piercing = Value(), Value()
        for trait in traits_on(weapon, build.rules):
            damage = damage.plus(trait.name, trait.staging).plus(f"{trait.name}, if any gets through", trait.net_damage)
            piercing = piercing.plus(trait.name, trait.piercing)
        values.enter(f"{key}.attack", f"{weapon.name}: skill", _attack(build, weapon, values), bonus=True)
        values.enter(f"{key}.damage", f"{weapon.name}: damage", damage.plus("its own bonus", weapon.damage), bonus=True)
        values.enter(f"{key}.piercing", f"{weapon.name}: piercing", piercing.plus("its own bonus", weapon.piercing))
        attack, combat = values.carry(f"{key}.attack", "skill"), build.rules.combat
        styles = {"finesse": combat.finesse_stat, "power": combat.power_stat}
        for style, stat in (styles if is_melee(weapon, build.rules) else {"shot": combat.missile_stat}).items():
            roll = attack + values.carry(f"mod.{stat}")
            if style in styles:
                # An override of the style reaches every weapon that is used in it.
                plain = values[SkillName(MELEE).key] + values[f"mod.{stat}"]
                roll = roll.plus(f"{style} override", values[f"melee.{style}"] - plain)
            values.enter(f"{key}.{style}", f"{weapon.name}: {style}", roll, bonus=True)
        for reach, tn in range_bands(weapon, build.rules).items():
            values.enter(f"{key}.tn.{reach}", f"{weapon.name}: TN at {reach} yards", tn)
