"""Photographs and drawings."""

from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path

import pillow_heif
import pypdfium2
import pytest
from PIL import Image

from generator.core.problems import Fault
from generator.press.pictures.embedding import embed_picture
from tests.pages import pages_of
from tests.strangers.helpers import character


def drawing(inside, before=""):
    head = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="80" height="100">'
    return f"{before}{head}{inside}</svg>".encode()


def content(picture):
    return b64decode(picture.url.partition(",")[2])


def saved(picture, kind, **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def middle_of(path, colour):
    """Of what has that colour on the first page, in points."""
    page = pypdfium2.PdfDocument(path)[0].render().to_pil().convert("RGB")
    mask = page.point(lambda level: 255 * (level > 200) + 128 * (50 <= level <= 200))
    spots = [
        n for n, pixel in enumerate(zip(*(band.tobytes() for band in mask.split()), strict=True)) if pixel == colour
    ]
    return sum(n % page.width for n in spots) / len(spots), sum(n // page.width for n in spots) / len(spots)


@pytest.mark.slow
def test_a_phone_portrait_prints_upright_small_and_without_its_metadata(desk):
    photo, exif = Image.merge("RGB", [Image.effect_noise((4032, 3024), 20)] * 3), Image.Exif()
    photo.paste("#f0f", (0, 0, 900, 3024))
    photo.paste("#0f0", (3100, 0, 4032, 3024))
    exif[0x112], exif[0x10F] = 6, "Telltale"
    data = saved(photo, "JPEG", exif=exif, quality=95)
    assert len(data) > 2_000_000
    desk.run("sheet", desk.write("x.yaml", character(portrait=desk.write("me.jpg", data))), "-o", "x.pdf")
    (image,) = pages_of("x.pdf")[0].images
    assert image["srcsize"] == (600, 800) and Path("x.pdf").stat().st_size < 300_000
    assert middle_of("x.pdf", (255, 0, 255))[1] + 50 < middle_of("x.pdf", (0, 255, 0))[1]
    assert b"Telltale" not in content(embed_picture(data, 800))


def test_a_108_megapixel_jpeg_is_read():
    picture = embed_picture(saved(Image.new("L", (12000, 9000), 64), "JPEG"), 800)
    assert Image.open(BytesIO(content(picture))).size == (800, 600)


@pytest.mark.parametrize("kind", ["HEIF", "AVIF"])
def test_heic_and_avif_are_turned_upright_once(kind):
    pillow_heif.register_heif_opener()
    photo, exif = Image.new("RGB", (160, 120), "white"), Image.Exif()
    photo.paste("black", (0, 0, 40, 120))
    exif[0x112] = 6
    upright = Image.open(BytesIO(content(embed_picture(saved(photo, kind, exif=exif.tobytes()), 800)))).convert("L")
    assert upright.size == (120, 160)
    assert upright.getpixel((60, 10)) < 30 and upright.getpixel((60, 150)) > 225


@pytest.mark.slow
@pytest.mark.parametrize("name", ["zed.yaml", "mira.yaml"])
def test_a_tall_portrait_keeps_its_head(desk, name):
    figure = Image.new("RGB", (300, 1200), "#0f0")
    figure.paste("#f0f", (0, 0, 300, 120))
    figure.save("tall.png")
    desk.run("sheet", desk.write(name, desk.read(name) + "\nportrait: tall.png\n"), "-o", "x.pdf")
    # The picture is printed 28 mm wide, so the middle of a whole head is 5.6 mm below its top.
    (image,) = pages_of("x.pdf")[0].images
    assert middle_of("x.pdf", (255, 0, 255))[1] - image["top"] == pytest.approx(5.6 / 25.4 * 72, abs=2)


def test_sixteen_bit_grey_keeps_its_shade():
    picture = embed_picture(saved(Image.new("I;16", (8, 8), 0x4040), "PNG"), 800)
    assert Image.open(BytesIO(content(picture))).getpixel((4, 4)) == (64, 64, 64)


@pytest.mark.slow
def test_a_drawing_is_scaled_to_the_portrait_and_prints_in_a_chapter(desk):
    inner = b64encode(saved(Image.new("RGB", (4, 2), "#0f0"), "PNG")).decode()
    shapes = (
        '<style>g > .a { fill: &pink; }</style><defs><g id="top"><rect class="a" width="80" height="20"/></g></defs>'
        f'<use xlink:href="#top"/><image y="60" width="80" height="40" href="data:image/png;base64,{inner}"/>'
        '<text y="45" font-size="14">Crest</text>'
    )
    desk.write("a.svg", drawing(shapes, '<!DOCTYPE svg [<!ENTITY pink "#f0f">]>'))
    desk.run("sheet", desk.write("x.yaml", character(portrait="a.svg", experienced=True)), "-o", "x.pdf", "--strict")
    pink, green = middle_of("x.pdf", (255, 0, 255)), middle_of("x.pdf", (0, 255, 0))
    assert (green[0] - pink[0], green[1] - pink[1]) == pytest.approx((0, 0.7 * 35 / 25.4 * 72), abs=2)
    desk.run("rulebook", desk.write("map.md", "![A map](a.svg)"), "--only", "map", "-o", "y.pdf", "--strict")
    assert "Crest" in pages_of("x.pdf")[0].text and "Crest" in pages_of("y.pdf")[0].text


@pytest.mark.parametrize(
    ("inside", "lost"),
    [
        ("<script>EVIL</script>", "its scripts"),
        ('<rect onclick="EVIL"/>', "its scripts"),
        ("<foreignObject><p>EVIL</p></foreignObject>", "its HTML"),
        ('<set attributeName="href" to="EVIL"/>', "its animation"),
        ('<filter id="EVIL"/><rect style="filter: url(#EVIL)"/>', "its filters"),
        ("<style>@font-face { src: url(EVIL) }</style>", "its own fonts"),
        ("<style>g g g g { fill: EVIL }</style>", "some of its CSS"),
        (r'<rect fill="\75rl(EVIL)" mask="image-set(EVIL)"/>', "some of its CSS"),
    ],
)
def test_what_is_left_out_of_a_drawing_is_named(desk, inside, lost):
    assert b"EVIL" not in content(embed_picture(drawing(inside), 800))
    desk.write("x.yaml", character(portrait=desk.write("a.svg", drawing(inside))))
    assert f'warning: portrait: "a.svg" is printed without {lost}.' in desk.run("validate", "x.yaml").stderr


def tenfold(element):
    return "".join(element.format(n=n + 1, inner=n) for n in range(8))


USES = tenfold('<g id="a{n}">' + '<use href="#a{inner}"/>' * 10 + "</g>")
PATTERNS = tenfold('<pattern id="a{n}" fill="url(#a{inner})">' + "<rect/>" * 10 + "</pattern>")


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (drawing('<image href="me.png"/>'), 'refers to "me.png"'),
        (drawing('<use xlink:href="other.svg#a"/>'), 'refers to "other.svg#a"'),
        (drawing('<rect style="fill: URL( other.svg )"/>'), 'refers to "other.svg"'),
        (drawing('<style>@import "a.css";</style>'), 'refers to "a.css"'),
        (drawing(f'<image href="data:image/svg+xml;base64,{b64encode(drawing("")).decode()}"/>'), "inside this"),
        (drawing("&a;", '<!DOCTYPE svg [<!ENTITY a SYSTEM "zed.yaml">]>'), "refers to something else"),
        (drawing("&b;", '<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>'), "refers to something else"),
        (drawing("&a;" * 9999, f'<!DOCTYPE svg [<!ENTITY a "{"a" * 9999}">]>'), "limit of 10 MB"),
        (drawing(USES), "50,000 shapes"),
        (drawing(PATTERNS + "<style>circle { fill: url(#a8) }</style><circle/>"), "50,000 shapes"),
        (drawing('<g id="a"><use href="#a"/></g>'), "contains itself"),
        (drawing("<g>" * 99 + "</g>" * 99), "60 levels of nesting"),
        (b"<svg><rect/></svg>", "has no size"),
        (b"<html/>", "not a picture"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_drawing_that_reaches_out_or_multiplies_is_refused(data, why):
    with pytest.raises(Fault, match=why):
        embed_picture(data, 800)
