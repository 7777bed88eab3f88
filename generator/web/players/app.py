"""The players' pages. They are an app of their own, so that no request by a player's link can reach the GM's."""

from functools import partial
from typing import Any

from flask import Flask, Response, abort, render_template, request
from flask.typing import ResponseReturnValue

from generator.core.problems import Fault
from generator.games.game import AnyGame
from generator.web.context import AppContext, add_game_colours
from generator.web.folder import characters
from generator.web.folder.starting import rolled_data, starting_data
from generator.web.making import character_tasks
from generator.web.making.made_files import MadeFile
from generator.web.players.editing import (
    ForThePlayer,
    PlayersCharacter,
    form_for_player,
    open_for_player,
    save_for_player,
)
from generator.web.players.links import Link
from generator.web.serving.apps import new_app, posted, sent
from generator.web.serving.server import TOKEN

MOST_BYTES = 200_000
_NEW = "New character"


def _explain(fault: Fault) -> str:
    return (
        str(fault) if isinstance(fault, ForThePlayer) else "This cannot be done just now. Ask your GM to have a look."
    )


def players_app(context: AppContext) -> Flask:
    app, folder = new_app(context.made, MOST_BYTES, _explain), context.folder

    def link() -> Link:
        return context.links.find(request.environ[TOKEN]) or abort(403)

    def view() -> PlayersCharacter:
        who = link().who
        with folder.lock:
            return open_for_player(folder, who)[1] if who else PlayersCharacter.new(folder)

    def game() -> AnyGame:
        return view().rules.game

    def state(character: PlayersCharacter) -> dict[str, Any]:
        signature = link().signature(character.tidied(character.data))
        return {"data": character.data, "signature": signature, "version": signature}

    def file_made_by(task: Any) -> MadeFile:
        """Runs one of the tasks that take a character's data and path."""
        who = link().who
        with folder.lock:
            if who:
                opened, _ = open_for_player(folder, who)
                path, data = opened.target.path, opened.whole()
            else:
                rule_set = view().gms_rules
                path, data = characters.new_file(rule_set, starting_data(rule_set) | {"name": _NEW})
        outcome = context.make_now(partial(task, data, path), f"{link().token} {request.path}")
        if not outcome or not outcome.files:
            raise ForThePlayer("that could not be made just now.", "Try again, or ask your GM.")
        return MadeFile(*next(iter(outcome.files.items())))

    add_game_colours(app, game)

    @app.get("/")
    def page() -> str:
        character, is_new = view(), link().who is None
        start = {"data": starting_data(character.rules)} if is_new else state(character)
        editor = start | {"form": form_for_player(character), "isNew": is_new, "draftKey": link().signature("draft")}
        title = _NEW if is_new else character.data["name"]
        return render_template("player.html", title=title, game=character.rules.game.title, editor=editor)

    @app.get("/api/state")
    def current() -> ResponseReturnValue:
        return state(view()) if link().who else {}

    @app.post("/api/check")
    def check() -> ResponseReturnValue:
        with folder.lock:
            return view().checked(posted("data", dict))

    @app.post("/api/roll")
    def roll() -> ResponseReturnValue:
        character = view()
        return {"data": character.in_form(rolled_data(character.gms_rules.seen_by(gm=False)))}

    @app.post("/api/save")
    def save() -> ResponseReturnValue:
        data, own = posted("data", dict), link()
        with folder.lock:
            if own.who is None:
                return create(own, data)
            base, before = posted("base", dict), view()
            who, conflicts = save_for_player(folder, own, base, posted("signature", str), data)
            context.links.rename(own.who, who)
            character = view()
            sent_data = character.tidied(data)
            is_merged = sent_data != character.tidied(character.data)
            # Where no one else had changed anything, the change was to something that the GM has hidden parts of.
            started_from, found = before.tidied(base), before.tidied(before.data)
            refused = [key for key in conflicts if started_from.get(key) == found.get(key)]
            return state(character) | {
                "conflicts": conflicts,
                "refused": refused,
                "isMerged": is_merged,
                "sent": own.signature(sent_data),
            }

    def create(own: Link, data: dict[str, Any]) -> ResponseReturnValue:
        character = view()
        if any(problem["severity"] == "error" for problem in character.checked(data)["problems"]):
            raise ForThePlayer("that cannot be saved as it stands.")
        try:
            context.links.count_new_character(own)
        except Fault as fault:
            raise ForThePlayer(fault.message, fault.suggestion) from None
        who = characters.create(folder, character.gms_rules, character.tidied(data), by="A player")
        # Any link to this name is from a character that has gone, and its player is someone else.
        context.links.withdraw(who)
        return {"goTo": f"/{context.links.give(who).token}/"}

    @app.get("/sheet")
    def sheet() -> Response:
        return sent(file_made_by(character_tasks.players_sheet)) if link().who else abort(404)

    @app.post("/api/sheet")
    def sheet_pages() -> ResponseReturnValue:
        file = file_made_by(character_tasks.players_sheet)
        return {"files": context.made.add({file.name: file.data}, link().token)}

    @app.get("/rulebook")
    def rulebook() -> Response:
        return sent(file_made_by(character_tasks.players_rulebook))

    return app
