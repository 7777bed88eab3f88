"""Draws a PDF's pages, and compares two pictures of a page."""

from PIL import Image, ImageChops, ImageFilter

from generator.press.pdf.pixels import open_for_viewing

# Smoothing differs a little between builds of PDFium, by less than this many shades of grey.
_NOISE = 40


def pictures_of(pdf, dots_per_inch):
    with open_for_viewing(pdf) as pages:
        return [page.render(scale=dots_per_inch / 72).to_pil().convert("RGB") for page in pages]


def changed_area(before, after):
    """Returns the box of pixels in which two pictures differ, or None."""
    if before.size != after.size:
        return (0, 0, *after.size)
    blurred = (picture.convert("L").filter(ImageFilter.BoxBlur(1)) for picture in (before, after))
    return ImageChops.difference(*blurred).point(lambda shade: 255 * (shade > _NOISE)).getbbox()


def side_by_side(*pictures):
    both = Image.new("RGB", (sum(it.width + 10 for it in pictures), max(it.height for it in pictures)), "grey")
    left = 0
    for picture in pictures:
        both.paste(picture, (left, 0))
        left += picture.width + 10
    return both
