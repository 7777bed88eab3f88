"""What differs on Windows and macOS, with those systems' own calls replaced."""

import os
import re
import sys
from contextlib import nullcontext
from ctypes.macholib.dyld import dyld_find
from types import SimpleNamespace

import pytest

from generator.cli import opening
from generator.press.weasy import pango
from tests.manual import DOCS, ROOT

FALLBACK = "DYLD_FALLBACK_LIBRARY_PATH"


def pretend(monkeypatch, module, platform, prefix=sys.prefix):
    monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform, prefix=str(prefix)))


def test_open_uses_startfile_on_windows(desk, monkeypatch):
    opened = []
    pretend(monkeypatch, opening, "win32")
    monkeypatch.setattr(os, "startfile", opened.append, raising=False)
    desk.run("sheet", "zed.yaml", "-o", "zed.html", "--open")
    assert opened == [str(desk.folder / "zed.html")]


def test_a_file_that_nothing_opens_is_still_written(desk, monkeypatch):
    def refuse(path):
        raise OSError("No application is associated with the specified file")

    pretend(monkeypatch, opening, "win32")
    monkeypatch.setattr(os, "startfile", refuse, raising=False)
    assert "Open it yourself." in desk.run("roll", "--seed", 1, "-o", "new.yaml", "--open").stderr
    assert "stats:" in desk.read("new.yaml")


@pytest.mark.parametrize("given", [None, "/their/lib"])
@pytest.mark.posix
def test_on_a_mac_homebrews_libraries_are_found_without_a_variable(desk, monkeypatch, given):
    library, found, searched = desk.folder / desk.write("brew/lib/libpango-test.dylib", ""), [], []

    def importing(name):
        found.append(dyld_find(library.name))
        searched.extend(os.environ[FALLBACK].split(":"))

    pretend(monkeypatch, pango, "darwin")
    monkeypatch.setattr(pango, "import_module", importing)
    monkeypatch.setenv("HOMEBREW_PREFIX", str(desk.folder / "brew"))
    monkeypatch.delenv(FALLBACK, raising=False)
    if given:
        monkeypatch.setenv(FALLBACK, given)
    assert pango.load()
    assert found == [str(library)]
    assert searched[0] == (given or f"{sys.prefix}/lib")
    assert {"/opt/homebrew/lib", "/usr/local/lib"} <= set(searched)
    assert os.environ.get(FALLBACK) == given


def test_on_windows_condas_libraries_are_searched(tmp_path, monkeypatch):
    added = []
    (tmp_path / "Library" / "bin").mkdir(parents=True)
    pretend(monkeypatch, pango, "win32", tmp_path)
    monkeypatch.setattr(os, "add_dll_directory", lambda folder: nullcontext(added.append(folder)), raising=False)
    monkeypatch.setattr(pango, "import_module", lambda name: None)
    assert pango.load()
    assert added == [str(tmp_path / "Library" / "bin")]


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_the_advice_without_pango_names_the_environment_file(monkeypatch, platform):
    pretend(monkeypatch, pango, platform)
    assert "conda env create -f environment.yml" in pango.advice()


def test_the_workflow_installs_as_the_manual_says():
    workflow = (ROOT / ".github/workflows/systems.yml").read_text("utf-8").replace("install -y", "install")
    first_install = (DOCS / "guides/install.md").read_text("utf-8").partition("## Without Pango")[0]
    blocks = re.findall(r"```\w+\n(.*?)```", first_install, re.DOTALL)
    commands = [line for block in blocks for line in block.splitlines()]
    assert len(commands) == 6
    assert [command for command in commands if command not in workflow] == []
