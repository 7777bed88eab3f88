"""The `odds` command: the chance of rolling under a CV."""

from generator.core.problems import Fault
from generator.core.value import Value
from generator.games.envious.calculators.answers import odds_text
from generator.games.envious.odds import casting_chance, check_chance
from generator.games.envious.rules import Rules
from generator.games.kit.calculator import Answer, Calculator, Input, Question


def _answer(question: Question, rules: Rules, _: None) -> Answer:
    cv = question.whole("cv")
    if cv is None:
        raise Fault("there is nothing to roll under.", "Give --cv.")
    typed = (question.last("dice") or str(rules.dice.check)).lower().removesuffix("d6")
    if typed not in (str(rules.dice.check), str(rules.dice.casting)):
        raise Fault(f"--dice: a check rolls {rules.dice.check}, and a spell or modification {rules.dice.casting}.")
    dice = int(typed)
    chance = check_chance(cv, rules) if dice == rules.dice.check else casting_chance(cv, rules)
    remarks = [odds_text(chance, cv, dice)]
    if not question.last("dice"):
        remarks.append(f"For a spell or modification, add --dice {rules.dice.casting}.")
    return Answer("", "", Value.of("CV", cv), remarks, {"chance": float(chance), "cv": cv, "dice": dice})


ODDS = Calculator(
    "odds",
    "The chance of rolling under a CV.",
    "",
    [
        Input("--cv", "N", "The Check Value."),
        Input("--dice", "N", "A check's (the default) or a spell's: 2 or 5, without house rules."),
    ],
    _answer,
)
