"""Reads a calculator's flags into a scored spell or modification."""

import re
from collections.abc import Mapping
from dataclasses import replace

from generator.core.merge import merged
from generator.core.names import closest, fold, split_list
from generator.core.problems import Fault, NameAdvice, Problems
from generator.core.scalars import as_whole
from generator.core.tree import Place, Text, placed
from generator.games.envious.casting import versions
from generator.games.envious.entries import OwnModification, OwnSpell, Spell
from generator.games.envious.references import check_work
from generator.games.envious.rules import SKILL, STATUS, Rules
from generator.games.envious.values.derive import Hero
from generator.games.envious.values.repertoire import designs_meant, work_for
from generator.games.envious.values.works import Design, Work, scored, skill_of, statuses_of
from generator.games.kit.calculator import Question, Refusal, reading


def _raise_first(problems: Problems) -> None:
    if problems.errors:
        problem = problems.errors[0]
        flag = f"{problem.place.key}: " if problem.place.key.startswith("--") else ""
        raise Fault(flag + problem.message, problem.suggestion)


def flagged(key: str, typed: str) -> Text:
    """Marks typed text with its flag, so that a problem with it names the flag."""
    return placed(Text(typed), Place(key=f"--{key}"))


def _statuses(question: Question, rules: Rules) -> list[tuple[str, int | None]]:
    """Reads each --status as a name and a score, either of which may be missing: `2`, `Fire` or `Fire 2`."""
    found: list[tuple[str, int | None]] = []
    with reading("status"):
        for typed in split_list(",".join(question.flags.get("status", ())), "[,+]"):
            match = re.fullmatch(r"(.*?)[\s:=]*([−-]?\d[\d.]*)?", typed)
            assert match is not None
            name, score = (typed, None) if rules.statuses.key_for(typed) else match.groups()
            if name and not rules.statuses.key_for(name):
                raise rules.statuses.no_such(name, "Status", '"dicepress list statuses" shows them.')
            found.append((name and rules.proper(STATUS, name), as_whole(score) if score else None))
    return found


def _owned_works(kind: type[Design], hero: Hero | None) -> dict[str, Work]:
    """Gives the character's spells or modifications by each folded name that finds them."""
    if hero is None:
        return {}
    works = hero.spells if kind is Spell else hero.modifications
    owned: dict[str, Work] = {}
    for work in works:
        owned |= {fold(other.design.name): other for other in work.others}
    for work in works:
        owned |= {fold(work.design.name): work, fold(work.name): work}
    return owned


def _check_name(name: str, kind: type[Design], hero: Hero | None) -> None:
    """Raises Fault if the name is really a flag's stray value, or belongs to the other command."""
    if re.fullmatch(r"[\d, ]+", name):
        hint = 'Put quotes round a value with a space, like "Fire 2".'
        if kind is Spell:
            hint += " Targets' scores go after --resist."
        raise Fault(f'"{name}" belongs to no flag.', hint)
    if hero:
        noun, others = ("modification", hero.modifications) if kind is Spell else ("spell", hero.spells)
        if any(fold(name) == fold(work.name) for work in others):
            raise Fault(f'"{name}" is a {noun}.', f'Use "dicepress {noun}".')


def _with_brackets(name: str, rules: Rules) -> str:
    """Turns "Dissolve wood" into "Dissolve (wood)". A name that is no variant's stays as it is."""
    for spell in rules.spells.values():
        for variant in versions(spell).values():
            if fold(variant.name) == fold(name):
                return variant.name
    return name


