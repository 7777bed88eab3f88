"""The rules that a player needs at the table, worded from the data so that house rules change them."""

from collections.abc import Iterable
from functools import partial

from generator.core.chart import Chart
from generator.core.dice import totals
from generator.core.text import Paragraph, Run, counted, number, percent, with_label
from generator.games.envious.casting import JUST_OVER_ZERO
from generator.games.envious.charts.works import by_score, modification_ladders, spell_ladders
from generator.games.envious.modifying import combat_limits
from generator.games.envious.odds import casting_chance, check_chance, useful_cvs
from generator.games.envious.rules import ALWAYS_FAILS, HIGHEST, KINDS, Rules
from generator.games.envious.values.derive import Hero
from generator.games.envious.values.scores import check_key
from generator.games.kit.common_parts import reminder
from generator.games.kit.record import Part, RulesTable
from generator.games.kit.words import in_words

_RUNGS = 8
_LADDER_LABELS = {name: f"{name} up to" for name in ("Distance", "Time", "Uses")}
_LADDER_LABELS |= {"Items": "Effect on items", "Beings": "or on beings"}


def for_checks(rules: Rules) -> list[Part]:
    odds = {cv: percent(check_chance(cv, rules)) for cv in useful_cvs(rules.dice.check)[:-1]}
    return [
        _chances("check-odds", odds, f"in per cent, by CV, on {rules.check_roll}"),
        reminder("check-rules", "Checks", _checking(rules)),
        reminder("fight-rules", "In a fight", partial(_fighting, rules), blank=_fighting(rules, None)),
    ]


def for_works(rules: Rules) -> list[Part]:
    odds = {cv: percent(casting_chance(cv, rules)) for cv in useful_cvs(rules.dice.casting)}
    note = (
        f"in per cent, by CV, on {rules.casting_roll}. A CV is the sum of its row, whose skill and Status must each be "
        f"at least {rules.casting.least}. {in_words(rules.dice.casting).capitalize()} 1s always succeed."
    )
    return [
        _chances("casting-odds", odds, note),
        _ladders("spells-ladders", "Spell ladders", spell_ladders(rules)),
        reminder("spells-rules", "Casting", _casting(rules)),
        _ladders("modifications-ladders", "Modification ladders", modification_ladders(rules)),
        reminder("modifications-rules", "Modifying", _modifying(rules)),
        reminder("repeat-rule", "Repeat", [_repeating(rules)]),
    ]


def _chances(key: str, odds: dict[int, str], note: str) -> RulesTable:
    """Makes a strip of chances, whose two ends stand for every lower and every higher CV."""
    ends = {min(odds): f"≤{min(odds)}", max(odds): f"{max(odds)}+"}
    rows = [(ends.get(cv, str(cv)), chance) for cv, chance in odds.items()]
    chart = Chart(key, "Chance", "", ("CV", "Chance"), rows, note)
    return RulesTable(key, chart=lambda: chart, style="strip", is_hidden=True)


def _ladders(key: str, title: str, ladders: dict[str, list[tuple[str, int]]]) -> RulesTable:
    """Makes the table of ladders, with a column for each score."""
    scores, *steps = zip(*by_score(ladders, _RUNGS), strict=True)
    rows = [[_LADDER_LABELS.get(name, name), *row] for name, row in zip(ladders, steps, strict=True)]
    chart = Chart(key, title, "", ("Score", *scores), rows)
    keys = ["name", *(f"at_{place}" for place in range(len(scores)))]
    return RulesTable(key, chart=lambda: chart, keys=keys, is_hidden=True)


def _checking(rules: Rules) -> list[Paragraph]:
    count = in_words(rules.dice.check).capitalize()
    sure = totals(rules.dice.check)[-1]
    sixes = "always fail" if rules.options.double_six == ALWAYS_FAILS else f"fail, unless the CV is {sure} or more"
    return [
        with_label(
            f"Roll {rules.check_roll} under the CV.",
            "Add one specialty that fits, and any further skill that the GM allows.",
        ),
        with_label(f"{count} 1s", f"always pass. {count} 6s {sixes}."),
        _growing(rules),
    ]


def _fighting(rules: Rules, hero: Hero | None) -> list[Paragraph]:
    combat = rules.combat
    actions = rules.actions.values()
    paragraphs = [
        with_label(f"{counted(combat.actions, 'action')} a turn:", f"{', '.join(action.name for action in actions)}.")
    ]
    for action in actions:
        abilities = [rules.ability(name) for name in action.check]
        if not abilities or not all(rules.abilities.key_for(name) for name, _ in abilities):
            continue
        check = " + ".join(name for name, _ in abilities)
        if action.opponents:
            check = f"their {check}"
        elif hero:
            check = f"{check}, CV\u00a0{number(_own_cv(abilities, hero))}"
        paragraphs.append(with_label(f"{action.name}:", f"roll under {check}."))
    return [*paragraphs, with_label("Ties", f"in turn order: roll 1d6. A round is {combat.round_seconds}\u00a0s.")]


def _own_cv(abilities: Iterable[tuple[str, str]], hero: Hero) -> int:
    """Adds up the character's abilities. A pair comes from the grid of checks, so that an override counts."""
    names, keys = zip(*abilities, strict=True)
    if len(names) == 2 and check_key(*names) in hero.values:
        return hero.values[check_key(*names)]
    return sum(hero.values[key] for key in keys)


def _casting(rules: Rules) -> list[Paragraph]:
    casting = rules.casting
    whose = "the highest" if rules.options.unwilling == HIGHEST else "each target’s"
    touch = rules.ladders.distance.score(JUST_OVER_ZERO)
    return [
        with_label(
            "Unwilling:",
            f"Effect is {casting.unwilling} − {whose} resisting score, even a friend’s; a touch is Distance {touch}.",
        ),
        with_label("Only objects:", f"Effect is {casting.objects}."),
        with_label("Damage:", f"{rules.combat.spell_damage} − Defence. ")
        + with_label("Miracle:", f"all 1s at Repeat {casting.miracle_at}."),
    ]


def _modifying(rules: Rules) -> list[Paragraph]:
    items = rules.ladders.items
    return [
        with_label(
            "Beings and items:", f"score the beings, then −{items.score(0) - items.score(1)} for each other item."
        ),
        with_label("A helping item", "adds what the GM says, or lets you add one more Status."),
        with_label("In combat:", f"{combat_limits(rules)}."),
    ]


def _repeating(rules: Rules) -> Paragraph:
    return with_label(
        "Repeat",
        f"rises by 1, up to {rules.repeat.most}, after as many attempts as the CV, if at least one succeeded. "
        "Then clear the tally and add 1 to the CV. Any change makes it a new spell or modification.",
    )


def _growing(rules: Rules) -> Paragraph:
    costs = ", ".join(f"×{rules.pool(kind).xp} for {kind.plural.title()}" for kind in KINDS)
    return with_label("XP to add 1:", f"the old score (at least 1) {costs}.")


def making(rules: Rules) -> Paragraph:
    creation = rules.creation
    runs: list[Run] = []
    for kind in KINDS:
        pool = rules.pool(kind)
        runs += with_label(
            kind.plural.title(), f"start at {pool.start}: add {counted(pool.points, 'point')}, up to {pool.most}. "
        )
    return (*runs, *with_label("Specialties:", f"invent {creation.specialties}, each at {creation.specialty_score}."))
