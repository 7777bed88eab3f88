"""What a form needs to know of a character: the statistics' names, the counts of play, and the levels left."""

from generator.games.kit.editing import Budget, FieldHint
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.stats import STATS
from generator.games.simple2d6.values.derive import Hero

_CONCEPT = {"want": "Wants", "stranger": "With strangers", "combat": "In a fight", "reward": "With a reward"}


def field_hints(rules: Rules) -> dict[str, FieldHint]:
    counts = {"damage": "Damage", "wounds": "Traded wounds", "drain": "Drain", "earned": "Skill levels earned"}
    subjects = {
        name: skill.specialisations or ["any field"] for name, skill in rules.skills.items() if skill.specialised
    }
    return {
        "stats": FieldHint("Statistics, before race and traits", {stat: rules.stats[stat].title for stat in STATS}),
        "skills": FieldHint(subjects=subjects),
        "concept": FieldHint(names=_CONCEPT),
        **{key: FieldHint(title, changes_in_play=True) for key, title in counts.items()},
    }


def budgets(hero: Hero) -> list[Budget]:
    if hero.character.creature or hero.character.experienced:
        return []
    left = hero.values["skills.budget"] + hero.build.character.earned - hero.values["skills.spent"]
    return [Budget("skills", "Levels", left)]
