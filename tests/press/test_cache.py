"""The cache costs only time, whatever state it is in, and never gives a page that is out of date."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from generator import load, render
from generator.core import cache
from generator.core.cache import Cache
from generator.core.fonts import FONTS
from generator.library.rules import bundled
from generator.press import templating
from generator.press.rendering import system
from tests.processes import run_installed

cached = Cache().cached


def test_a_result_is_kept_for_what_it_was_made_from(cache_folder):
    assert [cached(source, lambda n=n: n) for n, source in enumerate("aaba")] == [0, 0, 2, 0]


def test_another_version_of_a_library_has_results_of_its_own(cache_folder, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(cache, "_installation", cache._installation.__wrapped__)
    (tmp_path / "some-1.0.dist-info").mkdir()
    assert [cached("a", lambda it=it: it) for it in ("first", "second")] == ["first", "first"]
    (tmp_path / "some-1.0.dist-info").rename(tmp_path / "some-1.1.dist-info")
    assert cached("a", lambda: "third") == "third"


@pytest.mark.linux
def test_a_font_that_is_installed_is_noticed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (tmp_path / "fonts" / "noto").mkdir(parents=True)
    os.utime(tmp_path / "fonts" / "noto", (0, 0))
    before = system.system_state.__wrapped__()
    (tmp_path / "fonts" / "noto" / "new.ttf").touch()
    assert system.system_state.__wrapped__() != before


@pytest.mark.posix
def test_it_is_for_this_user_alone_even_in_a_folder_that_is_open(cache_folder):
    cache_folder.mkdir()
    cache_folder.chmod(0o777)
    cached("a", lambda: "a secret")
    assert [path.stat().st_mode & 0o077 for path in cache_folder.rglob("*")] == [0, 0]


@pytest.mark.posix
def test_results_that_others_can_change_are_not_trusted(cache_folder):
    cached("a", lambda: "first")
    (cache_folder / "results").chmod(0o777)
    assert cached("a", lambda: "second") == "second"


def test_without_a_name_it_is_in_the_users_cache_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("DICEPRESS_CACHE")
    monkeypatch.setattr(cache, "user_cache_path", lambda name, **_: tmp_path / name)
    cached("a", lambda: "first")
    assert len(list((tmp_path / "dicepress" / "results").iterdir())) == 1


def test_what_was_used_longest_ago_makes_room_and_other_files_stay(cache_folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 3500)
    for age, name in enumerate("abc"):
        cached(name, lambda: bytes(1000))
        os.utime(cache_folder / "results" / cache.key_of(name), (age, age))
    (theirs := cache_folder / "results" / "notes.txt").write_bytes(bytes(9000))
    cached("a", lambda: None)
    cached("d", lambda: bytes(1000))
    assert [name for name in "abcd" if Cache().load(cache.key_of(name))] == ["a", "c", "d"]
    assert theirs.exists()


def test_a_very_large_result_is_not_kept(cache_folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES_EACH", 100)
    assert [len(cached("a", lambda it=it: bytes(it))) for it in (200, 300)] == [200, 300]


@pytest.mark.slow
def test_no_cache_neither_reads_nor_writes(desk, cache_folder):
    run_installed("npcs", "--count", 45, "--layout", "sheets", "--no-cache")
    assert not cache_folder.exists()


@pytest.mark.slow
def test_a_new_character_needs_no_layout_and_so_no_weasyprint(desk, cache_folder):
    render(load("zed.yaml"))
    desk.run("roll", "--archetype", "hedge-wizard", "--seed", 1, "-o", "new.yaml")
    script = "import sys, generator as g; g.render(g.load('new.yaml')); sys.exit('weasyprint' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.slow
def test_runs_at_the_same_time_give_the_same_file(desk, cache_folder):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda name: run_installed("sheet", "zed.yaml", "-o", name), ("a.pdf", "b.pdf", "c.pdf")))
    desk.run("sheet", "zed.yaml", "-o", "d.pdf")
    assert len({Path(f"{name}.pdf").read_bytes() for name in "abcd"}) == 1


@pytest.mark.slow
def test_a_warning_is_given_again_when_its_pages_come_from_the_cache(desk, cache_folder):
    desk.write("own.css", "h2 { colour: red }")
    first, second = (desk.run("party", "zed.yaml", "--css", "own.css").stderr for _ in range(2))
    assert "own.css:1: warning" in first
    assert second == first


def picture(name, colour):
    Image.new("RGB", (40, 40), colour).save(name)


def font(desk, file):
    desk.write("own.ttf", FONTS[file].data)


NIGHT = """title: Night
date: Week 1
paper: a5
theme: classic
seed: 1
rules: [own.yaml]
css: [own.css]
templates: own
party: [ann.yaml]
encounters: [{name: Cellar, npcs: ["1:bandit"], odds: false}]
print: [encounters, {book: {chapters: [tale.md]}}]
"""
EDITS = {
    "character": lambda desk: desk.change("ann.yaml", "Ann", "Bea"),
    "house rules": lambda desk: desk.change("own.yaml", "Torch", "Flare"),
    "chapter": lambda desk: desk.change("tale.md", "Once", "Twice"),
    "picture": lambda desk: picture("map.png", "blue"),
    "styles": lambda desk: desk.change("own.css", "#00f", "#0a0"),
    "picture in the styles": lambda desk: picture("paper.png", "pink"),
    "font": lambda desk: font(desk, "Spectral-Italic.ttf"),
    "template": lambda desk: desk.change("own/page.html.j2", "Ours", "Yours"),
    "paper": lambda desk: desk.change("night.yaml", "a5", "a4"),
    "theme": lambda desk: desk.change("night.yaml", "classic", "ink"),
    "seed": lambda desk: desk.change("night.yaml", "seed: 1", "seed: 2"),
    "title": lambda desk: desk.change("night.yaml", "Night", "Day"),
    "date": lambda desk: desk.change("night.yaml", "Week 1", "Week 2"),
}


@pytest.mark.slow
def test_no_change_to_an_input_leaves_a_stale_page(desk, cache_folder):
    """The edits pile up in a seeded order, so that each meets a cache which the others have filled."""

    def printed(*flags):
        desk.run("pack", "night.yaml", "-o", "out", "--force", *flags)
        return [Path("out", name).read_bytes() for name in ("gm.pdf", "book.pdf")]

    desk.write("night.yaml", NIGHT)
    desk.write("ann.yaml", "name: Ann\nstats: [7, 7, 7, 7, 7, 7, 7]\n")
    desk.write("own.yaml", "tables:\n  Loot: {roll: d2, rows: {1: Torch, 2: Rope}}\n")
    desk.write("tale.md", '# Tale\n\nOnce. ![A map](map.png)\n\n{{ table("Loot") }}\n')
    face = "@font-face { font-family: Own; src: url(own.ttf) }"
    desk.write("own.css", f"{face} .book p {{ font-family: Own; color: #00f; background: url(paper.png) }}")
    words = "<p style='position: absolute; top: 0'>Ours"
    desk.write("own/page.html.j2", "<html lang=en><body>{% for part in parts %}{{ part.body }}{% endfor %}" + words)
    font(desk, "Spectral-Regular.ttf")
    picture("map.png", "red")
    picture("paper.png", "yellow")
    before = printed()
    for kind in Random(1).sample(list(EDITS), len(EDITS)):
        EDITS[kind](desk)
        after = printed()
        assert after != before, kind
        assert after == printed("--no-cache"), kind
        before = after


def cached_files(folder):
    found = [path for path in folder.rglob("*") if path.is_file()]
    assert len(found) > 2, "the rules and the templates should both be cached"
    return found


def truncate(folder):
    for number, file in enumerate(cached_files(folder)):
        os.truncate(file, [0, 20, 40, file.stat().st_size // 2][number % 4])


def change_a_word(folder):
    for file in cached_files(folder):
        file.write_bytes(file.read_bytes().replace(b"Sword", b"Swurd").replace(b"<div", b"<dvi"))


def put_folders_for_the_files(folder):
    for file in cached_files(folder):
        file.unlink()
        file.mkdir()


def put_a_file_for_the_folder(folder):
    shutil.rmtree(folder)
    folder.write_text("in the way")


def make_read_only(folder):
    truncate(folder)
    for path in folder.rglob("*"):
        path.chmod(0o500)


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage", [truncate, change_a_word, put_folders_for_the_files, put_a_file_for_the_folder, make_read_only]
)
def test_a_damaged_cache_changes_no_page(desk, cache_folder, damage):
    def sheet():
        bundled._RULES_READ.clear()
        templating._our_environment.cache_clear()
        said = desk.run("party", "zed.yaml", "-o", "x.pdf").stderr
        return said, Path("x.pdf").read_bytes()

    before = sheet()
    damage(cache_folder)
    assert sheet() == before
