"""The figures of the book. Each works out its example by the rules that it is given."""

from collections.abc import Mapping
from math import ceil
from statistics import median_high

from generator.core.dice import totals
from generator.core.problems import Fault
from generator.core.scalars import as_whole
from generator.core.text import Marks, counted, exactly, listed, number
from generator.games.envious import odds
from generator.games.envious.entries import Spell
from generator.games.envious.record.scores import PIPS
from generator.games.envious.rules import Rules, StartingPoints
from generator.games.envious.terms import REPEAT_TERM, attempts_needed
from generator.games.envious.values.works import scored, statuses_of
from generator.games.kit.figures import (
    BookFigure,
    Curve,
    ExcerptCell,
    ExcerptTable,
    ExcerptTile,
    FigureMaker,
    SheetExcerpt,
)
from generator.games.kit.model import public

# How many attributes, and how many skills, a column has room for.
_GRID_SIDE = 3
_MOST_TALLY_BOXES = 60


def check_odds(rules: Rules, *, cv: object = None) -> BookFigure:
    """Draws the totals of a check's dice, and which of them pass."""
    target = median_high(totals(rules.dice.check)) if cv is None else as_whole(cv)
    curve = Curve.of(rules.dice.check, lambda roll: odds.check_passes(target, roll, rules))
    caption = f"{curve.legend} The check has CV\u00a0{number(target)}."
    return BookFigure(f"Rolling under on {rules.check_roll}", caption, curve.description, curve)


def casting_odds(rules: Rules, *, cv: object = None) -> BookFigure:
    """Draws the totals of a spell's dice, and which of them pass."""
    target = median_high(totals(rules.dice.casting)) if cv is None else as_whole(cv)
    curve = Curve.of(rules.dice.casting, lambda roll: odds.casting_passes(target, roll, rules))
    better = exactly(odds.casting_chance(target + 1, rules))
    caption = f"{curve.legend} The spell has CV\u00a0{number(target)}. One more point would give {better}."
    return BookFigure(f"Rolling under on {rules.casting_roll}", caption, curve.description, curve)


def sheet(rules: Rules) -> BookFigure | None:
    """Draws a corner of the sheet's grid of checks. Returns None if every attribute or every skill is secret."""
    attributes = _example_scores([entry.name for entry in public(rules.attributes)], rules.creation.attributes)
    skills = _example_scores([entry.name for entry in public(rules.skills)], rules.creation.skills)
    if not attributes or not skills:
        return None
    attribute, skill = list(attributes)[len(attributes) // 2], list(skills)[len(skills) // 2]

    scores = [ExcerptCell()]
    for name, score in attributes.items():
        scores.append(ExcerptCell(number(score), pips=_pips(score), note="A" if name == attribute else ""))
    rows = [scores]
    for name, score in skills.items():
        row = [ExcerptCell(name, number(score), pips=_pips(score), note="B" if name == skill else "")]
        for column, column_score in attributes.items():
            is_chosen = (column, name) == (attribute, skill)
            row.append(ExcerptCell(number(column_score + score), is_key=is_chosen, note="C" if is_chosen else ""))
        rows.append(row)
    grid = ExcerptTable("Checks", list(attributes), rows, names_share=2.3, has_band=True)

    first, second = f"{attribute} {number(attributes[attribute])}", f"{skill} {number(skills[skill])}"
    cv = number(attributes[attribute] + skills[skill])
    notes = {
        "A": f"Take the attribute above the cell: {first}.",
        "B": f"Add the skill beside it: {second}.",
        "C": f"Write down their sum. This check has CV\u00a0{cv}.",
    }
    description = f"Part of a sheet, with attributes across and skills down. {first} and {second} meet at {cv}."
    return BookFigure("The grid of checks", "", description, SheetExcerpt([[grid]]), notes)


def _example_scores(names: list[str], pool: StartingPoints) -> dict[str, int]:
    """Gives the first few names falling scores, around what an even share of a new character's points would be."""
    scores = {}
    for place, name in enumerate(names[:_GRID_SIDE]):
        added = ceil(pool.points / len(names)) + 1 - place
        scores[name] = min(pool.start + max(0, added), pool.most)
    return scores


def _pips(score: int) -> Marks:
    return Marks(min(max(0, score), PIPS), PIPS)


def spell_line(rules: Rules, *, spell: object = None, repeat: object = 0, attempts: object = 0) -> BookFigure | None:
    """Draws a spell as the sheet has it, for the best new caster. Returns None if there is none that can be drawn."""
    design = _plain_spell(rules, spell)
    if design is None:
        return None
    practice = min(as_whole(repeat, 0), rules.repeat.most)
    statuses = [(name, rules.creation.statuses.most) for name in statuses_of(design, rules)]
    work = scored(design, rules.creation.skills.most, statuses, practice, rules)
    needed = attempts_needed(work.cv)
    if needed > _MOST_TALLY_BOXES:
        return None
    made = min(as_whole(attempts, 0), needed)

    cells = []
    for term in work.terms:
        if term.name == REPEAT_TERM:
            cells.append(ExcerptCell(number(term.score), pips=_pips(term.score)))
        else:
            cells.append(ExcerptCell(number(term.score), term.label, note="" if cells else "A"))
    terms = ExcerptTable(design.name, [term.name for term in work.terms], [cells])
    chance = exactly(odds.casting_chance(work.cv, rules))
    total = ExcerptTile("Roll under", [ExcerptCell(f"CV {number(work.cv)}", chance, is_key=True, note="B")])
    tally = ExcerptTile(
        "Attempts", [ExcerptCell(remark=f"{needed} needed", tally=Marks(made, needed), note="C")], share=1.7
    )

    if practice < rules.repeat.most:
        next_step = f"When all {needed} are ticked, and one was a success, Repeat rises to {practice + 1}."
    else:
        next_step = "This Repeat can rise no further."
    notes = {
        "A": "Copy your two scores, and read the next three off the ladders.",
        "B": "Add them up with your Repeat, and you have the CV.",
        "C": f"Tick a box for each attempt. {next_step}",
    }
    scores = listed(f"{term.name} {number(term.score)}" for term in work.terms)
    description = f"{design.name} on a sheet: {scores} make CV {number(work.cv)}, with {counted(made, 'attempt')}."
    return BookFigure("A spell on the sheet", "", description, SheetExcerpt([[terms], [total, tally]]), notes)


def _plain_spell(rules: Rules, name: object) -> Spell | None:
    """Finds the named spell, or else the first that has one CV. Raises Fault if the named one has several."""
    if name is None:
        return next((spell for spell in public(rules.spells) if not (spell.variants or spell.unwilling)), None)
    spell = rules.spells.find(str(name))
    if spell is None:
        raise rules.spells.no_such(str(name), "spell")
    if spell.variants or spell.unwilling:
        raise Fault(f"{spell.name} has no single CV to draw.", "Choose a spell with no variants, that no one resists.")
    return spell


FIGURES: Mapping[str, FigureMaker] = {
    "odds": casting_odds,
    "check-odds": check_odds,
    "sheet": sheet,
    "spell-line": spell_line,
}
