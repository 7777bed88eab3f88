"""Chooses weapons, armour and gear to go with a rolled character's skills."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from generator.core.merge import merged
from generator.core.model import Entry, plain
from generator.core.problems import Problems
from generator.games.kit.drafting import shuffled
from generator.games.kit.gear import Gear
from generator.games.kit.secrets.secret_filter import brings_secret, rollable
from generator.games.simple2d6.archetypes import Archetype, Kit, Rank
from generator.games.simple2d6.build import can_stack
from generator.games.simple2d6.character import layers_of
from generator.games.simple2d6.entries import MELEE, STEALTH, OwnWeapon, Weapon
from generator.games.simple2d6.references import SkillName, skill_named, skill_or_none
from generator.games.simple2d6.rolling.draft import Draft
from generator.games.simple2d6.values.derive import Hero
from generator.games.simple2d6.values.scores import skill_total
from generator.games.simple2d6.values.weapons import attack_with, is_melee

# The gear that comes with skills stops here, so that the sheet keeps lines free for loot.
_MOST_GEAR = 8


class Outfitter:
    """Equips a draft from kits. Nothing that the GM keeps secret is taken, unless `secrets` says so."""

    def __init__(self, draft: Draft, preview: Hero, random: Random, secrets: bool = False) -> None:
        self._draft = draft
        self._rules = draft.rules
        self._random = random
        self._secrets = secrets
        levels = {skill_named(name, draft.rules): level for name, level in draft.data["skills"].items()}
        self._build = replace(preview.build, levels=levels)
        self._values = preview.values
        self._is_beast = draft.rules.is_beast(draft.data.get("archetype", ""))
        self._weapons = list(draft.chosen_weapons)
        self._gear: list[Gear] = []
        draft.data |= {"weapons": [], "armour": []}
        draft.data |= {key: list(draft.chosen[key]) for key in ("weapons", "armour", "shield") if key in draft.chosen}

    def by_skills(self) -> None:
        """Takes the best kit that will do for each of the character's skills, and then those for everyone."""
        kits = [kit for kit in rollable(self._rules.kits, self._rules) if self._qualifies(kit)]
        for name in self._build.levels:
            suited = [kit for kit in kits if self._rules.skills.key_for(kit.skill) == name.skill]
            for kit in sorted(shuffled(suited, self._random), key=lambda kit: -kit.level):
                if self._take(kit):
                    break
        for kit in kits:
            if not kit.skill:
                is_armed = any(is_melee(weapon, self._rules) for weapon in self._weapons)
                self._take(kit.model_copy(update={"weapons": ()}) if is_armed else kit)
        self._write_gear(self._rules.rolling.trinkets, _MOST_GEAR)

    def by_archetype(self, archetype: Archetype, rank: Rank) -> None:
        """Takes the archetype's kits that this rank may have, from the last, with one weapon for each skill."""
        ranks = list(self._rules.ranks)
        for own in reversed(archetype.kits):
            kit = merged(self._rules.kits.find(own.name) or Kit.model_construct(), own, Problems())
            lowest = self._rules.ranks.key_for(own.rank) or ranks[0]
            if self._qualifies(kit) and ranks.index(lowest) <= ranks.index(rank.name):
                self._take(kit, strictly=True)
        self._write_gear(() if archetype.beast else self._rules.rolling.trinkets)

    def _write_gear(self, trinkets: Iterable[str], most: int | None = None) -> None:
        """Puts the kits' gear in the draft, each thing once, with one trinket."""
        gear = plain(list(dict.fromkeys(self._gear))[:most])
        self._draft.data["gear"] = gear + shuffled(trinkets, self._random)[:1]

    def _level(self, skill: str) -> int:
        """Gives the character's level in a skill, or in the best of its specialisations."""
        proper = self._rules.skills.key_for(skill)
        return max((level for name, level in self._build.levels.items() if name.skill == proper), default=0)

    def _qualifies(self, kit: Kit) -> bool:
        if any(self._values[f"stat.{stat}"] < least for stat, least in kit.stats.items()):
            return False
        if kit.skill:
            return self._level(kit.skill) >= max(kit.level, 1)
        return self._level(MELEE) >= kit.level

    def _may_have(self, *entries: Entry) -> bool:
        return self._secrets or not any(brings_secret(entry, self._rules) for entry in entries)

    def _take(self, kit: Kit, strictly: bool = False) -> bool:
        """Takes what the character can use of a kit. Returns False, with nothing taken, if no weapon of it will do."""
        weapons = [] if self._has_chosen_weapon_for(kit) else shuffled(kit.weapons, self._random)
        if weapons and not any(self._arm(weapon, strictly) for weapon in weapons):
            return False
        if kit.off_hand:
            self._arm(OwnWeapon.model_construct(name=kit.off_hand), strictly=False)
        data = self._draft.data
        for stack in shuffled(kit.armour, self._random):
            names = layers_of(stack)
            layers = self._rules.armour.found(names)
            fits = len(layers) == len(names) and self._may_have(*layers) and can_stack(layers)
            if fits and not data["armour"] and self._can_sneak_in(sum(layer.stealth_penalty for layer in layers)):
                data["armour"] = [layer.name for layer in layers]
        for shield in self._rules.shields.found(shuffled(kit.shields, self._random)):
            if "shield" not in data and self._may_have(shield) and self._level(MELEE):
                data["shield"] = shield.name
        self._gear += [item for item in kit.gear if self._secrets or not item.secret]
        return True

    def _has_chosen_weapon_for(self, kit: Kit) -> bool:
        """Says whether the user has chosen a weapon that takes the place of the kit's."""
        skills = {skill_or_none(weapon.skill_used, self._rules) for weapon in self._draft.chosen_weapons}
        if not skills:
            return False
        offered = (own.resolved(Weapon, self._rules.weapons, "weapon", Problems()) for own in kit.weapons)
        return any(skill_or_none(weapon.skill_used, self._rules) in skills for weapon in offered if weapon)

    def _can_sneak_in(self, penalty: int) -> bool:
        """Says whether armour with this penalty leaves some Stealth to a character who relies on it."""
        relied_on = self._level(STEALTH) >= max(1, self._values["skills.cap"] - 1)
        return not relied_on or skill_total(self._build, SkillName(STEALTH), self._values).total > penalty

    def _arm(self, own: OwnWeapon, strictly: bool) -> bool:
        """Takes a weapon unless the character would be hindered with it, and says whether it did.

        `strictly`, they also need a level in its skill, and must have no other weapon for that skill.
        """
        weapon = own.resolved(Weapon, self._rules.weapons, "weapon", Problems())
        if weapon is None or not self._may_have(weapon) or any(weapon.name == other.name for other in self._weapons):
            return False
        if strictly:
            skill = skill_or_none(weapon.skill_used, self._rules)
            is_covered = any(skill_or_none(other.skill_used, self._rules) == skill for other in self._weapons)
            # A beast needs no training to bite.
            is_trained = self._is_beast or (skill and self._build.levels.get(skill))
            if is_covered or not is_trained:
                return False
        # The first part is the skill itself.
        changes = attack_with(self._build, weapon.model_copy(update={"attack": 0}), self._values).parts[1:]
        if any(part.amount < 0 for part in changes):
            return False
        self._weapons.append(weapon)
        self._draft.data["weapons"].append(plain(own))
        return True
