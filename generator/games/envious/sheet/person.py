"""Who the character is, and what they carry."""

from generator.core.text import Cells, Paragraph, Run, dotted, signed, with_label
from generator.games.envious import encumbrance
from generator.games.envious.character import Adjustment
from generator.games.envious.rules import KINDS, SPECIALTY, Rules
from generator.games.envious.values.derive import TURN_ORDER, Hero, strength_of
from generator.games.kit.archetypes import personality_of
from generator.games.kit.gear import gear_texts
from generator.games.kit.words import joined, unbroken

_PERK_LINES = 3


def cells(rules: Rules, hero: Hero | None) -> Cells:
    turn_order = [rules.ability(name)[0] for name in rules.combat.turn_order]
    found: Cells = {"turn_order_rule": " + ".join(turn_order), "overload_rule": _overloading(rules, hero)}
    checks: list[Paragraph] = [(Run("Each CV is the attribute above plus the skill beside it."),)]
    found["checks_rule"] = checks
    if not hero:
        return found
    character = hero.character
    found |= hero.write_ins
    found["concept"] = dotted(character.role, character.concept)
    found["notes"] = personality_of(character.look, character.manner, character.want)
    found |= {"xp": str(character.xp or ""), "turn_order": hero.values.shown(TURN_ORDER)}
    perks = [" · ".join(character.perks)] if len(character.perks) > _PERK_LINES else character.perks
    found["perks"] = [
        *((Run(perk),) for perk in perks),
        *(_adjustment(change, rules) for change in character.adjustments),
        *gear_texts(character.inventory),
    ]
    found |= {"money": character.money, "has_gear_texts": any(item.text for item in character.inventory)}
    if burden := hero.burden:
        hinders = rules.ability(rules.inventory.hinders)[0]
        checks.append((Run(f"{burden.name}: −{burden.penalty} to {hinders} CVs.", bold=True),))
        found["movement_rule"] = [(Run(f"{burden.name}: −{burden.metres} m", bold=True),)]
        if hinders in turn_order:
            found["turn_order_rule"] = [(Run(f"{burden.name}: −{burden.penalty}", bold=True),)]
    return found


def tables(rules: Rules, hero: Hero | None) -> dict[str, list[Cells]]:
    slots = rules.inventory.slots
    carried = hero.character.inventory if hero else ()
    items = [*(item.label for item in carried), *[""] * slots]
    rows: list[Cells] = [{"number": str(number), "item": item} for number, item in enumerate(items, 1)]
    return {"inventory": rows[:slots], "overload": [row for row in rows[slots:] if row["item"]]}


def _adjustment(adjustment: Adjustment, rules: Rules) -> Paragraph:
    changes = []
    for kind in KINDS:
        changes += [f"{signed(amount)} {rules.proper(kind, name)}" for name, amount in kind.of(adjustment).items()]
    changes += [f"{signed(amount)} {name}" for name, amount in SPECIALTY.of(adjustment).items()]
    words = joined(f"{', '.join(changes)}, already counted." if changes else "", adjustment.text)
    return with_label(f"{adjustment.name}:" if words else adjustment.name, words)


def _overloading(rules: Rules, hero: Hero | None) -> list[Paragraph]:
    """Says where each stage of encumbrance begins: as a number for a character, and as a formula on a blank sheet."""
    if hero:
        stages = encumbrance.stages(strength_of(rules, hero.values), rules)
        starts = {str(start): burden for start, burden in stages.items()}
    else:
        carried_by = rules.ability(rules.inventory.carried_by)[0]
        just_over = str(rules.inventory.slots + 1)
        starts = {
            encumbrance.start_text(burden, rules, carried_by) or just_over: burden
            for burden in rules.encumbrance.values()
        }
    runs: list[Run] = []
    for start, burden in starts.items():
        if runs:
            runs += with_label(unbroken(f"From {start}:"), unbroken(f"−{burden.penalty}, −{burden.metres} m.") + " ")
        else:
            runs += with_label(unbroken(f"From {start} items:"), f"{encumbrance.penalty_text(burden, rules)}. ")
    return [tuple(runs)] if runs else []
