"""A contact sheet: small pages, with the findings marked on them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from generator.core.text import counted
from generator.press.fonts import SANS, SERIF, Font
from generator.press.proofing.checks import Proof
from generator.press.proofing.findings import Area, Check, Finding
from generator.press.proofing.opening import opened

MOST_PAGES = 48
# In pixels: the sheet is 297 × 210 mm.
_DPI, _WIDTH, _HEIGHT = 200, 2339, 1654
_MARGIN, _HEAD, _GAP, _CAPTION, _HALO, _TAG = 90, 170, 44, 52, 5, 15
# Columns and rows.
_GRIDS = ((1, 1), (2, 1), (3, 1), (2, 2), (4, 1), (3, 2), (4, 2))
_RED, _WASH, _GREY, _RULE = "#c4161c", "#c4161c28", "#555", "#aaa"
# A letter for each check, so that the marks need no colour to be told apart.
_KEYS = dict(zip(Check, "PXEOSGFL", strict=True))


def contact_sheet(proofs: Mapping[str, Proof], ending: str) -> bytes:
    """A PDF has a page for each sheet. A PNG has them one under another."""
    first, *rest = sheets = [sheet for name, proof in proofs.items() for sheet in _sheets(name, proof)]
    saved = BytesIO()
    if ending == ".pdf":
        undated = {"creationDate": None, "modDate": None}
        first.save(saved, "PDF", save_all=True, append_images=rest, resolution=_DPI, quality=90, **undated)
    else:
        strip = Image.new("RGB", (_WIDTH, _HEIGHT * len(sheets)))
        for place, sheet in enumerate(sheets):
            strip.paste(sheet, (0, _HEIGHT * place))
        strip.save(saved, "PNG", dpi=(_DPI, _DPI), compress_level=3)
    return saved.getvalue()


def _sheets(name: str, proof: Proof) -> Iterator[Image.Image]:
    every = range(1, len(proof.sizes) + 1)
    shown = list(every if len(every) <= MOST_PAGES else sorted({it.page for it in proof.findings if it.page}) or every)
    shown = shown[:MOST_PAGES]
    widest, tallest = (max(proof.sizes[number - 1][side] for number in shown) for side in (0, 1))

    def scale_in(grid: tuple[int, int]) -> float:
        across = (_WIDTH - 2 * _MARGIN + _GAP) / grid[0] - _GAP
        down = (_HEIGHT - 2 * _MARGIN - _HEAD + _GAP) / grid[1] - _GAP - _CAPTION
        return min(across / widest, down / tallest)

    columns, rows = max([it for it in _GRIDS if it[0] * it[1] >= len(shown)] or _GRIDS[-1:], key=scale_in)
    scale = scale_in((columns, rows))
    with opened(proof.pdf) as (_, pages):
        for start in range(0, len(shown), columns * rows):
            sheet = Image.new("RGB", (_WIDTH, _HEIGHT), "white")
            _head(ImageDraw.Draw(sheet), name, proof, len(shown))
            for place, number in enumerate(shown[start : start + columns * rows]):
                with closing(pages[number - 1]) as page:
                    picture = page.render(scale=proof.sizes[number - 1][0] * scale / page.get_width()).to_pil()
                left = _MARGIN + place % columns * ((_WIDTH - 2 * _MARGIN + _GAP) // columns)
                top = _MARGIN + _HEAD + place // columns * round(tallest * scale + _CAPTION + _GAP)
                sheet.paste(picture, (left, top))
                frame = Area(left, top, left + picture.width, top + picture.height)
                _mark(ImageDraw.Draw(sheet, "RGBA"), frame, scale, number, proof.findings)
            yield sheet


def _head(draw: ImageDraw.ImageDraw, name: str, proof: Proof, shown: int) -> None:
    pages, right, line = counted(len(proof.sizes), "page"), _WIDTH - _MARGIN, _MARGIN + 42
    summary = f"{counted(len(proof.findings), 'finding') if proof.findings else 'Nothing found'} in {pages}"
    summary += f", of which {shown} shown" * (shown < len(proof.sizes))
    while draw.textlength(name, _font(SERIF, 52)) > right - _MARGIN - _GAP - draw.textlength(summary, _font(SANS, 32)):
        name = f"…{name[2:]}"
    draw.text((_MARGIN, line), name, "black", _font(SERIF, 52), "ls")
    draw.text((right, line), summary, "black", _font(SANS, 32), "rs")
    draw.line((_MARGIN, line + 22, right, line + 22), "black", 2)
    left = float(_MARGIN)
    for check, count in Counter(it.check for it in proof.findings).items():
        label = f"{check.value} ({count:,})"
        _tag(draw, left + _TAG, line + 62, check)
        draw.text((left + 2 * _TAG + 9, line + 62), label, "black", _font(SANS, 24), "lm")
        left += draw.textlength(label, _font(SANS, 24)) + 2 * _TAG + 36


def _mark(draw: ImageDraw.ImageDraw, frame: Area, scale: float, number: int, findings: Sequence[Finding]) -> None:
    own = [it for it in findings if it.page == number]
    is_misfit = any(it.check is Check.PAGE_SIZE for it in own)
    draw.rectangle(frame, outline=_RED if is_misfit else _RULE, width=4 if is_misfit else 1)
    tags: list[tuple[float, float, Check]] = []
    for check, area in ((it.check, it.area) for it in own if it.area):
        # What is off the page is marked at the edge where it left.
        left, right = (min(max(frame.left + x * scale, frame.left), frame.right) for x in area[::2])
        top, bottom = (min(max(frame.top + y * scale, frame.top), frame.bottom) for y in area[1::2])
        draw.rectangle((left - _HALO, top - _HALO, right + _HALO, bottom + _HALO), _WASH, _RED, 2)
        x, y = left - _HALO - _TAG, (top + bottom) / 2
        near = [other for at_x, at_y, other in tags if max(abs(at_x - x), abs(at_y - y)) < 2 * _TAG]
        if check not in near:
            tags.append((right + _HALO + _TAG if near else x, y, check))
    middle = frame.bottom + _CAPTION * 0.65
    draw.text((frame.left, middle), str(number), "black" if own else _GREY, _font(SANS, 28), "lm")
    checks = reversed(dict.fromkeys(it.check for it in own))
    tags += [(frame.right - _TAG - place * (2 * _TAG + 6), middle, check) for place, check in enumerate(checks)]
    for tag in tags:
        _tag(draw, *tag)


def _tag(draw: ImageDraw.ImageDraw, x: float, y: float, check: Check) -> None:
    draw.rectangle((x - _TAG, y - _TAG, x + _TAG, y + _TAG), _RED)
    draw.text((x + 1, y + 1), _KEYS[check], "white", _font(SANS, 23), "mm", stroke_width=0.4)


@cache
def _font(font: Font, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(font.data), size)
