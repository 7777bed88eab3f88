"""The page of players' links and their QR codes."""

from typing import Any

from flask import Flask, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from generator.web.context import AppContext
from generator.web.folder.characters import Who, open_character
from generator.web.folder.nights import NPC_FOLDER
from generator.web.gm.character_pages import who_is_asked_for
from generator.web.gm.home import characters_in

# With more characters than this, most are NPCs, and links are made only as the GM asks for them.
_MOST_LINKS_AT_ONCE = 12


def add_routes(app: Flask, context: AppContext) -> None:
    folder, links = context.folder, context.links

    def row(who: Who | None, network: str) -> dict[str, Any]:
        import segno

        link = links.of(who)
        url = f"{network}{link.token}/" if link else ""
        return {"who": who, "url": url, "code": url and segno.make(url, error="m").svg_data_uri(border=3)}

    @app.get("/players")
    def players() -> str:
        if not context.shared_at:
            return render_template("players.html", rows=None)
        everyone: list[Who] = [one["who"] for one in characters_in(folder) if one["is_editable"]]
        party = [who for who in everyone if NPC_FOLDER not in who.file.split("/")]
        if len(party) <= _MOST_LINKS_AT_ONCE:
            for who in party:
                links.offer(who)
        links.offer(None)
        number = request.args.get("network", 0, type=int) % len(context.shared_at)
        rows = [row(who, context.shared_at[number]) for who in (*everyone, None)]
        rows.sort(key=lambda row: not row["url"])
        return render_template("players.html", rows=rows, networks=context.shared_at, network=number)

    @app.post("/players/give")
    def give_link() -> ResponseReturnValue:
        who = who_is_asked_for()
        if not context.shared_at:
            abort(404)
        with folder.lock:
            links.give(open_character(folder, who).who if who else None)
        return redirect(url_for("players"), 303)

    @app.post("/players/withdraw")
    def withdraw_link() -> ResponseReturnValue:
        links.withdraw(who_is_asked_for(), for_good=True)
        return redirect(url_for("players"), 303)
