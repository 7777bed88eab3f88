"""What the calculators say of odds and of a roll."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction

from generator.core.dice import FACES
from generator.core.problems import Fault
from generator.core.scalars import MOST, as_whole
from generator.core.text import exactly, number
from generator.games.calculator import Answer, Question
from generator.games.envious.odds import totals


@contextmanager
def reading(flag: str) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise Fault(f"--{flag}: {fault.message}", fault.suggestion) from None


def whole_flag(question: Question, key: str, least: int = -MOST, most: int = MOST) -> int | None:
    with reading(key):
        return None if (typed := question.last(key)) is None else as_whole(typed, least, most)


def roll_given(question: Question, dice: int) -> int | None:
    return whole_flag(question, "roll", totals(dice)[0], totals(dice)[-1])


def odds_told(chance: Fraction, cv: int, dice: int) -> str:
    rolls = len(FACES) ** dice
    return f"Roll under {number(cv)} on {dice}d6: {exactly(chance)} ({int(chance * rolls):,} of {rolls:,} rolls)."


def judge(answer: Answer, roll: int, cv: int, passes: bool) -> None:
    """The game has no scale for further success, so the margin stands for it."""
    margin = cv - roll
    answer.data["roll"] = {"total": roll, "success": passes, "margin": margin}
    by = f", by {margin}" if passes and margin > 0 else ""
    answer.remarks.append(f"A roll of {roll} {'succeeds' if passes else 'fails'}{by}.")
