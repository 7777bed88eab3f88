"""Weapons, armour and gear to go with a rolled character's skills."""

from random import Random
from typing import Any

from generator.core.model import Entry, plain
from generator.core.names import split_label
from generator.core.table import Table
from generator.games.drafting import public, shuffled
from generator.games.simple2d6.character import layers_of
from generator.games.simple2d6.entries import STEALTH, OwnWeapon
from generator.games.simple2d6.references import SkillName
from generator.games.simple2d6.rolling.draft import Draft
from generator.games.simple2d6.rules import Kit
from generator.games.simple2d6.values.weapons import is_melee, weapon_key

# Gear stops here, so that the sheet keeps lines free for loot.
_MOST_GEAR = 8


def equip(draft: Draft, random: Random) -> None:
    values, rules = draft.trial().values, draft.rules
    draft.data |= {"weapons": [], "armour": []}
    kits = [kit for kit in public(rules.kits) if all(values[f"stat.{s}"] >= least for s, least in kit.stats.items())]
    gear: list[str] = []
    for name, level in draft.data["skills"].items():
        suited = [kit for kit in kits if rules.skills.key_for(kit.skill) == split_label(name)[0] and kit.level <= level]
        for kit in sorted(shuffled(suited, random), key=lambda kit: -kit.level):
            if _take(kit, draft, random):
                gear += kit.gear
                break
    for kit in kits:
        if not kit.skill:
            _take(kit, draft, random)
            gear += kit.gear
    draft.data["gear"] = list(dict.fromkeys(gear))[:_MOST_GEAR] + shuffled(rules.rolling.trinkets, random)[:1]


def _is_secret(table: Table[Any], *names: str) -> bool:
    return any(isinstance(entry, Entry) and entry.secret for entry in table.found(names))


def _take(kit: Kit, draft: Draft, random: Random) -> bool:
    """Takes nothing, and says so, if the kit has weapons and none of them will do."""
    if kit.weapons and not any(_arm(weapon, draft, spare=not kit.skill) for weapon in shuffled(kit.weapons, random)):
        return False
    if kit.off_hand:
        _arm(OwnWeapon.model_construct(name=kit.off_hand), draft, spare=False)
    for stack in shuffled(kit.armour, random):
        layers = [draft.rules.armour.key_for(layer) or layer for layer in layers_of(stack)]
        if not draft.data["armour"] and not _is_secret(draft.rules.armour, *layers) and _wearable(layers, draft):
            draft.data["armour"] = layers
    for shield in shuffled(kit.shields, random):
        if "shield" not in draft.data and not _is_secret(draft.rules.shields, shield) and draft.tried(shield=shield):
            draft.data["shield"] = shield
    return True


def _wearable(layers: list[str], draft: Draft) -> bool:
    """No one buys armour that cancels a skill which they rely on."""
    hero = draft.tried(armour=layers)
    if hero is None:
        return False
    level = hero.build.level(STEALTH)
    return level < max(1, hero.values["skills.cap"] - 1) or hero.values[SkillName(STEALTH).key] > 0


def _arm(weapon: OwnWeapon, draft: Draft, spare: bool) -> bool:
    """A `spare` weapon is only for one who has nothing else to fight with at close quarters."""
    weapons = [*draft.data["weapons"], plain(weapon)]
    hero = None if _is_secret(draft.rules.weapons, weapon.name, weapon.base) else draft.tried(weapons=weapons)
    if hero is None or len(hero.build.weapons) <= len(weapons):
        return False
    *others, new, _bare_hands = hero.build.weapons
    attack = next(figure for figure in hero.values if figure.key == f"{weapon_key(new)}.attack")
    hindered = any(part.amount < 0 for part in attack.value.parts[1:])
    if hindered or (spare and any(is_melee(other, draft.rules) for other in others)):
        return False
    draft.data["weapons"] = weapons
    return True
