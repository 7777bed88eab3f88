"""Pictures, upright and no larger than paper can show."""

import warnings
from base64 import b64encode
from io import BytesIO

from generator.core.problems import Fault

_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "BMP", "AVIF")
# Over 400 dots an inch in the largest picture slot, on A3.
_LONGEST_SIDE = 800
_QUALITY = 90


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def embedded(data: bytes, longest_side: int = _LONGEST_SIDE) -> str:
    """The picture as a data URL, without its metadata. Raises Fault if it is no picture."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            picture = Image.open(BytesIO(data), formats=_FORMATS)
        picture.thumbnail((longest_side, longest_side))
        upright = ImageOps.exif_transpose(picture).convert("RGBA")
    except (Image.DecompressionBombWarning, Image.DecompressionBombError):
        raise Fault(f"this picture has over {Image.MAX_IMAGE_PIXELS:,} pixels.", "Make it smaller.") from None
    except (OSError, ValueError, SyntaxError):
        raise Fault("this is not a picture that can be read.", "Save it as JPEG or PNG.") from None
    on_paper = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")
    saved = BytesIO()
    on_paper.save(saved, "JPEG", quality=_QUALITY)
    return data_url("image/jpeg", saved.getvalue())
