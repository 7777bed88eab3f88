"""A run never writes over what it read, nor over a character that another run has just saved."""

import os
from pathlib import Path

import pytest
from PIL import Image

from generator.cli import reporting
from generator.files.replacing import write_all
from generator.library.pdf_import.backups import filled_in_sheets
from tests.forms import fields_of, type_into

ODO = "name: Odo\nstats: 7, 7, 7, 7, 7, 7, 7\nportrait: odo.png\n"
REFUSED = "this run reads that file"


@pytest.fixture
def odo(desk):
    Image.new("RGB", (30, 40), "red").save("odo.png")
    desk.write("odo.yaml", ODO)
    return desk


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "sheet odo.yaml -o odo.png",
        "sheet odo.yaml -o fine.pdf -o sub/../odo.png",
        "cards odo.yaml -o odo.png",
        "npcs odo.yaml -o odo.yaml --force",
        "npcs . -o roster.csv --force",
        "roll --rules house-rules.yaml -o house-rules.yaml --force",
        "new house-rules.yaml --rules house-rules.yaml --force",
        "roll -o dicepress.yaml --force",
        "tables armour --css own.css -o odo.png",
        "rulebook map.md --only map -o odo.png",
        "sheet odo.yaml -o link.png",
    ],
)
def test_no_output_replaces_an_input(odo, command):
    odo.write("dicepress.yaml", "paper: a4")
    odo.write("own.css", "h1 { background: url(odo.png) }")
    odo.write("map.md", "# Map\n\n![A map](odo.png)")
    Path("sub").mkdir()
    Path("mira.yaml").unlink()
    os.link("odo.png", "link.png")
    before = odo.files()
    assert REFUSED in odo.run(*command.split(), code=1).stderr
    assert odo.files() == before


@pytest.mark.slow
def test_nor_does_a_later_page(odo):
    Path("odo.png").rename("x-2.png")
    odo.write("odo.yaml", ODO.replace("odo.png", "x-2.png") + "drain: 1\n")
    assert "x-2.png: error" in odo.run("sheet", "odo.yaml", "-o", "x.png", code=1).stderr


def test_a_pack_does_not_replace_the_npcs_that_it_reads(desk):
    desk.run("npcs", "1:thug", "-o", "out/npcs.yaml")
    kept = desk.read("out/npcs.yaml")
    desk.write("night.yaml", "encounters: [{npcs: [out/npcs.yaml, '1:guard']}]\nprint: [encounters]")
    assert REFUSED in desk.run("pack", "night.yaml", "-o", "out", "--force", code=1).stderr
    assert desk.read("out/npcs.yaml") == kept


@pytest.mark.parametrize("command", ["roll -o x.yaml -o y.json", "npcs 1:thug -o y.json -o x.yaml", "new x.yaml"])
def test_a_file_that_appears_during_the_run_is_kept(desk, monkeypatch, command):
    def after_another_run(*arguments):
        desk.write("x.yaml", "the other run's")
        return write_all(*arguments)

    monkeypatch.setattr(reporting, "write_all", after_another_run)
    before = desk.files()
    assert "x.yaml: error: this file is there already" in desk.run(*command.split(), code=1).stderr
    assert desk.files() == before | {desk.folder / "x.yaml": b"the other run's"}


@pytest.mark.slow
def test_a_form_that_a_player_has_typed_into_is_kept_when_it_is_printed_again(desk):
    desk.write("odo.yaml", "name: Odo\nstats: 7, 7, 7, 7, 7, 7, 7\n")
    desk.run("sheet", "odo.yaml", "--fillable", "-o", "odo.pdf")
    type_into("odo.pdf", player="Sam")
    result = desk.run("sheet", "odo.yaml", "--fillable", "-o", "odo.pdf")
    assert "kept as odo-filled-in.pdf" in result.stderr
    assert fields_of("odo-filled-in.pdf")["c1_player"] == "Sam"
    assert fields_of("odo.pdf")["c1_player"] == ""
    assert filled_in_sheets([Path("odo.pdf"), Path("odo.yaml")]) == {}
