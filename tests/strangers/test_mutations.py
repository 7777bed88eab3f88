"""Whatever is done to a good file, the answer is a result or a Problem, never a traceback."""

import io
import os
import re
import zipfile
from importlib.resources import files
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from ruamel.yaml import YAML
from typer.testing import CliRunner

from generator.files.writing import as_json
from tests.conftest import app

pytestmark = pytest.mark.slow

# For a longer hunt: EXAMPLES=2000 pytest tests/strangers/test_mutations.py
EXAMPLES = int(os.environ.get("EXAMPLES", 8))
seeded = settings(max_examples=EXAMPLES)
SAMPLES, CONTENT = Path(__file__).parents[1] / "samples", files("generator.content")
WORDS = [
    *("", "0", "1", "-1", "2", "999", "-999", "1000", "1.5", "9" * 40, "٣", "²", "--5", "true", "remove", "null", "-"),
    *("<b>", "{{7*7}}", "[red]", "../x", "%s{0}", "\\", "(", ")", "()", "a (", "x: y", "a, b", "\n", "é" * 300, "龍"),
    *("\x1b[2J", "\u202e", "\u0301", "\u200b", "ß", "Melee", "Craft (x)", "Mace", "Fire", "str", "999 miles", "0 s"),
]
SCRAPS = [
    *WORDS,
    *"[]{}:,#&*!|>'\"%@`\t\r\0",
    "---\n",
    "<<: ",
    "&a ",
    "*a",
    "{{",
    "}}",
    "{%",
    "![](",
    "[[",
    ":::",
    "\ufdd2",
]
words = st.sampled_from(WORDS)
values = st.one_of(
    words,
    st.sampled_from(WORDS[1:7]),
    st.lists(words, max_size=2),
    st.dictionaries(words, words, max_size=2),
    st.none(),
)


def answers(*arguments):
    result = CliRunner().invoke(app, list(arguments), catch_exceptions=False)
    assert result.exit_code == 0 or re.search("error: ", result.stderr, re.IGNORECASE), result.output
    assert not re.search("[\x1b\u202e]", result.output)
    return result.exit_code == 0


def spots(piece):
    for key in list(piece) if isinstance(piece, dict) else range(len(piece)) if isinstance(piece, list) else ():
        yield piece, key
        yield from spots(piece[key])


@st.composite
def reshaped(draw, text):
    """Still well-formed, so that it gets past the parser."""
    data = YAML(typ="base").load(text)
    for _ in range(draw(st.integers(1, 2))):
        every = list(spots(data)) or [(data, "name")]
        (holder, key), (other, other_key) = (every[draw(st.integers(0, 10**6)) % len(every)] for _ in "12")
        how = draw(st.sampled_from(["change", "change", "change", "drop", "rename", "borrow"]))
        if how == "change" or not holder:
            holder[key] = draw(values)
        elif how == "borrow":
            holder[key] = YAML(typ="base").load(as_json(other[other_key]))
        elif (value := holder.pop(key)) and how == "rename" and isinstance(holder, dict):
            holder[draw(words | st.just(str(other_key)))] = value
    return as_json(data)


@st.composite
def scratched(draw, data):
    data = bytearray(data)
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, 10**6)) % (len(data) + 1)
        scrap = draw(st.sampled_from(SCRAPS).map(str.encode) | st.binary(max_size=2))
        data[start : start + draw(st.sampled_from([0, 0, 1, len(scrap), 9]))] = scrap
    return bytes(data)


def mutated(text):
    return st.one_of(reshaped(text), reshaped(text).map(str), scratched(text.encode()))


def prints(*arguments):
    return answers(*arguments, "-o", "x.html")


@pytest.mark.parametrize("name", ["zed.yaml", "zed-week-6.yaml", "mira.yaml"])
@seeded
@given(data=st.data())
def test_characters(desk, name, data):
    desk.write("x.yaml", data.draw(mutated((SAMPLES / name).read_text("utf-8"))))
    if answers("show", "x.yaml", "--explain"):
        assert prints("sheet", "x.yaml", "--explain", "--gm") and prints("party", "x.yaml")
        assert prints("npcs", "x.yaml", "-o", "y.json", "-o", "y.csv", "--force")
        assert answers("validate", "y.json", "y.csv")
        prints("cards", "x.yaml")


