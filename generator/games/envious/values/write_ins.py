"""Fills Health, Defence and the other write-ins from a character's file and the group's formulas."""

from generator.core.ledger import GIVEN, Ledger
from generator.core.model import reporting
from generator.core.names import slug
from generator.core.problems import Problems
from generator.core.value import Value
from generator.games.envious.character import Character
from generator.games.envious.formulas import Program, Scope
from generator.games.envious.rules import Rules
from generator.games.envious.write_ins import IN_METRES, WRITE_INS, amount_in, is_ours, label_of
from generator.games.kit.formulas.explaining import Explainer
from generator.games.kit.formulas.terms import as_text, is_number


def enter_write_ins(character: Character, rules: Rules, values: Ledger, problems: Problems) -> dict[str, str]:
    """Returns what each write-in prints, by its key. A number that has a formula is entered as a value too."""
    write_ins = {key: getattr(character, key) for key in WRITE_INS}
    scope = Scope(character, values, write_ins, problems)
    # The formulas' own mistakes were reported with the rules.
    for key, term in Program(rules, Problems()).terms.items():
        if _wins_over_formula(write_ins[key], character):
            _enter_as_written(key, scope)
            continue
        with reporting(getattr(rules.formulas, key), problems):
            if is_number(term):
                write_ins[key] = _enter(key, Explainer(scope, None, rules.say).value(term), values)
            else:
                write_ins[key] = as_text(term)(scope, None)
    return write_ins


def _wins_over_formula(write_in: str, character: Character) -> bool:
    """What the group typed wins. Our numbers give way, except a creature's, which is not built as people are."""
    return bool(write_in) and (character.creature or not is_ours(write_in))


def _enter_as_written(key: str, scope: Scope) -> None:
    """Enters the number in the file, if it is one. Its words stay unless an override changes it."""
    amount = amount_in(scope.write_ins[key])
    if amount is None:
        return
    shown = _enter(key, Value.of(GIVEN, amount), scope.values)
    if scope.values.overrides.key_for(slug(key)):
        scope.write_ins[key] = shown


def _enter(key: str, value: Value, values: Ledger) -> str:
    """Enters a write-in's number, and returns it as printed, after any override."""
    values.enter(slug(key), label_of(key), value)
    shown = values.shown(slug(key))
    return f"{shown} m" if key in IN_METRES else shown
