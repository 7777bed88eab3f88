"""Names stay text, in any script."""

import json
import os
import re

import pikepdf
import pytest

from tests.pages import pages_of, squeezed
from tests.strangers.helpers import character, refusal

ODD = '<b>{{7*7}}[red]"</style>../x'
OURS = ["Łucja Żółć", "Ὀδυσσεύς", "Ярослава Їжак", "Nguyễn Hường"]


@pytest.mark.slow
def test_markup_in_a_name_is_printed_as_typed(desk):
    desk.write("x.yaml", character(name=ODD, notes=ODD, gear=[ODD], weapons={"name": ODD, "base": "Mace"}))
    assert desk.run("show", "x.yaml").stdout.startswith(ODD)
    desk.run("sheet", "x.yaml")
    assert squeezed(pages_of("output/x-sheet.pdf")[0].text).count(ODD) == 5
    with pikepdf.open("output/x-sheet.pdf") as pdf, pdf.open_outline() as outline:
        assert pdf.docinfo.Title == pdf.open_metadata()["dc:title"] == outline.root[0].title == ODD
    for command in ("sheet", "cards", "npcs", "party"):
        desk.run(command, "x.yaml", "-o", "x.html")
        assert "&lt;b&gt;{{7*7}}" in desk.read("x.html") and "<b>{{" not in desk.read("x.html")


def test_a_name_never_chooses_where_a_file_goes(desk):
    before = set(desk.folder.parent.rglob("*"))
    desk.run("pack", desk.write("x.yaml", "title: ../../x\nencounters: {name: ../../y, count: 1}\nprint: encounters"))
    made = {str(path.relative_to(desk.folder)) for path in set(desk.folder.parent.rglob("*")) - before}
    assert made == {"x.yaml", "output", "output/x", "output/x/gm.pdf", "output/x/npcs.yaml"}


def test_a_files_text_cannot_steer_the_terminal(desk):
    text = json.dumps({"name": "A\x1b[2J\u202eB\x9b\u200cC", "stats": [7] * 7})
    assert desk.report(desk.write("x.json", text))["name"] == "A [2JB \u200cC"
    said = refusal(desk, "validate", desk.write("x.json", json.dumps({"stats": [7] * 7, "a\x1b]0;\n\u2066b": 1})))
    assert r'unknown key "a ]0;\nb"' in said


@pytest.mark.linux
def test_nor_can_its_name(desk):
    name = os.fsdecode(b"\x1b[2J\n\xe2\x80\xae\xff.yaml")
    desk.write(f"theirs/{name}", desk.read("house-rules.yaml"))
    assert desk.run("validate", "theirs").stdout == "theirs/\\u001b[2J\\n\\u202e\\udcff.yaml: valid as house rules\n"
    said = desk.run("show", "zed.yaml", "--rules", f"theirs/{name}").output
    said += desk.run("sheet", "zed.yaml", "--rules", f"theirs/{name}", "-o", "x.html", "-o", "\x1b.html").output
    assert not re.search("[\x1b\u202e]", said + desk.read("x.html"))


@pytest.mark.slow
@pytest.mark.parametrize(("command", "copies"), [("sheet", 4), ("cards", 1), ("npcs", 1)])
def test_european_and_vietnamese_names_print_from_our_fonts(desk, command, copies):
    """Sixteen sheets are stamped, not laid out."""
    desk.write("x.yaml", "\n---\n".join(character(name=name, weapons="Mace") for name in OURS * copies))
    assert "no font" not in desk.run(command, "x.yaml", "-o", "x.pdf").stderr
    with pikepdf.open("x.pdf", allow_overwriting_input=True) as pdf:
        del pdf.pages[len(OURS) :]
        pdf.save()
    words = [word for page in pages_of("x.pdf") for word in page.words]
    assert all(squeezed(name) in "".join(word.text for word in words) for name in OURS)
    assert all(re.search("Dicepress|Fira|Spectral", word.font) for word in words)


@pytest.mark.slow
def test_other_scripts_print_from_the_system_or_are_named(desk):
    said = desk.run("sheet", desk.write("x.yaml", character(name="龍 ب \U0010fffd")), "-o", "x.pdf").stderr
    text = pages_of("x.pdf")[0].text
    assert "U+10FFFD" in said and all(it in text or f"U+{ord(it):04X}" in said for it in "龍ب")
