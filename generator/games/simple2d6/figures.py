"""The figures of the book. Each works out its example by the rules that it is given."""

from collections.abc import Mapping, Sequence
from statistics import median_high, median_low
from typing import Any, TypeVar

from generator.core.dice import totals
from generator.core.problems import Problems
from generator.core.scalars import as_whole
from generator.core.table import Table
from generator.core.text import listed, number, signed
from generator.games.kit.figures import (
    ArmourStack,
    BookFigure,
    Curve,
    ExcerptCell,
    ExcerptTable,
    ExcerptTile,
    FigureMaker,
    MarkedTrack,
    SheetExcerpt,
    StackHit,
    StackLayer,
    TrackBox,
    TrackStretch,
)
from generator.games.kit.model import public
from generator.games.simple2d6.build import can_stack
from generator.games.simple2d6.character import Character
from generator.games.simple2d6.entries import ATHLETICS, MELEE, STEALTH, Armour, Shield
from generator.games.simple2d6.play import harm, rolls
from generator.games.simple2d6.record.tracks import damage_labels
from generator.games.simple2d6.references import SkillName
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.stats import STATS
from generator.games.simple2d6.values.derive import Hero, derive

Protection = TypeVar("Protection", Armour, Shield)
# A column has room for no more boxes of a track, and no more arrows of a hit.
_MOST_BOXES, _MOST_POINTS = 60, 20
# Unless a chapter gives a margin, the hit is this much more than the armour, so that something gets through.
_POINTS_OVER_ARMOUR = 2


def odds(rules: Rules, *, tn: object = None, bonus: object = 0) -> BookFigure:
    """Draws the totals of a test's dice, and which of them reach a TN."""
    if tn is None:
        tn = median_low(rules.difficulties.values() or totals(rules.dice.test))
    target, added = as_whole(tn), as_whole(bonus)
    curve = Curve.of(rules.dice.test, lambda roll: rolls.passes(roll + added, target))
    if len(curve.stretches) > 1:
        outcome = f"you need to roll {target - added} or more"
    else:
        outcome = "you cannot fail" if curve.stretches[0].passes else "you cannot pass"
    caption = f"{curve.legend} With {signed(added)} against TN\u00a0{number(target)}, {outcome}."
    return BookFigure(f"Rolling {rules.test_roll}", caption, curve.description, curve)


