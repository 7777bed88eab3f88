import io
import re
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest

from generator import InputError, derive, load, load_all, render, roll
from tests.pages import pages_of

DOCS = Path(__file__).parents[1] / "docs"


def text_of(pdf):
    return " ".join(page.text for page in pages_of(io.BytesIO(pdf)))


def test_values_show_their_sums(desk):
    agility = derive(load("zed.yaml"))["stat.ag"]
    assert (agility.total, [(part.source, part.amount) for part in agility.parts]) == (8, [("base", 7), ("Grace", 1)])
    assert derive(load(Path("mira.yaml")))["spell.take-off.cv"].total == 21


@pytest.mark.parametrize("name", ["zed.yaml", "mira.yaml", "zed-week-6.yaml"])
def test_data_loads_again(desk, name):
    character = load(name, rules="house-rules.yaml")
    assert derive(load(character.data)) == derive(character)


def test_rolling_agrees_with_the_command(desk):
    desk.run("roll", "--seed", 4, "--archetype", "archer", "--rules", "house-rules.yaml", "-o", "x.yaml")
    assert roll(seed=4, archetype="archer", rules=["house-rules.yaml"]).data == load("x.yaml").data
    assert roll(stats=[5, 8, 7, 6, 9, 9, 10]).data["stats"]["ptn"] == 10


def test_a_sheet_is_the_commands(desk):
    desk.run("sheet", "zed.yaml", "--paper", "letter", "-o", "zed.html")
    assert render(load("zed.yaml"), paper="letter", html=True).decode() == desk.read("zed.html")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("document", "options", "words"),
    [
        ("sheet", {}, "Arming Sword"),
        ("cards", {"deck": "spells"}, "Torch"),
        ("party", {}, "Zed"),
        ("npcs", {"layout": "roster"}, "Zed"),
        ("tables", {"names": ["armour"]}, "Lamellar"),
    ],
)
def test_documents(desk, document, options, words):
    assert words in text_of(render([load("zed.yaml")], document, **options))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: load("nobody.yaml"), "cannot read"),
        (lambda: load("roster.csv"), "load_all"),
        (lambda: load({"name": "Odo", "stats": [7] * 7, "weapons": "Longswrod"}), '"Longsword"'),
        (lambda: load({}), 'no "name"'),
        (lambda: roll(race="Klingon"), "Klingon"),
        (lambda: roll(system="chess"), "chess"),
        (lambda: render(), "nothing to print"),
        (lambda: render(load("zed.yaml"), "shete"), "Did you mean"),
        (lambda: render(load("zed.yaml"), paper="a9"), "a9"),
        (lambda: render(load_all(["zed.yaml", "mira.yaml"]), "party"), "print them apart"),
    ],
)
def test_bad_input_raises_its_problems(desk, call, cause):
    with pytest.raises(InputError) as raised:
        call()
    assert cause in str(raised.value)
    assert any(problem.severity == "error" for problem in raised.value.problems)


@pytest.mark.slow
def test_the_manuals_example(desk, capsys):
    (program,) = re.findall(r"```python\n(.*?)```", (DOCS / "reference" / "programs.md").read_text("utf-8"), re.DOTALL)
    exec(program, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*# (.*)", program)
    assert "Rook" in text_of(Path("party.pdf").read_bytes())


@pytest.mark.slow
@pytest.mark.parametrize(("casters", "pages"), [(0, 14), (1, 28)])
def test_a_long_party_gets_blank_backs_only_if_some_sheet_has_two_pages(casters, pages):
    fighter = {"name": "Odo", "stats": "7, 7, 7, 7, 7, 7, 7"}
    party = [load(fighter)] * (14 - casters) + [load(fighter | {"drain": 1})] * casters
    with pikepdf.open(BytesIO(render(party))) as pdf:
        assert len(pdf.pages) == pages
