import os
import tempfile

import pytest

from generator.core.pantry import Busy, Pantry
from generator.library.kept import kept


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return tmp_path


def test_a_result_is_kept_until_its_source_changes(folder):
    assert [kept("x", source, lambda n=n: n) for n, source in enumerate("aaba")] == [0, 0, 2, 3]


def test_a_damaged_file_is_made_afresh(folder):
    kept("x", "a", lambda: "first")
    (file,) = folder.rglob("dicepress-x")
    os.truncate(file, file.stat().st_size - 5)
    assert [kept("x", "a", lambda it=it: it) for it in ("second", "third")] == ["second", "second"]


def test_a_worker_is_told_that_another_is_making_it_and_then_takes_theirs(folder):
    def make():
        with pytest.raises(Busy):
            Pantry(folder).take("x", lambda: "second", wait=False)
        return "first"

    assert [Pantry(folder).take("x", it, wait=True) for it in (make, lambda: "third")] == ["first", "first"]
