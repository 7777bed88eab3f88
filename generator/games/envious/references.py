"""Checks that the names inside the rules, and inside a character's own entries, lead somewhere."""

from itertools import pairwise
from typing import Any

from generator.core.model import Entry, reporting
from generator.core.names import fold, split_list
from generator.core.problems import Problems
from generator.core.table import Table
from generator.games.envious.entries import Action, Archetype, Modification, Spell, Status
from generator.games.envious.modifying import size_term
from generator.games.envious.rules import KINDS, Rules

MOST_ATTRIBUTES = 8
"""The columns that the sheet's grid can hold."""
_ABILITY = "attribute or skill"


def _need(table: Table[Any], noun: str, problems: Problems, *names: str) -> None:
    for name in filter(None, names):
        table.pick(name, noun, problems)


def check_work(work: Spell | Modification, rules: Rules, problems: Problems) -> None:
    if isinstance(work, Spell):
        if rules.statuses.found(split_list(work.status, r"[,+&/]|\sand\s"))[1:]:
            problems.error(work.status, "a spell has only one Status.", "Keep one.")
        else:
            _need(rules.statuses, "Status", problems, work.status)
        _need(rules.abilities, _ABILITY, problems, *(way.resisted_by for way in (work, *work.variants.values())))
        return
    _need(rules.statuses, "Status", problems, *work.status)
    if len({rules.statuses.key_for(name) or name for name in work.status}) < len(work.status):
        problems.error(work.status, "a Status is given twice.", "Keep one.")
    with reporting(work.size, problems):
        size_term(work.size, rules)


def warn_of_gaps(work: Spell | Modification, at: object, problems: Problems) -> None:
    """What is left out gets the best score, which should not happen by oversight."""
    if isinstance(work, Modification):
        gaps = {} if work.was_given("size") else {"size": "the smallest"}
    else:
        ways = work.variants.values() or [work]
        usual = {"distance": "self or touch", "time": "instant"}
        gaps = {
            key: how for key, how in usual.items() if not all(work.was_given(key) or way.was_given(key) for way in ways)
        }
    for key, how in gaps.items():
        problems.warn(at, f'"{work.name}" has no {key}, so it is scored as {how}.', f'Add "{key}:" to it.')


def is_sound(work: Spell | Modification, rules: Rules) -> bool:
    """An entry whose Status or size was removed by a house rule is a fault only for a character who has it."""
    problems = Problems()
    check_work(work, rules, problems)
    return bool(work.status) and not problems.errors


def _check_entry(entry: Entry, rules: Rules, problems: Problems) -> None:
    if isinstance(entry, Spell | Modification):
        statuses = [entry.status] if isinstance(entry, Spell) else entry.status
        removed = rules.statuses.removed | rules.abilities.removed | rules.sizes.removed
        names = (*statuses, entry.resisted_by if isinstance(entry, Spell) else entry.size)
        if not any(fold(name) in removed for name in names):
            check_work(entry, rules, problems)
        warn_of_gaps(entry, entry.name, problems)
    if isinstance(entry, Status):
        _need(rules.abilities, _ABILITY, problems, entry.resisted_by)
    if isinstance(entry, Action):
        _need(rules.abilities, _ABILITY, problems, *(n for n in entry.check if fold(n) not in rules.abilities.removed))
    if isinstance(entry, Archetype):
        for kind in KINDS:
            table = kind.of(rules)
            _need(table, kind.noun, problems, *(name for name in kind.of(entry) if fold(name) not in table.removed))
        for noun, works, names in (
            ("spell", rules.spells, entry.spells),
            ("modification", rules.modifications, entry.modifications),
        ):
            _need(works, noun, problems, *(name for name in names if fold(name) not in works.removed))


def _warn_of_contradictions(rules: Rules, problems: Problems) -> None:
    for _, ladder in rules.ladders:
        for (less, low), (more, high) in pairwise(ladder.rungs):
            if low < high:
                message = f"{ladder.told(less)} scores {low}, which is worse than the {high} of {ladder.told(more)}."
                problems.warn(ladder.steps, message, 'Change the later step too, or drop it with "remove".')
    if rules.casting.miracle_at > rules.repeat.most:
        message = (
            f"Repeat stops at {rules.repeat.most}, so it never reaches the {rules.casting.miracle_at} of a Miracle."
        )
        problems.warn(None, message, 'Lower "miracle-at" under "casting".')


def check_rules(rules: Rules, problems: Problems) -> bool:
    """Returns whether the rules are whole enough to work a character out."""
    gaps = Problems()
    for table in (rules.attributes, rules.skills, rules.statuses, rules.sizes, *(it.steps for _, it in rules.ladders)):
        if not table:
            gaps.error(table, "nothing is left in this table.", "Keep at least one row.")
    if len(rules.attributes) > MOST_ATTRIBUTES:
        gaps.error(rules.attributes, f"a sheet has room for {MOST_ATTRIBUTES} attributes.", "Remove some.")
    needed: list[tuple[Table[Any], tuple[str, ...]]] = [
        (rules.skills, (rules.casting.skill, rules.modifying.skill)),
        (rules.abilities, (*rules.combat.turn_order, rules.inventory.carried_by)),
        (rules.attributes, (rules.inventory.hinders,)),
    ]
    for holder, names in needed:
        for name in names:
            if remover := holder.removed.get(fold(name)):
                gaps.error(remover, f'the rules of play need "{name}".', "Keep it, or give its job to another.")
            else:
                _need(holder, _ABILITY, gaps, name)
    if not gaps.errors:
        _need(rules.sizes, "size", problems, *(n for n in rules.combat.sizes if fold(n) not in rules.sizes.removed))
        for section in (section for _, section in rules if isinstance(section, Table)):
            for entry in section.values():
                _check_entry(entry, rules, problems)
        _warn_of_contradictions(rules, problems)
    problems.add(*gaps)
    return not gaps.errors