def _named_design(
    name: str, kind: type[Design], variant: str, rules: Rules, hero: Hero | None
) -> tuple[Design, Work | None]:
    """Finds a spell or a modification, and the character's own work of it if they have one. Raises Fault if unknown."""
    owned = _owned_works(kind, hero)
    work = owned.get(fold(name + variant))
    if work:
        return work.design, work
    _check_name(name, kind, hero)
    if kind is Spell and not variant:
        name = _with_brackets(name, rules)

    problems = Problems()
    item = OwnSpell.model_construct(name=name) if kind is Spell else OwnModification.model_construct(name=name)
    if variant:
        item = item.model_copy(update={"variant": variant})
    title, designs = designs_meant(item, rules, problems)
    if problems.errors:
        problem = problems.errors[0]
        near = closest(name, {key: work.name for key, work in owned.items()})
        if near and not variant:
            raise Fault(problem.message, f'Did you mean "{near}"?')
        advice = problem.suggestion
        if isinstance(advice, NameAdvice) and not (advice.likely or advice.lists_choices):
            # Its own advice goes on to editing a file.
            section = "spells" if kind is Spell else "modifications"
            advice = f'"dicepress list {section}{item.listed_with}" shows what there is.'
        raise Fault(problem.message, advice)
    work = owned.get(fold(title))
    if work:
        return work.design, work
    return next(iter(designs.values())), None


def _statuses_for(design: Design, usual: list[str], question: Question, rules: Rules) -> list[tuple[str, int | None]]:
    """Reads --status, and takes from the design's `usual` Statuses the names that were not typed."""
    statuses = _statuses(question, rules)
    if isinstance(design, Spell) and len(statuses) > 1:
        raise Fault("--status: a spell has one Status.", "Give it once.")
    if len(statuses) == len(usual):
        return [(typed or name, score) for (typed, score), name in zip(statuses, usual, strict=True)]
    if len(usual) > 1 and not all(typed for typed, _ in statuses):
        raise Fault(f"--status: {design.name} has {' and '.join(usual)}.", "Give a score for each.")
    return statuses or [(name, None) for name in usual]


def work_from_flags(
    kind: type[Design],
    skill_flag: str,
    changes: Mapping[str, object],
    question: Question,
    rules: Rules,
    hero: Hero | None,
) -> Work:
    """Scores the spell or modification that was asked about. Raises Fault at wrong usage, or Refusal.

    `changes` are the flags that shape the design, under their keys in a file.
    """
    name = " ".join(question.words)
    variant = question.last("variant") or ""
    if variant and not name:
        raise Fault("--variant needs the name of a spell.")
    known, own = _named_design(name, kind, variant, rules, hero) if name else (kind.model_construct(), None)
    usual = statuses_of(known, rules) if known.status else []
    statuses = _statuses_for(known, usual, question, rules)
    names = [status for status, _ in statuses if status]
    if names != usual:
        changes = {**changes, "status": names}
    problems = Problems()
    design = merged(known, kind.read(dict(changes), problems), problems)
    check_work(design, rules, problems)
    _raise_first(problems)

    skill = question.whole(skill_flag)
    if skill is None and hero:
        skill = hero.values[SKILL.key(skill_of(design, rules))]
    if skill is None:
        raise Fault(f"the {skill_of(design, rules)} score is not known.", f"Give --{skill_flag} or --character.")
    scores = [(status, _score(status, score, hero)) for status, score in statuses or [("", None)]]
    repeat = question.whole("repeat", 0, rules.repeat.most)
    work = scored(design, skill, scores, repeat or 0, rules)

    if own and hero and repeat is None:
        if _is_same_design(work_for(design, 0, rules, hero.values), own):
            work = scored(design, skill, scores, own.repeat, rules)
            if work.terms == own.terms:
                # The character's own has their tally, and any override.
                work = replace(own, others=())
        else:
            work = replace(work, forgotten=own.repeat)
    if work.barred:
        hint = " Give each with --helper." if "helping" in work.barred else ""
        raise Refusal(f"{design.name or 'this'} cannot be attempted: {work.barred}.{hint}")
    return work


def _is_same_design(one: Work, other: Work) -> bool:
    """Says whether the two differ in nothing but scores, so that the Repeat of one counts for the other."""
    labels, other_labels = ([(term.name, term.label) for term in work.terms] for work in (one, other))
    return labels == other_labels and one.subtract == other.subtract


def _score(status: str, given: int | None, hero: Hero | None) -> int:
    """Gives a Status's score as it was typed, or else the character's. Raises Fault if there is neither."""
    if given is not None:
        return given
    if status and hero:
        return hero.values[STATUS.key(status)]
    hint = 'Name it, like "--status Fire".' if hero else 'Give it, like "--status 2", or add --character.'
    raise Fault(f"the score of {status or 'the Status'} is not known.", hint)
