"""The few picture operations that the reader needs, in numpy alone."""

from typing import Any, TypeAlias, TypeVar

import numpy as np

from tilewise.arrays import Flags

Pixels: TypeAlias = "np.ndarray[Any, np.dtype[np.uint8]]"
Shades: TypeAlias = "np.ndarray[Any, np.dtype[np.floating[Any]]]"

_Mask = TypeVar("_Mask", Flags, Pixels)
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)


def luma(colours: Shades) -> Shades:
    """Return the brightness of colours [..., 3], which JPEG keeps sharper than their hue."""
    bright: Shades = colours[..., 0] * _LUMA[0] + colours[..., 1] * _LUMA[1] + colours[..., 2] * _LUMA[2]
    return bright


def distance(colours: Shades, other: Shades) -> Shades:
    """Return the largest difference in any channel."""
    apart = np.abs(colours - other)
    largest: Shades = np.maximum(np.maximum(apart[..., 0], apart[..., 1]), apart[..., 2])
    return largest


def median(values: Shades) -> Shades:
    """Return the median along the first axis, without the import of `numpy.ma` that `np.median` costs."""
    ordered = np.sort(values, axis=0)
    central: Shades = (ordered[(len(values) - 1) // 2] + ordered[len(values) // 2]) / 2
    return central


def resample(values: "Shades | Pixels", axis: int, start: float, stop: float, count: int) -> Shades:
    """Average the span from `start` to `stop` of an axis into `count` samples. The edges repeat outwards."""
    step = (stop - start) / count
    width = max(step, 1.0)
    begins = start + (np.arange(count) + 0.5) * step - width / 2
    taps = np.floor(begins) + np.arange(int(width) + 2)[:, None]
    overlaps = np.minimum(taps + 1, begins + width) - np.maximum(taps, begins)
    weights = (
        (overlaps.clip(0) / width).astype(np.float32).reshape(-1, count, *[1] * (values.ndim - axis - 1))
    )
    total: Shades = np.zeros((*values.shape[:axis], count, *values.shape[axis + 1 :]), np.float32)
    for tap, weight in zip(taps.astype(np.intp), weights, strict=True):
        total += values.take(tap, axis, mode="clip") * weight
    return total


def grow(masks: _Mask, height: int, width: int) -> _Mask:
    """Widen masks [..., y, x], or bright pixels, by `height` up and down and by `width` sideways."""
    grown = masks.copy()
    for view, reach in ((grown, width), (grown.swapaxes(-1, -2), height)):
        done = 0
        while done < reach:
            shift = min(done + 1, reach - done)
            view[..., shift:] = np.maximum(view[..., shift:], view[..., :-shift])
            view[..., :-shift] = np.maximum(view[..., shift:], view[..., :-shift])
            done += shift
    return grown


def thick_parts(masks: _Mask, height: int, width: int) -> _Mask:
    """Keep the parts of masks [..., y, x] that hold a box reaching `height` and `width` from its centre."""
    return grow(~grow(~masks, height, width), height, width)
