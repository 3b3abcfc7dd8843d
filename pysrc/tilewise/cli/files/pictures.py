"""Picture files as pixels. Pillow does here what the browser does for the page."""

import io
import re
import warnings

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from tilewise.api import TilewiseError
from tilewise.api.picture import MAX_PIXELS, check_size

# Pillow knows more formats, but some of them are programs (EPS).
_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0|II[*+]\0|MM\0[*+]|\0...ftyp", re.DOTALL
)


def is_picture(data: bytes) -> bool:
    """Tell a picture from a text by how it starts, since names lie."""
    return bool(_SIGNATURE.match(data))


def decode_picture(data: bytes) -> NDArray[np.uint8]:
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
        message = "The file is damaged, or is not a PNG, JPEG, WebP, AVIF, GIF, BMP or TIFF picture."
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
