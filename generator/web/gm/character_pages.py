"""The GM's form for one character, new or saved."""

from functools import partial
from typing import Any

from flask import Flask, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from generator.core.problems import Fault
from generator.library.characters.saving import references
from generator.library.rules.house_rules import RuleSet
from generator.web.context import AppContext
from generator.web.folder import characters, uploads
from generator.web.folder.characters import OpenCharacter, Who, tidied
from generator.web.folder.history import GM
from generator.web.folder.starting import rolled_data, starting_data
from generator.web.forms import character_form
from generator.web.making import character_tasks
from generator.web.making.queue import described
from generator.web.serving.apps import posted, version_of
from generator.web.serving.server import TOKEN


def who_is_asked_for() -> Who | None:
    """Returns the character that the address names, or None if it names none."""
    given = request.args
    return Who(given["file"], given.get("name", ""), given.get("nth", 0, type=int)) if "file" in given else None


def address_of(who: Who | None, endpoint: str = "character") -> str:
    return (
        url_for(endpoint, file=who.file, name=who.name, nth=who.namesakes_before or None) if who else url_for(endpoint)
    )


def add_routes(app: Flask, context: AppContext) -> None:
    folder = context.folder
    app.add_template_global(address_of)
    last_opened: dict[Who | None, OpenCharacter] = {}

    def opened() -> OpenCharacter | None:
        who = who_is_asked_for()
        if not who:
            return None
        with folder.lock:
            last_opened[who] = characters.open_character(folder, who, may_be_renamed=True)
            return last_opened[who]

    def as_last_opened() -> OpenCharacter | None:
        """Returns the character without waiting for the folder's lock. An open page refreshes it every second."""
        who = who_is_asked_for()
        return last_opened[who] if who in last_opened else opened()

    def rules_of(character: OpenCharacter | None) -> RuleSet:
        if character:
            return character.rule_set
        with folder.lock:
            rule_set = folder.loader.rule_set()
        if not rule_set.is_usable:
            raise Fault("the rules have a mistake.", "The page of characters shows it.")
        return rule_set

    def state(character: OpenCharacter) -> dict[str, Any]:
        address = address_of(character.who)
        return {
            "data": character.data,
            "version": version_of([character.whole(), folder.rules_version]),
            "address": address,
        }

    @app.get("/character")
    def character() -> ResponseReturnValue:
        with folder.lock:
            try:
                found = opened()
            except Fault as fault:
                return render_template("error.html", message=str(fault), file=request.args["file"]), 400
            rule_set = rules_of(found)
            editor = state(found) if found else {"data": starting_data(rule_set)}
            editor |= {"form": character_form(rule_set, gm=True), "isNew": not found}
        title = found.who.name if found else "New character"
        return render_template(
            "character.html", title=title, game=rule_set.game.title, editor=editor, who=found and found.who
        )

    @app.get("/api/character/state")
    def character_state() -> ResponseReturnValue:
        with folder.lock:
            found = opened()
            return state(found) if found else {}

    @app.post("/api/character/check")
    def check() -> ResponseReturnValue:
        return characters.checked(posted("data", dict), rules_of(as_last_opened()))

    @app.post("/api/character/roll")
    def roll_form() -> ResponseReturnValue:
        with folder.lock:
            return {"data": rolled_data(rules_of(None))}

    @app.post("/api/character/save")
    def save() -> ResponseReturnValue:
        with folder.lock:
            found, data = opened(), posted("data", dict)
            rule_set = rules_of(found)
            if not found:
                who = characters.create(folder, rule_set, data, GM)
                context.links.withdraw(who)
                return {"goTo": address_of(who)}
            # Whatever cannot be read would be missing once it is tidied, and so be taken for a deletion.
            characters.loaded_or_fault(folder, found.whole(data), found.target.path)
            edited = tidied(data, rule_set)
            merged, conflicts = characters.merged_by_key(tidied(posted("base", dict), rule_set), edited, found.data)
            who = characters.save(folder, found, found.whole(merged), GM)
            context.links.rename(found.who, who)
            saved = last_opened[who] = characters.open_character(folder, who)
            return state(saved) | {"conflicts": conflicts, "isMerged": merged != edited}

    @app.post("/api/character/sheet")
    def sheet() -> ResponseReturnValue:
        found, data = as_last_opened(), posted("data", dict)
        path, whole = (found.target.path, found.whole(data)) if found else characters.new_file(rules_of(None), data)
        outcome = context.make_now(partial(character_tasks.sheet, whole, path), request.full_path)
        return described(outcome, context.made, request.environ[TOKEN], context.say) if outcome else {}

    @app.post("/api/character/portrait")
    def portrait() -> ResponseReturnValue:
        file = request.files.get("file") or abort(400)
        with folder.lock:
            found = opened() or abort(404)
            path = uploads.add_file(folder, file.filename or "", file.read(), uploads.PORTRAITS)
            characters.save(folder, found, found.whole() | {"portrait": references([path], found.target.path)[0]}, GM)
            # The next sheet is drawn from the character as it was last opened, and must have the portrait.
            opened()
        return {"said": ["The portrait is on the sheet."]}

    @app.post("/roll")
    def roll() -> ResponseReturnValue:
        with folder.lock:
            rule_set = rules_of(None)
            who = characters.create(folder, rule_set, rolled_data(rule_set, request.form.get("archetype", "")), GM)
            context.links.withdraw(who)
        return redirect(address_of(who), 303)

    @app.post("/character/delete")
    def delete() -> ResponseReturnValue:
        with folder.lock:
            found = opened() or abort(404)
            characters.delete(folder, found)
            context.links.withdraw(found.who)
        return redirect(url_for("history"), 303)
