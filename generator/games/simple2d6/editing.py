"""What a form needs to know of a character: the statistics' names, the counts of play, and the levels left."""

from generator.games.kit.editing import Budget, FieldHint
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.stats import STATS
from generator.games.simple2d6.values.derive import Hero

_CONCEPT = {"want": "Wants", "stranger": "With strangers", "combat": "In a fight", "reward": "With a reward"}
_RARE_EFFECTS = (
    "checks resist ignores-wounds stamina-divisor unarmed weapon-bonus melee-level-limit "
    "parameter examples skill-bonus resist-bonus excludes family weight"
)
_ARMOUR_VALUE = FieldHint("Armour value")
_WEAPON = {
    "range": FieldHint("Range in yards"),
    "attack": FieldHint("Attack bonus"),
    "damage": FieldHint("Damage bonus"),
    **dict.fromkeys(["extra", "self-bow", "poison"], FieldHint(is_rare=True)),
}


def field_hints(rules: Rules) -> dict[str, FieldHint]:
    counts = {"damage": "Damage", "wounds": "Traded wounds", "drain": "Drain", "earned": "Skill levels earned"}
    subjects = {
        name: skill.specialisations or ["any field"] for name, skill in rules.skills.items() if skill.specialised
    }
    stats = {stat: rules.stats[stat].title for stat in STATS}
    effects = {
        **dict.fromkeys(_RARE_EFFECTS.split(), FieldHint(is_rare=True)),
        "stats": FieldHint("Bonuses to statistics", choices=stats),
        "skills": FieldHint("Bonuses to skills"),
        "floors": FieldHint("Least statistics", choices=stats, is_rare=True),
    }
    return {
        "stats": FieldHint("Statistics, before race and traits", stats),
        "traits": FieldHint(
            takes_brackets=[trait.name for trait in rules.traits.values() if trait.wants], inner=effects
        ),
        "adjustments": FieldHint(inner=effects),
        "weapons": FieldHint(inner=_WEAPON),
        "armour": FieldHint(inner={"value": _ARMOUR_VALUE, "layers": FieldHint("Can be layered")}),
        "shield": FieldHint(inner={"value": _ARMOUR_VALUE, "melee": FieldHint("Melee bonus")}),
        "skills": FieldHint(subjects=subjects),
        "languages": FieldHint(bare={"speaks": rules.usual_fluencies[-1]}),
        "concept": FieldHint(names=_CONCEPT),
        **{key: FieldHint(title, changes_in_play=True) for key, title in counts.items()},
    }


def budgets(hero: Hero) -> list[Budget]:
    if hero.character.creature or hero.character.experienced:
        return []
    left = hero.values["skills.budget"] + hero.build.character.earned - hero.values["skills.spent"]
    return [Budget("skills", "Levels", left)]
