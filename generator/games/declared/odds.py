"""The chances of a game's rolls, as tables and for the `odds` command."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from generator.core.chart import Chart
from generator.core.dice import chance_of, chances, read_dice
from generator.core.problems import Fault
from generator.core.spans import NumberRanges, read_span
from generator.core.text import exactly, number, percent, signed
from generator.core.tree import place_of
from generator.core.value import Value
from generator.games.declared.definition import AT_LEAST, Definition, RollDefinition
from generator.games.kit.calculator import Answer, Calculator, Question, reading
from generator.games.kit.charts import in_columns
from generator.games.kit.dice_calculator import BONUS, TN, distribution
from generator.games.kit.words import joined

_MOST_BONUSES = 16
_MOST_TARGETS = 24
_LONGEST_COLUMN = 10
_NO_TOTALS = NumberRanges(())


def _span(text: str) -> NumberRanges:
    return read_span(text) or _NO_TOTALS


def check_bands(roll: RollDefinition) -> None:
    """Raises Fault unless each total between the bands is in just one of them."""
    for (name, text), (other, other_text) in combinations(roll.bands, 2):
        both = (end for end in (*_span(text).ends, *_span(other_text).ends) if end in _span(text))
        for total in (end for end in both if end in _span(other_text)):
            raise Fault(f'{total} is both "{name}" and "{other}".', "Give each total one band.", place_of(roll.bands))
    ends = [end for _, text in roll.bands for end in _span(text).ends]
    for total in (end + 1 for end in sorted(ends)[:-1]):
        if total <= max(ends) and not any(total in _span(text) for _, text in roll.bands):
            raise Fault(f"there is no band for {total}.", "Give each total one band.", place_of(roll.bands))


def chance_to_succeed(roll: RollDefinition, target: int, bonus: int) -> Fraction:
    """A bonus always helps: where the dice must stay under the target, it raises that target."""

    def succeeds(total: int) -> bool:
        if total in _span(roll.always) or total in _span(roll.never):
            return total in _span(roll.always)
        return total + bonus >= target if roll.succeed == AT_LEAST else total <= target + bonus

    return chance_of(read_dice(roll.dice), succeeds)


def chance_of_band(roll: RollDefinition, band: str, bonus: int) -> Fraction:
    """The lowest and the highest band also take the totals beyond them, to which a bonus may lead."""
    ends = [end for _, text in roll.bands for end in _span(text).ends]
    return chance_of(read_dice(roll.dice), lambda total: max(min(ends), min(total + bonus, max(ends))) in _span(band))


def chart_of_roll(roll: RollDefinition, rules: Definition) -> Chart:
    """Makes the table of a roll's chances, in per cent."""
    bonuses = _bonuses(roll)
    chance_heads = [signed(bonus) for bonus in bonuses] if bonuses != [0] else ["%"]
    rows: list[list[str]] = []
    if roll.bands:
        heads = [rules.say("Outcome"), rules.say("Total"), *chance_heads]
        for name, band in roll.bands:
            shown = band.replace("-", "–") if band[-1:].isdigit() and band[:1] != "-" else band.replace("-", "−")
            rows.append([name, shown, *(percent(chance_of_band(roll, band, bonus)) for bonus in bonuses)])
    else:
        heads = [*([rules.say("Difficulty")] if roll.targets else []), rules.say("Target"), *chance_heads]
        for name, target in roll.targets.items() or [("", total) for total in _targets(roll)]:
            row = [number(target), *(percent(chance_to_succeed(roll, target, bonus)) for bonus in bonuses)]
            rows.append([name, *row] if name else row)
    if len(heads) == 2 and len(rows) > _LONGEST_COLUMN:
        across = -(-len(rows) // (_LONGEST_COLUMN // 2))
        heads, rows = heads * across, in_columns(rows, across)
    title = f"{roll.title} ({read_dice(roll.dice).text})"
    return Chart(
        roll.key, title, rules.say("Rolls"), heads, rows, joined(_how(roll, bonuses, rules), roll.text), players=True
    )


def _how(roll: RollDefinition, bonuses: Sequence[int], rules: Definition) -> str:
    chance = rules.say("Chances are in per cent, by bonus." if bonuses != [0] else "Chances are in per cent.")
    if roll.bands:
        return chance
    aim = "Roll the target or more." if roll.succeed == AT_LEAST else "Roll the target or less."
    return joined(rules.say(aim), chance)


def _bonuses(roll: RollDefinition) -> list[int]:
    """Gives the roll's own bonuses, or else some that suit how widely its dice fall."""
    if roll.bonuses:
        span = _span(roll.bonuses)
        ranges = (range(int(low), int(high) + 1)[:_MOST_BONUSES] for low, high in span.ranges if abs(high - low) < 1e9)
        return sorted({bonus for some in ranges for bonus in some})[:_MOST_BONUSES] or [0]
    if roll.succeed != AT_LEAST and not roll.bands:
        return [0]
    totals = list(chances(read_dice(roll.dice)))
    step = max(1, round((totals[-1] - totals[0]) / 20))
    return [step * count for count in (range(-1, 4) if roll.bands else range(-2, 8))]


def _targets(roll: RollDefinition) -> list[int]:
    """Lists the totals of a roll without named targets: all of them, or round ones if there are many."""
    totals = list(chances(read_dice(roll.dice)))
    steps = (1, 2, 5, 10, 20, 50, 100, 1000, 10_000, 100_000)
    step = next((step for step in steps if (totals[-1] - totals[0]) / step <= _MOST_TARGETS), 0)
    return [total for total in totals if step and total % step == 0] or totals[:_MOST_TARGETS]


def _answer(question: Question, rules: Definition, _: object) -> Answer:
    if not rules.rolls:
        raise Fault("this game has no rolls.", 'Name some dice, like "dicepress odds 2d6".')
    name = " ".join(question.words) or next(iter(rules.rolls))
    roll = rules.rolls.find(name)
    if roll is None:
        raise rules.rolls.no_such(name, "roll")
    bonus = question.whole("bonus") or 0
    rolled = f"{roll.title} ({read_dice(roll.dice).text}), with a bonus of {signed(bonus)}"
    or_beyond = "or more" if roll.succeed == AT_LEAST else "or less"
    target = _target(question, roll)
    if target is not None:
        chance = chance_to_succeed(roll, target, bonus)
        remark = f"{rolled}, against {number(target)} {or_beyond}: {exactly(chance)}."
        return Answer("", "", Value.of("bonus", bonus), [remark], {"chance": float(chance)})

    found = {name: chance_of_band(roll, band, bonus) for name, band in roll.bands}
    found |= {name: chance_to_succeed(roll, target, bonus) for name, target in roll.targets.items()}
    if not found:
        return distribution(read_dice(roll.dice), bonus)
    needs = dict(roll.bands) | {name: f"{number(target)} {or_beyond}" for name, target in roll.targets.items()}
    remarks = [f"{rolled}:", *(f"{name} ({needs[name]}): {exactly(chance)}" for name, chance in found.items())]
    data = {"chances": {str(name): float(chance) for name, chance in found.items()}}
    return Answer("", "", Value.of("bonus", bonus), remarks, data)


def _target(question: Question, roll: RollDefinition) -> int | None:
    typed = question.last("tn") or ""
    if not typed[:1].isalpha():
        return question.whole("tn")
    with reading("tn"):
        if not roll.targets:
            raise Fault("this roll has no named targets.", "Give a number.")
        if not roll.targets.key_for(typed):
            raise roll.targets.no_such(typed, "target")
    return roll.targets.find(typed)


ODDS = Calculator("odds", "The chance of one of the game's rolls.", "The roll.", [BONUS, TN], _answer)
