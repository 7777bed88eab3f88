"""What a player writes over or ticks: damage in grey, and boxes that a pencil can hit."""

from pathlib import Path

import pikepdf
import pytest

from tests.pages import MM, pages_of
from tests.press.test_stamping import forbid_stamping, stamped
from tests.themes import CURRENT, colours_in


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "is_stamped"), [("zed-week-6.yaml", False), ("zed-week-6.yaml", True), ("hurt.yaml", True)]
)
def test_damage_is_grey_even_in_ink(desk, monkeypatch, file, is_stamped):
    desk.write("hurt.yaml", "name: Tam\nsystem: lantern/lantern.yaml\nstats: [14, 12, 12]\nwounds: 2\n")
    if not is_stamped:
        forbid_stamping(monkeypatch)
    desk.run("sheet", file, "--theme", "ink", "-o", "x.pdf")
    assert stamped("x.pdf")[0] == is_stamped
    assert CURRENT in colours_in(Path("x.pdf").read_bytes())
    slanting = [
        line
        for line in pages_of("x.pdf")[0].curves
        if line["object_type"] == "line" and line["height"] > 5 < line["width"]
    ]
    assert [line["stroking_color"] for line in slanting] == [CURRENT] * (2 if file == "hurt.yaml" else 6)


@pytest.mark.slow
def test_a_tally_has_thirty_boxes_of_4_mm(desk):
    desk.run("sheet", "mira.yaml", "--fillable", "--paper", "letter", "-o", "x.pdf")
    with pikepdf.open("x.pdf") as pdf:
        boxes = [field.Rect for field in pdf.Root.AcroForm.Fields if str(field.T).startswith("c1_spells_2_tally_")]
        sides = [(float(right - left) * MM, float(top - bottom) * MM) for left, bottom, right, top in boxes]
    assert sides == [pytest.approx((4, 4), abs=0.01)] * 30
