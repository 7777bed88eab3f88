"""Applies a player's changes on a Simple 2d6 sheet to the character's data."""

import re

from generator.core.field import Field, lines_of
from generator.core.names import fold, split_label, split_list
from generator.core.problems import Fault
from generator.core.text import one_line
from generator.games.kit.returned_sheet.lists import (
    ListedNames,
    NameInField,
    names_in,
    read_list,
    with_corrected_spelling,
)
from generator.games.kit.returned_sheet.names import identity_in, index_of, likely_names, name_of, stem_of
from generator.games.kit.returned_sheet.numbers import changed_total
from generator.games.kit.returned_sheet.scores import read_scores, set_score
from generator.games.kit.returned_sheet.sheet import Data, ReturnedSheet
from generator.games.kit.returned_sheet.spelling import corrected
from generator.games.kit.returned_sheet.wording import ListTables, change_item, read_descriptions, text_change, text_of
from generator.games.simple2d6.build import UNARMED
from generator.games.simple2d6.character import layers_of
from generator.games.simple2d6.references import skill_or_none, trait_named
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.stats import STATS

# The counts in "2 daggers", "Dagger ×2" and "Dagger (2)".
_COUNT = re.compile(r"^([1-9]\d?)\s*[×xX*]?\s+|\s+(?:[×xX*]\s*([1-9]\d?)|\([×xX]?([1-9]\d?)\))$")
_READS_OR_SPEAKS = re.compile(r"(reads|speaks)\s+", re.IGNORECASE)
_BONUS = re.compile(r"[+−-]\d")
# Earlier releases printed the ‡.
_FIXED = re.compile(r"‡|\(fixed\)")
_REACH_KEYS = ("range", "duration")


def read_skills(rules: Rules, sheet: ReturnedSheet) -> None:
    read_scores(
        sheet, "skills", "level", rules.skills.known, lambda name: fold(str(skill_or_none(name, rules) or name))
    )


def read_weapons(rules: Rules, sheet: ReturnedSheet) -> None:
    read_list(sheet, "weapons", names_in(sheet, sheet.column("weapons", "name"), _weapons_in), rules.weapons)


def read_spells(rules: Rules, sheet: ReturnedSheet) -> None:
    read_list(sheet, "spells", names_in(sheet, sheet.column("spells", "name")), rules.spells)
    _read_spell_details(sheet, rules)


def read_stats(sheet: ReturnedSheet) -> None:
    for stat in STATS:
        field = f"stat_{stat}"
        change = changed_total(sheet, field)
        if change is None:
            continue
        if change.now is None:
            sheet.reject(field, "", "a statistic cannot be empty.")
        else:
            set_score(sheet, field, ("stats", stat), f"stat.{stat}", change.was, change.now)


def read_concept(key: str, sheet: ReturnedSheet) -> None:
    concept = sheet.get(["concept"])
    if isinstance(concept, str):
        sheet.put(["concept"], {"who": concept})
    sheet.read_line(key, ("concept", key), prefix=sheet.role if key == "who" else "")


def read_race(rules: Rules, sheet: ReturnedSheet) -> None:
    if not sheet["race"].is_changed:
        return
    name = one_line(sheet["race"].now)
    if name:
        name = corrected(sheet, "race", name, rules.races.known)
    if name != rules.creation.race or not sheet.is_implied(["race"]):
        sheet.attempt("race", ["race"], name or None, name, rules.races.known)


def read_languages(sheet: ReturnedSheet) -> None:
    """Reads a field like `Common: native, reads basic; Elvish`."""
    field = sheet["languages"]
    if not field.is_changed:
        return
    languages: dict[str, dict[str, str]] = {}
    language = ""
    for part in split_list(field.now, r"[,;\n&]|\sand\s"):
        if language and _READS_OR_SPEAKS.match(part):
            fluencies = [part]
        else:
            name, label = split_label(part)
            language = str(name)
            languages[language] = {}
            fluencies = split_list(label)
        for fluency in fluencies:
            ability = "reads" if fluency.lower().startswith("reads") else "speaks"
            languages[language][ability] = _READS_OR_SPEAKS.sub("", fluency)
    sheet.attempt("languages", ["languages"], languages or None)


def _weapons_in(text: str) -> list[str]:
    """Returns a row's weapon as many times as its count says. The Unarmed row is no weapon."""
    text = text.strip()
    name = _COUNT.sub("", text, count=1)
    if fold(name) == fold(UNARMED):
        return []
    found = _COUNT.search(text)
    count = int(found[1] or found[2] or found[3]) if found else 1
    return [name] * count


def read_armour(rules: Rules, sheet: ReturnedSheet) -> None:
    """Reads the armour table, which also has the shield and any weapon or trait that protects."""
    known = rules.armour.known | rules.shields.known
    names = names_in(sheet, sheet.column("armour", "name"), lambda text: [text] if "," in text else layers_of(text))
    names = with_corrected_spelling(sheet, names, rules.shields.known | rules.armour.known)
    shields = names.where(lambda listed: _list_holding(sheet, rules, listed) == "shield")
    armour = names.where(lambda listed: _list_holding(sheet, rules, listed) == "armour")
    read_list(sheet, "shield", shields, rules.shields, known=known)
    read_list(sheet, "armour", armour, rules.armour, known=known)


def _list_holding(sheet: ReturnedSheet, rules: Rules, listed: NameInField) -> str:
    """Returns the key of the character's list to which a name in the armour table belongs."""
    for key, table in (("shield", rules.shields), ("armour", rules.armour), ("weapons", rules.weapons)):
        is_in_rules = table.key_for(stem_of(listed.name)) or table.key_for(listed.name)
        if is_in_rules or index_of(listed.name, sheet.items(key), fold) is not None:
            return key
    if rules.traits.key_for(listed.name):
        return "traits"
    # A new name for the character's own shield, in its row, is still a shield's.
    shields = sheet.items("shield")
    index = index_of(sheet[listed.field].was, shields, fold)
    if index is not None and isinstance(shields[index], dict):
        return "shield"
    return "armour"


