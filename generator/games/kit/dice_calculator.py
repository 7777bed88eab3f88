"""The odds of any dice, whatever the game: the chance of a target, or of each total."""

from fractions import Fraction

from generator.core.dice import Dice, chance_of, chances, read_dice
from generator.core.text import exactly, number, signed
from generator.core.value import Value
from generator.games.kit.calculator import Answer, Calculator, Input, Question

BONUS = Input("--bonus", "N", "All that is added to the roll. Default: 0.")
TN = Input("--tn", "TN", "The target: a number, or one of the game's names for one.")
_LONGEST_BAR = 40
_LARGEST_TARGET = 1_000_000_000
_TOO_RARE_TO_DRAW = Fraction(1, 20_000)
_MOST_ROWS_IN_FULL = 40


def _answer(question: Question, _rules: object, _character: object) -> Answer:
    dice = read_dice(" ".join(question.words))
    bonus = question.whole("bonus") or 0
    target = question.whole("tn", -_LARGEST_TARGET, _LARGEST_TARGET)
    if target is None:
        return distribution(dice, bonus)
    or_more = chance_of(dice, lambda total: total + bonus >= target)
    or_less = chance_of(dice, lambda total: total + bonus <= target)
    remarks = [
        f"{_written(dice, bonus)} gives {number(target)} or more: {exactly(or_more)}{_as_fraction(or_more)}.",
        f"It gives {number(target)} or less: {exactly(or_less)}{_as_fraction(or_less)}.",
    ]
    data = {"dice": dice.text, "chance": float(or_more), "fraction": str(or_more), "at-most": float(or_less)}
    return Answer("", "", Value.of("bonus", bonus), remarks, data)


def distribution(dice: Dice, bonus: int) -> Answer:
    """Draws a bar for each total. Of many totals, the very rare ones at either end are left out."""
    by_total = {total + bonus: chance for total, chance in chances(dice).items()}
    mean = sum(total * chance for total, chance in by_total.items())
    likeliest = max(by_total.values())
    common = [total for total, chance in by_total.items() if chance >= min(_TOO_RARE_TO_DRAW, likeliest)]
    first, last = (min(by_total), max(by_total)) if len(by_total) <= _MOST_ROWS_IN_FULL else (common[0], common[-1])

    width = max(len("Total"), len(number(first)), len(number(last)))
    average = f"{float(mean):.2f}".replace("-", "−")
    lines = [
        f"{_written(dice, bonus)}: from {number(min(by_total))} to {number(max(by_total))}, and {average} on average.",
        f"{'Total':>{width}}  {'Chance':>7}  {'Or more':>7}",
    ]
    or_more = Fraction(1)
    for total, chance in by_total.items():
        if first <= total <= last:
            bar = "█" * round(_LONGEST_BAR * chance / likeliest)
            lines.append(f"{number(total):>{width}}  {exactly(chance):>7}  {exactly(or_more):>7}  {bar}".rstrip())
        or_more -= chance
    data = {
        "dice": dice.text,
        "mean": float(mean),
        "totals": {str(key): float(value) for key, value in by_total.items()},
    }
    return Answer("", "", Value.of("bonus", bonus), lines, data)


def _written(dice: Dice, bonus: int) -> str:
    return f"{dice.text} {signed(bonus)}" if bonus else dice.text


def _as_fraction(chance: Fraction) -> str:
    return f" ({chance.numerator} in {chance.denominator})" if 1 < chance.denominator <= 1_000_000 else ""


ANY_DICE = Calculator("odds", "The chance of any dice, such as 4d6kh3.", "", [BONUS, TN], _answer)