@pytest.mark.parametrize(("system", "character"), [("simple2d6", "zed.yaml"), ("envious", "mira.yaml")])
@settings(max_examples=EXAMPLES // 2)
@given(data=st.data())
def test_house_rules(desk, system, character, data):
    """The game's own data has every key that house rules can have."""
    own = sorted((it for it in (CONTENT / system).iterdir() if it.name.endswith(".yaml")), key=str)
    desk.write("x.yaml", data.draw(reshaped(data.draw(st.sampled_from(own)).read_text("utf-8"))))
    rules = "--rules", "x.yaml", "--system", system
    if answers("validate", character, *rules):
        assert prints("sheet", character, *rules)
        for command in ("cards", "tables", "rulebook"):
            prints(command, *rules)
        prints("npcs", "--count", "6", "--seed", "1", *rules)
        answers("roll", "--seed", "1", *rules)


SETTINGS = "{paper: a5, size: poker, backs: fold, bleed: 1mm, back-offset: [1, 2], rules: [house-rules.yaml], seed: 1}"
TABLES = "tables: {Sky: {roll: d6, columns: [Roll, Sky], rows: {1-3: Rain, 4+: Sun}}, Fees: {rows: [[Ale, 1]]}}"


@pytest.mark.parametrize(
    ("name", "text", "command"),
    [
        ("pack.yaml", (SAMPLES / "pack.yaml").read_text("utf-8"), "validate pack.yaml"),
        ("x.yaml", (SAMPLES / "house-rules.yaml").read_text("utf-8"), "sheet zed-week-6.yaml --rules x.yaml -o x.html"),
        ("x.yaml", TABLES, "tables sky fees --rules x.yaml -o x.html"),
        ("dicepress.yaml", SETTINGS, "cards zed.yaml -o x.html"),
    ],
    ids=["pack", "rules", "tables", "settings"],
)
@seeded
@given(data=st.data())
def test_other_yaml(desk, name, text, command, data):
    desk.write(name, data.draw(mutated(text)))
    answers(*command.split())


@seeded
@given(data=st.data())
def test_rosters_and_json_lists(desk, data):
    listed = as_json([YAML(typ="base").load(SAMPLES / "zed.yaml") | {"values": {"a": [1]}}] * 2)
    for name, good in (("x.csv", (SAMPLES / "roster.csv").read_bytes()), ("x.json", listed.encode())):
        if answers("validate", desk.write(name, data.draw(scratched(good)))):
            assert prints("npcs", name, "--layout", "roster")


@seeded
@given(data=st.data())
def test_workbooks(desk, data):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["Name", "Stats", "Damage"], ["Odo", "7, 7, 7, 7, 7, 7, 7", 2]):
        book.active.append(row)
    book.save(saved)
    part = data.draw(st.sampled_from(["xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/styles.xml"]))
    with zipfile.ZipFile(saved) as good, zipfile.ZipFile("x.xlsx", "w") as bad:
        for name in good.namelist():
            bad.writestr(name, data.draw(scratched(good.read(name))) if name == part else good.read(name))
    answers("validate", "x.xlsx")


CHAPTER = """# Ours {#ours}
[[Toll]] is {{ rules.magic.boost | signed }}; see [](#ours) and [it](https://example.org). ![map](x.svg)
{% for name in ["Mace", "Spear"] %}- {{ named("weapons", name).name }} {{ chance(1, 7) }}
{% endfor %}
::: optional Tolls
{{ table("armour") }} {{ entries("spells", "Torch") }} {{ lines(2) }}
:::

| a | b |
|---|---|
| 1 | 2 |
"""
DRAWING = b"""<svg xmlns="http://www.w3.org/2000/svg" width="8" height="9"><style>.a{fill:url(#g)}</style>
<linearGradient id="g"><stop/></linearGradient><path id="p" class="a" d="M0 0h4v4z"/><use href="#p"/></svg>"""


@seeded
@given(chapter=scratched(CHAPTER.encode()))
def test_chapters(desk, chapter):
    desk.write("x.svg", DRAWING)
    prints("rulebook", desk.write("ours.md", chapter), "--only", "ours")


@seeded
@given(chapter=scratched((SAMPLES / "fens.md").read_bytes()))
def test_books(desk, chapter):
    prints("book", desk.write("ours.md", chapter))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "GIF", "WEBP", "SVG"])
@seeded
@given(data=st.data())
def test_pictures(desk, kind, data):
    saved, exif = io.BytesIO(DRAWING if kind == "SVG" else b""), Image.Exif()
    exif[0x112] = 6
    if kind != "SVG":
        Image.new("RGB", (8, 8), "red").save(saved, kind, exif=exif)
    desk.write("x.pic", data.draw(scratched(saved.getvalue())))
    answers("validate", desk.write("x.yaml", "{name: A, stats: [7, 7, 7, 7, 7, 7, 7], portrait: x.pic}"))
