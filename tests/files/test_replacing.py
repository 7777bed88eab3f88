"""A set of files changes all together or not at all, even while other programs hold some of them."""

import pytest

from generator.core.problems import Problems
from generator.files.replacing import write_all
from tests.held_files import hold

BEFORE = {"a.pdf": b"old a", "c.pdf": b"old c", "d.pdf": b"old d"}
CHANGES = {"a.pdf": b"new a", "b.pdf": b"new b", "c.pdf": None, "d.pdf": b"new d"}


@pytest.fixture
def folder(tmp_path):
    for name, data in BEFORE.items():
        (tmp_path / name).write_bytes(data)
    return tmp_path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def change(folder, problems):
    return write_all({folder / name: data for name, data in CHANGES.items()}, problems)


@pytest.mark.parametrize("name", CHANGES)
def test_a_file_that_is_held_for_a_moment_is_waited_for(folder, monkeypatch, name):
    tries = iter([True, True, True])
    hold(monkeypatch, lambda path: path.name == name and next(tries, False))
    assert change(folder, Problems())
    assert contents(folder) == {"a.pdf": b"new a", "b.pdf": b"new b", "d.pdf": b"new d"}


@pytest.mark.parametrize("name", CHANGES)
def test_a_file_that_stays_held_leaves_every_file_as_it_was(folder, monkeypatch, name):
    hold(monkeypatch, lambda path: path.name == name)
    problems = Problems()
    assert not change(folder, problems)
    assert contents(folder) == BEFORE
    verb = "delete" if name == "c.pdf" else "write"
    assert f"{name}: error: cannot {verb} this file: Access is denied. Close it" in str(*problems)


@pytest.mark.parametrize("name", CHANGES)
def test_so_does_an_interrupt(folder, monkeypatch, name):
    hold(monkeypatch, lambda path: path.name == name, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        change(folder, Problems())
    assert contents(folder) == BEFORE


def test_old_contents_that_cannot_be_put_back_are_kept_and_named(folder, monkeypatch):
    hold(monkeypatch, lambda path: path.name in ("a.pdf", "d.pdf") and contents(folder)["a.pdf"] == b"new a")
    problems = Problems()
    assert not change(folder, problems)
    (kept,) = folder.glob(".*")
    assert kept.read_bytes() == b"old a"
    assert kept.name in str(problems.errors[1])


def test_a_path_that_cannot_be_written_leaves_every_old_file_whole(folder):
    problems = Problems()
    assert not write_all({folder / "a.pdf": b"new", folder / "a.pdf" / "new.pdf": b"new"}, problems)
    assert contents(folder) == BEFORE
    assert "error" in str(*problems)
