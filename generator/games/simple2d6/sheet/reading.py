"""What a player's changes to the sheet mean for the character file."""

import re
from collections.abc import Iterator

from generator.core.field import Field, lines_of
from generator.core.names import fold, split_label, split_list
from generator.core.problems import Fault
from generator.games.filled import Filled
from generator.games.filled_lists import Named, column, place_of, relist, rescore, spelt_right
from generator.games.simple2d6.build import UNARMED
from generator.games.simple2d6.character import Concept, layers_of
from generator.games.simple2d6.references import skill_or_none, trait_named
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.stats import STATS

_COUNT = re.compile(r"^([1-9]\d?)\s*[×xX*]?\s+|\s+(?:[×xX*]\s*([1-9]\d?)|\([×xX]?([1-9]\d?)\))$")
_ABILITY = re.compile(r"(reads|speaks)\s+", re.IGNORECASE)
_BONUS = re.compile(r"[+−-]\d")


def read_sheet(sheet: Filled, rules: Rules) -> None:
    for stat in STATS:
        if (amounts := sheet.amounts(f"stat_{stat}")) and amounts[1] is not None:
            sheet.score(f"stat_{stat}", ("stats", stat), f"stat.{stat}", amounts[0], amounts[1])
        elif amounts:
            sheet.stray(f"stat_{stat}", "", "a statistic cannot be empty.")
    if isinstance(who := sheet.get(["concept"]), str):
        sheet.put(["concept"], {"who": who})
    for key in Concept.model_fields:
        sheet.line(key, ("concept", key), after=sheet.role * (key == "who"))
    sheet.line("race", ["race"])
    _traits(sheet, rules)
    rescore(sheet, "skills", "level", rules.skills.known, lambda it: fold(str(skill_or_none(it, rules) or it)))
    _languages(sheet)
    relist(sheet, "weapons", *column(sheet, _names(sheet, "weapons"), _weapons), rules.weapons)
    _armour(sheet, rules)
    relist(sheet, "spells", *column(sheet, _names(sheet, "spells")), rules.spells)
    relist(sheet, "gear", *column(sheet, _names(sheet, "gear", "item")))
    for track in ("damage", "drain"):
        sheet.count(track, [track], _names(sheet, track, "tick"))
    for key in ("wounds", "earned"):
        sheet.count(key, [key])


def _names(sheet: Filled, table: str, key: str = "name") -> list[str]:
    return [f"{row}_{key}" for row in sheet.rows(table, key)]


def _weapons(text: str) -> list[str]:
    """`Dagger ×2`, `Dagger (2)` and `2 daggers` are two."""
    count = _COUNT.search(text := text.strip())
    name = _COUNT.sub("", text, count=1)
    return [name] * (int(count[count.lastindex or 0]) if count else 1) * (fold(name) != fold(UNARMED))


def _armour(sheet: Filled, rules: Rules) -> None:
    """The table also has the shield, and any weapon or trait that protects."""

    def list_of(it: Named) -> str:
        for key, table in (("shield", rules.shields), ("armour", rules.armour), ("weapons", rules.weapons)):
            if (
                table.key_for(split_label(it.name)[0])
                or table.key_for(it.name)
                or place_of(it.name, sheet.get([key]) or [], fold) is not None
            ):
                return key
        return "traits" if rules.traits.key_for(it.name) else "armour"

    was, now = column(sheet, _names(sheet, "armour"), lambda text: layers_of(text) if "," not in text else [text])
    now = spelt_right(sheet, was, now, rules.shields.known | rules.armour.known)
    sorted_out = {it: list_of(it) for it in (*was, *now)}
    for key, table in (("shield", rules.shields), ("armour", rules.armour)):
        before, after = ([it for it in some if sorted_out[it] == key] for some in (was, now))
        relist(sheet, key, before, after, table)


def _traits(sheet: Filled, rules: Rules) -> None:
    """Each is a line that starts with its name. The rest of the line is worded from the rules."""

    def same(name: str) -> str:
        try:
            trait, parameter = trait_named(name, rules)
        except Fault:
            return fold(name)
        return fold(trait.name + parameter)

    def names(text: str) -> Iterator[str]:
        for line in lines_of(text):
            head, colon, rest = line.partition(":")
            if colon:
                wanting = (trait := rules.traits.find(head)) and trait.wants and "(" not in head
                yield f"{head} ({rest.strip()})" if wanting else head
            elif not _BONUS.search(line):
                yield from split_list(line)

    field = sheet["traits"]
    was, now = column(sheet, ["traits"], names)
    relist(sheet, "adjustments", was, [it for it in now if fold(it.name) in {fold(it.name) for it in was}], same=fold)
    for line in (line for line in lines_of(field.now) if line.split() not in map(str.split, lines_of(field.was))):
        own = list(names(line))
        if not own or {same(it) for it in own} <= {same(it.name) for it in was}:
            sheet.ignore(Field("", line, field.title))
        elif ":" in line and not rules.traits.key_for(split_label(own[0])[0]):
            now.remove(Named(" ".join(own[0].split()), "traits"))
            sheet.stray("traits", line.strip(), f'no trait "{own[0]}".')
        elif ":" in line and "(" not in own[0].removeprefix(line.partition(":")[0]):
            sheet.strays.append(line.strip())
    relist(sheet, "traits", was, spelt_right(sheet, was, now, rules.traits.known), same=same)


def _languages(sheet: Filled) -> None:
    """Like `Common: native, reads basic; Elvish`."""
    if not (field := sheet["languages"]).is_changed:
        return
    languages: dict[str, dict[str, str]] = {}
    name = ""
    for part in split_list(field.now, r"[,;\n&]|\sand\s"):
        if name and _ABILITY.match(part):
            levels = [part]
        else:
            name, how = split_label(part)
            languages[name := str(name)], levels = {}, split_list(how)
        for level in levels:
            languages[name]["reads" if level.lower().startswith("reads") else "speaks"] = _ABILITY.sub("", level)
    sheet.attempt("languages", ["languages"], languages or None)
