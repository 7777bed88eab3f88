"""What ships with the program: each game's rules, and the example characters."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from generator.core.merge import merged
from generator.core.problems import Problems
from generator.files.reading import parse
from generator.games.model import BaseRules
from generator.games.registry import game_named

_CONTENT = "generator.content"


@cache
def base_rules(system: str) -> BaseRules:
    """Each file is laid over the last, just as house rules will be."""
    game = game_named(system)
    rules: BaseRules = game.rules_model.model_construct()
    problems = Problems()
    for file in sorted(files(_CONTENT).joinpath(game.system).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".yaml"):
            for document in parse(file.read_text("utf-8"), f"{game.system}/{file.name}", problems, bundled=True) or []:
                rules = merged(rules, game.rules_model.read(document, problems), problems)
    assert not problems.errors, f"the bundled rules are broken: {problems.errors[0]}"
    return rules


def examples() -> Traversable:
    return files(_CONTENT) / "examples"


def book_files(system: str) -> list[Traversable]:
    chapters = (files(_CONTENT) / system / "book").iterdir()
    return sorted((file for file in chapters if file.name.endswith(".md")), key=lambda file: file.name)
