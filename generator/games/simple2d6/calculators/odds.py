"""The `odds` command: the chance of a test, opposed or not."""

from generator.core.problems import Fault
from generator.core.text import exactly, number, signed
from generator.core.value import Value
from generator.games.kit.calculator import Answer, Calculator, Input, Question, reading
from generator.games.simple2d6.play.rolls import chance, contest
from generator.games.simple2d6.rules import Rules


def _tn(question: Question, rules: Rules) -> int | None:
    """Reads --tn as a number or the name of a difficulty. Returns None if it was not given."""
    typed = question.last("tn") or ""
    if not typed[:1].isalpha():
        return question.whole("tn")
    with reading("tn"):
        if not rules.difficulties.key_for(typed):
            raise rules.difficulties.no_such(typed, "difficulty")
    return rules.difficulties.find(typed)


def _answer(question: Question, rules: Rules, _: None) -> Answer:
    bonus = question.whole("bonus") or 0
    tn = _tn(question, rules)
    against = question.whole("against")
    roll = f"{rules.test_roll} {signed(bonus)}"
    if tn is not None and against is None:
        data = {"chance": chance(bonus, tn, rules)}
        remark = f"{roll} meets TN {number(tn)}: {exactly(data['chance'])}."
    elif against is not None and tn is None:
        odds = contest(bonus - against, rules)
        data = {"chance": odds.win, "tie": odds.tie, "lose": odds.lose}
        outcomes = f"wins {exactly(odds.win)}, ties {exactly(odds.tie)}, loses {exactly(odds.lose)}"
        remark = f"{roll} against {rules.test_roll} {signed(against)}: {outcomes}."
    else:
        raise Fault("a test is against either a TN or an opponent.", "Give one of --tn and --against.")
    return Answer("", "", Value.of("bonus", bonus), [remark], {key: float(share) for key, share in data.items()})


ODDS = Calculator(
    "odds",
    "The chance of a test.",
    "",
    [
        Input("--bonus", "N", "All that is added to the roll. Default: 0."),
        Input("--tn", "TN", "The target number, or a difficulty like hard."),
        Input("--against", "N", "An opponent's bonus."),
    ],
    _answer,
)
