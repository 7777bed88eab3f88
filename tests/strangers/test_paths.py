"""What a file may refer to, and what a failed write leaves."""

import os
import socket
from pathlib import Path

import pytest

from tests.strangers.helpers import PLAIN, character, on_its_own, refusal

pytestmark = pytest.mark.posix
NAMING = {
    "portrait": lambda path: ("sheet", "x.yaml", character(portrait=path)),
    "rules": lambda path: ("sheet", "x.yaml", character(rules=path)),
    "party": lambda path: ("pack", "x.yaml", f"party: ['{path}']"),
    "chapters": lambda path: ("pack", "x.yaml", f"print: {{rulebook: {{chapters: '{path}'}}}}"),
    "picture": lambda path: ("rulebook", "x.md", f"![]({path})"),
}


@pytest.fixture
def listener():
    """An address of our own, at which no one may call."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"127.0.0.1:{server.getsockname()[1]}"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.slow
@pytest.mark.parametrize("how", NAMING)
def test_only_ordinary_files_in_allowed_folders_are_read(desk, listener, how):
    (private := desk.folder.parent / "private").write_text("SECRET")
    Path("link").symlink_to(private)
    Path("loop").symlink_to("loop")
    os.mkfifo("pipe")
    cases = dict.fromkeys(["../private", str(private), "link", "a/../../private"], f"add --allow {private.parent}")
    cases |= dict.fromkeys([f"http://{listener}/a", f"//{listener}/a", f"file://{private}"], "nothing is fetched")
    for path, why in (cases | {"pipe": "a pipe or a device", "loop": "cannot read"}).items():
        command, name, text = NAMING[how](path)
        said = refusal(desk, command, desk.write(name, text))
        assert why in said and "SECRET" not in said


@pytest.mark.parametrize(("command", "name", "text"), [("rulebook", "a.md", "SECRET"), ("sheet", "a.yaml", PLAIN)])
def test_a_folders_links_are_held_to_the_same_rule(desk, command, name, text):
    (private := desk.folder.parent / name).write_text(text)
    Path("theirs").mkdir()
    Path("theirs", name).symlink_to(private)
    os.mkfifo(f"theirs/pipe-{name}")
    assert f"theirs/{name}: error: this links to a file outside" in refusal(desk, command, "theirs", "-o", "x.html")
    desk.run(command, "theirs", "--allow", private.parent, "-o", "x.html")


def test_settings_that_are_a_pipe_are_not_waited_for(desk):
    os.mkfifo("dicepress.yaml")
    assert desk.report("zed.yaml")["name"] == "Zed"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda path: path.touch(0o444), "It is read-only"),
        (Path.mkdir, "It is a folder"),
        (lambda path: os.mkfifo(path), "It is a pipe or a device"),
        (lambda path: path.symlink_to("mira.yaml"), "It is a link to"),
    ],
)
def test_an_output_that_cannot_be_replaced_leaves_every_file_as_it_was(desk, make, why):
    make(Path("b.html"))
    outputs = ["-o", desk.write("a.html", "old"), "-o", "b.html", "--force"]
    (line, _) = refusal(desk, "sheet", "zed.yaml", *outputs).splitlines()
    assert line.startswith(f"b.html: error: cannot write this file: {why}")


@pytest.mark.slow
def test_a_disk_that_fills_leaves_the_old_file_whole(desk):
    before = desk.write("x.html", "old") and desk.files()
    run = on_its_own("sheet", "zed.yaml", "-o", "x.html", "--force", limit="RLIMIT_FSIZE", most=500_000)
    (line, _) = run.stderr.splitlines()
    assert run.returncode == 1 and "Make room on the disk" in line and desk.files() == before


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [["show", "zed.yaml"], ["--help"]])
def test_standard_output_may_fail(desk, arguments):
    with Path("out").open("w") as full:
        run = on_its_own(*arguments, limit="RLIMIT_FSIZE", most=0, stdout=full)
    assert (run.returncode, run.stderr) == (1, "error: cannot finish: File too large.\n")
    reader, writer = os.pipe()
    os.close(reader)
    run = on_its_own(*arguments, stdout=writer)
    os.close(writer)
    assert (run.returncode, run.stderr) == (1, "")