def _read_spell_details(sheet: ReturnedSheet, rules: Rules) -> None:
    """Reads the wording, range and duration of the printed spells. Those beside a new spell only repeat the rules."""
    identify = identity_in(rules.spells)
    for row in sheet.rows("spells", "name"):
        name_field = sheet[f"{row}_name"]
        name = sheet.renamed.get(name_field.was, name_field.was)
        if not name or identify(name_field.now) not in (identify(name), identify(name_field.was)):
            continue
        spells = sheet.items("spells")
        index = index_of(name, spells, identify)
        if index is None:
            continue
        spell = spells[index]
        changes = text_change(sheet, "spells", name_of(spell), sheet[f"{row}_effect"], text_of(spell, rules.spells))
        if isinstance(spell, dict):
            changes |= _reach_changes(sheet, f"{row}_reach", spell, rules)
        if changes:
            change_item(sheet, f"{row}_name", "spells", index, changes, name)


def _reach_changes(sheet: ReturnedSheet, field_name: str, spell: Data, rules: Rules) -> Data:
    """Reads the cell that has a spell's range and duration, a line each. Either may be marked as fixed."""
    field = sheet[field_name]
    if not field.is_changed:
        return {}
    was = [_FIXED.sub("", line).strip() for line in lines_of(field.was)]
    now = [_FIXED.sub("", line).strip() for line in lines_of(field.now)]
    entry = rules.spells.find(spell.get("base") or spell["name"])
    if len(now) == len(_REACH_KEYS):
        keys = list(_REACH_KEYS)
    else:
        keys = [key for key in _REACH_KEYS if spell.get(key) or getattr(entry, key, "")]
    if len(now) != len(keys):
        sheet.for_notes.append(f"{name_of(spell)}: {'; '.join(now) or 'no range or duration'}")
        sheet.warn(field_name, "this needs two lines, the range and then the duration.", "It is kept in the notes.")
        return {}
    return {key: line for key, line in zip(keys, now, strict=True) if line != spell.get(key) and line not in was}


def read_traits(rules: Rules, sheet: ReturnedSheet) -> None:
    """Reads the Traits box, in which each trait or adjustment is a line that starts with its name."""
    items: ListTables = {"weapons": rules.weapons, "armour": rules.armour, "shield": rules.shields, "gear": None}
    read_descriptions(sheet, "traits", items, effects={"traits": rules.traits, "adjustments": None})
    names = names_in(sheet, ["traits"], lambda text: _trait_names(text, rules))
    # An adjustment can be dropped here, but not added.
    printed = {fold(listed.name) for listed in names.was}
    read_list(sheet, "adjustments", names.where(lambda listed: fold(listed.name) in printed), identify=fold)

    printed_lines = [one_line(line) for line in lines_of(sheet["traits"].was)]
    for line in lines_of(sheet["traits"].now):
        if one_line(line) not in printed_lines:
            _read_new_trait_line(sheet, rules, line, names)
    names = with_corrected_spelling(sheet, names, rules.traits.known)
    read_list(sheet, "traits", names, identify=lambda name: _trait_identity(name, rules), known=rules.traits.known)


def _read_new_trait_line(sheet: ReturnedSheet, rules: Rules, line: str, names: ListedNames) -> None:
    """Keeps a typed line's remarks in the notes, and takes its name out of `names` if that is no trait."""
    field = sheet["traits"]
    in_line = _trait_names(line, rules)
    printed = {_trait_identity(listed.name, rules) for listed in names.was}
    if all(_trait_identity(name, rules) in printed for name in in_line):
        extends_printed_line = any(line.startswith(printed_line) for printed_line in lines_of(field.was))
        if in_line and extends_printed_line:
            sheet.for_notes.append(line.strip())
        else:
            sheet.ignore(Field("", line, field.title))
        return

    name = in_line[0]
    is_trait = rules.traits.key_for(split_label(name)[0])
    # The box also has a line for the race, and for what a weapon's traits do.
    is_other_entry = rules.races.key_for(name) or rules.weapon_traits.key_for(name)
    if not is_trait and is_other_entry and sheet.is_as_printed:
        names.now.remove(NameInField(one_line(name), "traits"))
    elif not is_trait and ":" in line:
        names.now.remove(NameInField(one_line(name), "traits"))
        suggestion = likely_names(name, sheet.without_secrets(rules.traits.known))
        sheet.reject("traits", line.strip(), f'no trait "{name}". {suggestion}')
    elif ":" in line and not sheet.is_as_printed:
        words_are_parameter = name != line.partition(":")[0]
        if not words_are_parameter:
            sheet.for_notes.append(line.strip())


def _trait_names(text: str, rules: Rules) -> list[str]:
    """Finds the names in lines like `Grace: +1 Ag.`, `Resistance: fire` and `Grace, Good Hearing`."""
    names: list[str] = []
    for line in lines_of(text):
        head, colon, rest = line.partition(":")
        if colon:
            trait = rules.traits.find(head)
            needs_parameter = trait and trait.wants and "(" not in head
            names.append(f"{head} ({rest.strip()})" if needs_parameter else head)
        elif not _BONUS.search(line):
            names += split_list(line)
    return names


def _trait_identity(name: str, rules: Rules) -> str:
    try:
        trait, parameter = trait_named(name, rules)
    except Fault:
        return fold(name)
    return fold(trait.name + parameter)