def damage_track(rules: Rules, *, toughness: object = None, damage: object = None) -> BookFigure | None:
    """Draws a sheet's boxes of damage, with some ticked. Returns None if there are too many for a column."""
    stats = dict.fromkeys(STATS, median_low(totals(rules.dice.statistic)))
    if toughness is not None:
        stats["tuf"] = as_whole(toughness, 1, _MOST_BOXES // 3)
    hero = _example(rules, stats)
    harmless, out_at = max(0, hero.values["stat.tuf"]), hero.values["wounds.out-at"]
    if out_at > _MOST_BOXES:
        return None
    taken = (harmless + out_at) // 2 if damage is None else as_whole(damage, 1)
    taken = min(max(1, taken), out_at)

    boxes = [TrackBox(box, box <= taken, label) for box, label in enumerate(damage_labels(hero), 1)]
    title = rules.stats["tuf"].title
    cost = "each is a penalty on every roll" if rules.wound_mode.penalties else "these must heal, but bring no penalty"
    stretches = [
        TrackStretch("Cuts and bruises", f"up to your {title}", boxes[:harmless]),
        TrackStretch("Wounds", cost, boxes[harmless:]),
    ]
    penalty = boxes[taken - 1].label
    if taken == out_at:
        state = "is unconscious"
    else:
        rolling = f"rolls at {penalty}, the number under the last tick" if penalty else "has no penalty"
        state = f"{rolling}, and falls unconscious at {out_at}"
    caption = f"Tick a box for each point. With {taken} damage and {title} {harmless}, a character {state}."
    description = f"A track of {out_at} boxes, with the first {taken} ticked. Those after box {harmless} are wounds."
    track = MarkedTrack([stretch for stretch in stretches if stretch.boxes], taken)
    return BookFigure("Marking damage", caption, description, track)


def armour_stack(
    rules: Rules, *, armour: object = None, shield: object = None, margin: object = None
) -> BookFigure | None:
    """Draws a hit going through a shield and armour. Returns None if there is no armour, or too much to draw."""
    outer = _usual_armour(rules) if armour is None else _named(rules.armour, armour, "armour")
    if outer is None:
        return None
    worn = [outer, *[under for under in public(rules.armour) if can_stack([outer, under])][:1]]
    layers = [StackLayer(piece.name, piece.value, "padding" if piece.underlayer else "armour") for piece in worn]
    values: list[int | None] = [piece.value for piece in worn]
    in_melee = surprised = values

    hand_shields = [entry for entry in public(rules.shields) if not entry.missiles_only]
    held = _middling(hand_shields) if shield is None else _named(rules.shields, shield, "shield")
    if held:
        layers.insert(0, StackLayer(held.name, held.value, "shield"))
        in_melee = [None if held.missiles_only else held.value, *values]
        surprised = [None, *values]

    total = sum(value or 0 for value in in_melee)
    points = total + _POINTS_OVER_ARMOUR if margin is None else as_whole(margin, 1, _MOST_POINTS)
    points = max(points, rules.combat.least_damage)
    if points > _MOST_POINTS:
        return None
    hits = [_hit("In melee", f"armour {total}", points, in_melee, harm.Blow(), rules)]
    for weapon in public(rules.weapons):
        blow = harm.Blow.of(weapon, rules)
        # A weapon that also changes the damage would hide what piercing does.
        if blow.piercing > 0 and not (blow.staging or blow.net or weapon.range):
            hits.append(_hit(weapon.name, f"ignores {blow.piercing}", points, in_melee, blow, rules))
            break
    if held:
        hits.append(_hit("Surprised", "no shield", points, surprised, harm.Blow(), rules))

    caption = "Each arrow is one point of the margin, and each point of armour stops one arrow."
    names = listed(f"{layer.name} {layer.value}" for layer in layers)
    outcomes = " ".join(f"{hit.title}, {hit.remark}: {hit.damage} damage." for hit in hits)
    stack = ArmourStack(points, layers, hits, (f"A hit by {points}", "Damage"))
    return BookFigure("Layers of armour", caption, f"A hit by {points} meets {names}. {outcomes}", stack)


def _hit(title: str, remark: str, points: int, values: Sequence[int | None], blow: harm.Blow, rules: Rules) -> StackHit:
    """Shares what the armour stops among its layers. What a weapon ignores is taken from the outermost."""
    stopped: list[int | None] = []
    armour = stopped_so_far = 0
    for value in values:
        armour += value or 0
        stopped_by_now = min(points, blow.stopped_by(armour))
        stopped.append(None if value is None else stopped_by_now - stopped_so_far)
        stopped_so_far = stopped_by_now
    return StackHit(title, remark, stopped, harm.damage(points, blow, armour, rules))


def sheet(rules: Rules) -> BookFigure:
    """Draws some statistics, skills and fighting styles of a new fighter's sheet, with notes on each."""
    combat = rules.combat
    shown_stats = list(dict.fromkeys([combat.power_stat, combat.finesse_stat, rules.creation.cap_stat]))
    armour = _usual_armour(rules)
    hero = _new_fighter(rules, shown_stats, armour)
    values = hero.values
    titles = {stat: rules.stats[stat].title for stat in shown_stats}

    stat_tiles = []
    for stat in shown_stats:
        value = ExcerptCell(values.shown(f"stat.{stat}"), "value", note="A" if stat == shown_stats[0] else "")
        cells = [value, ExcerptCell(values.shown(f"mod.{stat}"), "modifier")]
        stat_tiles.append(ExcerptTile(titles[stat], cells, has_band=True))
    skill_rows = [_skill_row(skill, hero) for skill in (ATHLETICS, MELEE, STEALTH) if skill in rules.skills]
    skills = ExcerptTable("Skills", ["Level", "Other", "Total"], skill_rows, names_share=1.2, share=3)
    finesse = ExcerptCell(values.shown("melee.finesse"), f"{MELEE} + {combat.finesse_stat.title()}", is_key=True)
    power = ExcerptCell(values.shown("melee.power"), f"{MELEE} + {combat.power_stat.title()}", is_key=True, note="D")
    excerpt = SheetExcerpt([stat_tiles, [skills, ExcerptTile("Finesse", [finesse]), ExcerptTile("Power", [power])]])

    first = shown_stats[0]
    modifier = values.shown(f"mod.{first}")
    other = "Note what traits and armour change."
    if armour and armour.stealth_penalty:
        other += f" {armour.name} gives {signed(-armour.stealth_penalty)}."
    budget, cap = values["skills.budget"], values["skills.cap"]
    notes = {
        "A": f"Look up each value’s modifier. {titles[first]} {values.shown(f'stat.{first}')} gives {modifier}.",
        "B": f"Share out your levels. This fighter has {budget}, and a cap of\u00a0{cap}.",
        "C": other,
        "D": f"Add a modifier to {MELEE} for each style. Power takes the {modifier}.",
    }
    stats = listed(f"{titles[stat]} {values.shown(f'stat.{stat}')}" for stat in shown_stats)
    totals_shown = listed(f"{row[0].text} {row[-1].text}" for row in skill_rows)
    description = f"Part of a sheet, with {stats}; {totals_shown}; Finesse {finesse.text} and Power {power.text}."
    return BookFigure("Filling in the sheet", "", description, excerpt, notes)


def _new_fighter(rules: Rules, best_stats: Sequence[str], armour: Armour | None) -> Hero:
    """Makes a character from the array, with Melee at the cap and two other skills below it."""
    best_first = sorted(rules.creation.array, reverse=True)
    stats = dict.fromkeys(STATS, median_low(totals(rules.dice.statistic)))
    stats |= zip(dict.fromkeys([*best_stats, *STATS]), best_first, strict=False)
    cap = _example(rules, stats).values["skills.cap"]
    skills = {skill: str(max(0, cap - place)) for place, skill in enumerate((MELEE, ATHLETICS, STEALTH))}
    return _example(rules, stats, skills=skills, armour=[{"name": armour.name}] if armour else [])


def _skill_row(skill: str, hero: Hero) -> list[ExcerptCell]:
    level, total = hero.build.level(skill), hero.values[SkillName(skill).key]
    return [
        ExcerptCell(skill),
        ExcerptCell(str(level or ""), note="B" if skill == MELEE else ""),
        ExcerptCell(signed(total - level) if total != level else "", note="C" if skill == STEALTH else ""),
        ExcerptCell(signed(total), is_key=True),
    ]


def _example(rules: Rules, stats: Mapping[str, int], **keys: Any) -> Hero:
    """Works out a character with these statistics. `keys` are as in a file, and the limits on creation are ignored."""
    typed = {"name": "Example", "stats": {stat: str(value) for stat, value in stats.items()}, **keys}
    hero = derive(Character.read(typed, Problems()), rules, Problems())
    assert hero is not None
    return hero


def _usual_armour(rules: Rules) -> Armour | None:
    return _middling([armour for armour in public(rules.armour) if not armour.underlayer])


def _middling(entries: Sequence[Protection]) -> Protection | None:
    """Picks the first entry whose value is the middle one. Returns None if there are none."""
    if not entries:
        return None
    middle = median_high(entry.value for entry in entries)
    return next(entry for entry in entries if entry.value == middle)


def _named(table: Table[Protection], name: object, noun: str) -> Protection:
    entry = table.find(str(name))
    if entry is None:
        raise table.no_such(str(name), noun)
    return entry


FIGURES: Mapping[str, FigureMaker] = {
    "odds": odds,
    "damage-track": damage_track,
    "armour-stack": armour_stack,
    "sheet": sheet,
}
