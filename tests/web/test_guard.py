"""No one gets in uninvited, and no request reaches outside the folder."""

import re
import socket
import sys
from pathlib import Path
from urllib.parse import quote

import pytest

from generator.web.players.app import MOST_BYTES
from generator.web.print_queue.runner import MOST_WAITING

pytestmark = pytest.mark.slow


def test_only_the_printed_address_is_answered(zed, web):
    app = web()
    token = app.url.split("/")[3]
    assert len(token) >= 24 and "Zed" in app.page("")
    for path in ("/", "/static/app.css", "/api/stamp", f"/{token[:-1]}/", f"/{token}x/", "//", "/%C3%A9/"):
        status, body = app.get(path)
        assert status == 403 and b"Zed" not in body, path
    for host in ("", "example.org", f"example.org:{app.port}", f"127.0.0.1.example.org:{app.port}", "127.0.0.1:1"):
        assert app.get("", Host=host)[0] == 403, host
    for origin in ("null", "http://example.org", "http://127.0.0.1:1"):
        assert app.request(f"character/delete{app.character('Zed')}", "POST", Origin=origin).status == 403, origin
    assert Path("zed.yaml").exists()
    app.close()
    assert web().url.split("/")[3] != token


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_it_listens_on_loopback_alone(web):
    listening = re.findall(rf"(\w+):{web().port:04X} 0+:0000 0A", Path("/proc/net/tcp").read_text())
    assert [socket.inet_ntoa(int(it, 16).to_bytes(4, sys.byteorder)) for it in listening] == ["127.0.0.1"]


def test_paths_stay_in_the_folder(folder, web):
    outside = folder.folder.parent / "outside.md"
    outside.write_text("PRIVATE")
    Path("link.md").symlink_to(outside)
    Path("away").symlink_to(outside.parent)
    folder.write(".hidden.md", "PRIVATE")
    app = web()
    names = [
        "../outside.md",
        str(outside),
        "link.md",
        "away/outside.md",
        ".hidden.md",
        "..\\outside.md",
        "C:x.md",
        "a\0.md",
    ]
    for name in map(quote, names):
        assert "PRIVATE" not in app.page(f"text?file={name}", 400)
        app.ask(f"api/text/save?file={name}", {"base": "PRIVATE", "data": "changed"}, 400)
        app.submit(f"text/delete?file={name}", 400)
    for name in names:
        app.ask("api/print?document=book", {"data": {"files": [name]}}, 400)
    app.upload("api/upload", "../../escaped.md", b"# Hello")
    assert outside.read_text() == "PRIVATE" and Path("escaped.md").exists()
    assert "is not a kind of file" in app.upload("api/upload", "run.sh", b"echo", 400)["error"]


def test_users_text_stays_text_under_a_strict_policy(folder, web):
    markup = "</script><script>alert(1)</script>"
    folder.write("x.yaml", f'name: "{markup}"\nstats: 7, 7, 7, 7, 7, 7, 7\n')
    app = web("--share")
    for path in ("", f"character?file=x.yaml&name={quote(markup)}", "text?file=x.yaml", "players", "print"):
        answer = app.request(path)
        assert answer.status == 200 and b"<script>alert" not in answer.data, path
        policy = answer.getheader("Content-Security-Policy")
        assert "default-src 'none'" in policy and "unsafe" not in policy


def test_requests_and_the_queue_have_limits(zed, web):
    app = web("--share")
    player = app.player("Zed")
    assert "limit is 0.2 MB" in player.ask("api/check", {"data": {"notes": "x" * MOST_BYTES}}, 413)["error"]
    assert app.request("api/upload", "POST", **{"Content-Length": str(51_000_000)}).status == 413
    for body in ("{", "[]", '{"data": 3}', "[" * 5000):
        assert player.request("api/check", "POST", body).status == 400
    asked = [app.request("api/print?document=rulebook", "POST", "{}") for _ in range(MOST_WAITING + 2)]
    assert asked[0].status == 200 and b"Try again in a moment" in asked[-1].data
