from random import Random

import pytest
from markupsafe import Markup

from generator.core.cache import Cache
from generator.core.markdown import paragraphs
from generator.core.papers import PAPERS
from generator.core.problems import Problems
from generator.core.text import Run
from generator.core.tree import Place
from generator.core.workers import Workers
from generator.press import document
from generator.press.dateline.words import Dateline
from generator.press.forms.form import Form, FormColumn
from generator.press.forms.slots import Box
from generator.press.output import output_files
from generator.press.templating import environment
from generator.press.text.fitting import TextFrame
from generator.press.user_styles import UserStyles
from tests.pages import pages_of, squeezed

WORDS = "a of AVATAR office Wilhelmina WWWWWWWW iiiiiiii Łódź Nguyễn Σοφία Щука 1,111 −12 (law) semi-detached".split()  # noqa: SIM905


def said(lines):
    return ["".join(run.text for run in line) for line in lines]


@pytest.mark.slow
def test_measured_text_lies_inside_its_slot_on_paper(tmp_path):
    random, parts, expected = Random(1), [], []
    draw = environment(UserStyles()).get_template("slots.html.j2").module.draw
    for _ in range(40):
        box = Box(
            *(random.uniform(8, 90), random.uniform(4, 14), random.choice([8, 11, 24])),
            *(random.choice(["sans", "serif"]), random.choice(["left", "center"])),
        )
        runs = [Run(f"{word} ", random.random() < 0.3) for word in random.choices(WORDS, k=random.randint(1, 12))]
        form = Form(1, {"a": [tuple(runs)]}, {})
        parts.append(document.document_part("blocks.html.j2", Place()))
        vars(parts[-1])["body"] = Markup(draw(form.slot("a", box, "A")))
        expected.append((box, "".join(run.text for run in runs), bool(form.spills)))
    problems = Problems()
    slots, path = document.Document("Slots", PAPERS["a4"], [], parts), tmp_path / "a.pdf"
    path.write_bytes(output_files(slots, Dateline(), [path], problems, Workers(), Cache())[path])
    assert list(problems) == []
    assert {spilled for *_, spilled in expected} == {True, False}
    for page, (box, text, spilled) in zip(pages_of(tmp_path / "a.pdf"), expected, strict=True):
        assert page.faults() == []
        assert all(word.right <= 10 + box.width and word.bottom <= 10 + box.height for word in page.words)
        assert page.text.endswith("…") if spilled else squeezed(page.text) == squeezed(text)


def test_text_shrinks_before_a_word_is_split():
    text = [(Run("Mountaineering"),)]
    assert TextFrame(60, 12, 9).fit(text).size == 9
    shrunk, split = TextFrame(17, 12, 9).fit(text), TextFrame(11, 12, 9).fit(text)
    assert (len(shrunk.lines), 6.5 <= shrunk.size < 9, len(split.lines) > 1) == (1, True, True)
    assert TextFrame(11, 4, 9).fit(text) is None


@pytest.mark.parametrize(("count", "kept"), [(0, 0), (4, 4), (5, 3), (9, 3)])
def test_rows_that_find_no_room_go_on_in_order(count, kept):
    form = Form(2, {}, {"gear": [{"item": str(number)} for number in range(count)]})
    grid = form.table("gear", "Gear", [FormColumn("item", "", Box(30, 6))], 4)
    further = [row for spill in form.spills for row in spill.grid.rows]
    assert len(grid.rows) + bool(grid.more) == 4
    assert [slot.value for (slot,) in grid.rows[:kept] + further] == [str(number) for number in range(count)]
    assert grid.rows[0][0].id == "c2_gear_1_item"


@pytest.mark.parametrize(
    "text", ["<b>x</b> &amp; <1%", "[map](a.png) ![b](c.png)", "[a]: b", "{{7*7}} $5 #3", "snake_case_name", "-----"]
)
def test_markdown_leaves_all_but_styles_and_lists_as_typed(text):
    assert said(paragraphs(text)) == [text]


def test_markdown_styles_and_lists():
    found = paragraphs("# Debts\nOwes **40** *crowns*\nstill\n\n- one\n  - two\n\n3. three")
    assert [" ".join(line.split()) for line in said(found)] == [
        "Debts",
        "Owes 40 crowns",
        "still",
        "• one",
        "• two",
        "3. three",
    ]
    assert [(run.text, run.bold) for line in found for run in line if run.bold or run.italic] == [
        ("Debts", True),
        ("40", True),
        ("crowns", False),
    ]
