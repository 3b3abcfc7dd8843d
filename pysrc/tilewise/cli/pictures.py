"""Picture files as pixels. Pillow does here what the browser does for the page."""

import io
import warnings

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from tilewise.cli.files import encoding_of
from tilewise.errors import TilewiseError
from tilewise.formats.screenshot.raster import Pixels
from tilewise.formats.screenshot.reading import MAX_PIXELS, check_size

# Pillow knows more formats, but some of them are programs (EPS), and some would claim a text that starts oddly.
_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
_HEAD = 512


def is_picture(data: bytes) -> bool:
    """Tell a picture from a text by its content, since names lie. Every format has control bytes near its start."""
    return encoding_of(data) == "utf-8" and any(byte < ord("\t") for byte in data[:_HEAD])


def decode_picture(data: bytes) -> Pixels:
    """Return a picture's RGB pixels, the right way up and on black where it is transparent."""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=_known()) as image,
        ):
            check_size(*image.size)
            return np.asarray(_as_rgb(ImageOps.exif_transpose(image)))
    except TilewiseError:
        raise
    except Image.DecompressionBombError:
        raise TilewiseError(
            "too_large", f"The picture is past the limit of {MAX_PIXELS // 10**6} megapixels."
        ) from None
    except UnidentifiedImageError:
        message = (
            "The file is damaged, or is not a PNG, JPEG, WebP, AVIF, GIF, BMP or TIFF picture, or a text."
        )
        raise TilewiseError("bad_picture", message) from None
    except Exception as error:
        # Pillow's decoders raise errors of almost every type on damaged data.
        raise TilewiseError("bad_picture", f"The picture is damaged: {error}.") from error


def _known() -> list[str]:
    Image.init()
    return [name for name in _FORMATS if name in Image.OPEN]


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Pillow would clip 16-bit greys, and not scale them.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if not image.has_transparency_data:
        return image.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", image.size, "black"), image.convert("RGBA")).convert("RGB")
