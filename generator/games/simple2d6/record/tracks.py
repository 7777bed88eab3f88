"""Damage and Drain: boxes to tick, each labelled with the penalty that it brings."""

from collections.abc import Callable

from generator.core.text import signed
from generator.games.kit.common_parts import derived
from generator.games.kit.record import Boxes, Condition, Number, Prose, Track
from generator.games.simple2d6.record import reminders
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.values.derive import Hero
from generator.games.simple2d6.values.magic import drain_penalty
from generator.games.simple2d6.values.wounds import penalty_at

_BOXES = 30


def damage(rules: Rules, tires: Condition) -> Track:
    counts = (
        derived("tires-after", "Tires after", "tires-after", section=tires, is_total=True),
        Number("damage", "Taken", _count("damage"), is_faint=True),
        Number("wounds", "Traded wounds", _count("wounds"), path=["wounds"], is_faint=True),
        Number("wound-penalty", "Penalty", lambda hero: _label(hero.values["wounds.penalty"]), is_faint=True),
        derived("out-at", "Out at", "wounds.out-at", is_total=True),
    )
    note = Prose("damage-rule", "Damage", lambda hero: reminders.wounding(rules, hero), reminders.wounding(rules, None))
    return Track(
        "damage",
        "Damage",
        _damage,
        Boxes(_BOXES),
        path=["damage"],
        note=note,
        labels=None,
        counts=counts,
        brief_boxes=_damage_in_brief,
    )


def drain(rules: Rules) -> Track:
    counts = (
        Number("drain", "Drain", _count("drain"), is_faint=True),
        derived("drain-threshold", "Threshold", "drain.threshold", is_total=True),
        Number("drain-penalty", "Penalty", lambda hero: _label(hero.values["drain.penalty"]), is_faint=True),
    )
    words = reminders.draining(rules, blank=False)
    note = Prose("drain-rule", "Drain", lambda hero: words, reminders.draining(rules, blank=True))
    return Track(
        "drain", "Drain", _drain, Boxes(_BOXES), path=["drain"], note=note, length=_BOXES, labels=None, counts=counts
    )


def damage_labels(hero: Hero) -> list[str]:
    """Labels each box of damage with its penalty, and the last with "out"."""
    boxes = range(1, hero.values["wounds.out-at"])
    return [*(_label(penalty_at(number, 0, hero.build, hero.values).total) for number in boxes), "out"]


def _count(key: str) -> Callable[[Hero], str]:
    """What is 0 now is left for the pencil."""
    return lambda hero: str(getattr(hero.character, key) or "")


def _damage(hero: Hero) -> Boxes:
    labels = damage_labels(hero)
    return Boxes(len(labels), range(1, hero.character.damage + 1), labels)


def _damage_in_brief(hero: Hero) -> Boxes:
    """A stat block has no room for numbers above the boxes, so those without a penalty hold their number."""
    boxes = _damage(hero)
    return boxes._replace(labels=[label or str(box) for box, label in enumerate(boxes.labels, 1)])


def _drain(hero: Hero) -> Boxes:
    boxes = range(1, max(_BOXES, hero.character.drain) + 1)
    labels = [_label(drain_penalty(number, hero.values).total) for number in boxes]
    return Boxes(len(labels), range(1, hero.character.drain + 1), labels)


def _label(penalty: int) -> str:
    return signed(-penalty) if penalty else ""
