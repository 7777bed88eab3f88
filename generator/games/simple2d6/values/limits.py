"""The limits on a new character's skills. Breaking one is a warning: characters grow, and GMs bend rules."""

from generator.core.ledger import Ledger
from generator.core.problems import Problems
from generator.core.text import counted
from generator.games.simple2d6.build import Build


def check_limits(build: Build, values: Ledger, problems: Problems) -> None:
    character = build.character
    if character.experienced or not build.whole:
        return
    spent, budget, cap = values["skills.spent"], values["skills.budget"], values["skills.cap"]
    if spent > budget + character.earned:
        allowed = f"{budget} at the start and {character.earned} earned make {budget + character.earned}"
        problems.warn(
            character.skills,
            f"{counted(spent, 'level')} spent; {allowed if character.earned else f'a new character has {budget}'}.",
            f'{"Write" if character.earned else "Add"} "earned: {spent - budget}" if they were earned.',
        )
    if character.earned:
        return
    hint = 'Lower it, or add "earned:" or "experienced: true" if the character has grown.'
    for name, level in build.levels.items():
        if level > cap:
            at = character.skills.key_for(str(name)) or character.skills
            problems.warn(at, f"{name} is at level {level}; this character starts with at most {cap}.", hint)
    at_cap = [str(name) for name, level in build.levels.items() if level == cap > 0]
    if len(at_cap) > (most := build.rules.creation.skills_at_cap):
        message = f"{' and '.join(at_cap)} are at level {cap}; only {counted(most, 'skill')} may start that high."
        problems.warn(character.skills, message, hint.replace("Lower it", "Lower the others"))
