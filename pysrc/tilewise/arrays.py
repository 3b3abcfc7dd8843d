"""Names for the kinds of array that the package passes around."""

from typing import Any, TypeAlias, TypeVar

import numpy as np

# Quoted, so that the page does not have to load `numpy.typing`.
Indices: TypeAlias = "np.ndarray[Any, np.dtype[np.intp]]"
Floats: TypeAlias = "np.ndarray[Any, np.dtype[np.float64]]"
Flags: TypeAlias = "np.ndarray[Any, np.dtype[np.bool_]]"
Codes: TypeAlias = "np.ndarray[Any, np.dtype[np.unsignedinteger[Any]]]"

_Array = TypeVar("_Array", bound="np.ndarray[Any, Any]")

ROUNDING = 1e-9
"""Sums of chances that differ by less than this differ only by floating-point error."""


def read_only(array: _Array) -> _Array:
    """Lock an array that is cached, so that no caller can change what the next one gets."""
    array.flags.writeable = False
    return array


def machine_words(array: "Codes | Flags") -> Codes:
    """Copy each row into 64-bit words, filled up with zeros. WebAssembly numpy has no SIMD, so this stands in."""
    rows, width = array.shape
    padded = np.zeros((rows, width + -width % 8), array.dtype)
    padded[:, :width] = array
    return padded.view(np.uint64)
