"""Lattices: the evenly spaced places that blobs of one size sit on."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Flags
from tilewise.formats.picture.raster import Shades, median

_MOST_BLOBS = 3000
_MOST_SEEDS = 400
_SIZE_TOLERANCE = 0.14
_PITCH_OVER_SIZE = (1.01, 1.7)
# Each fit looks further out, in places, and allows less error, as a share of the pitch.
_FITS = ((1, 0.15), (2, 0.15), (4, 0.12), (10, 0.1), (10, 0.06))


@dataclass(frozen=True, eq=False)
class Lattice:
    """Each field is (x, y) in pixels, but `places`, which is [blobs, (column, row)] with 0 at `origin`."""

    origin: Shades
    pitch: Shades
    size: Shades
    places: Shades

    @property
    def columns(self) -> range:
        """The columns that hold a fair share of the blobs, be those coloured tiles or empty ones."""
        first = int(self.places[:, 0].min())
        counts = np.bincount(self.places[:, 0].astype(np.intp) - first)
        full = np.flatnonzero((counts > 1) & (2 * counts >= counts.max())) + first
        return range(full[0], full[-1] + 1) if len(full) else range(0)

    @property
    def area(self) -> float:
        """The pixels that its blobs cover."""
        return len(self.places) * float(self.size.prod())


def find_lattices(boxes: Shades) -> list[Lattice]:
    """Return the lattices that the boxes of `find_blobs` sit on, the largest first."""
    boxes = boxes[np.argsort(-boxes[:, 2] * boxes[:, 3], kind="stable")[:_MOST_BLOBS]]
    return sorted(_lattices(boxes[:, :2], boxes[:, 2:]), key=lambda lattice: -lattice.area)


def like_sized(sizes: Shades, size: Shades) -> Flags:
    """Say which blobs could be tiles of one size."""
    return _within(sizes - size, _SIZE_TOLERANCE * size + 1)


def neighbour_pitch(centres: Shades, size: Shades) -> "Shades | None":
    """Return the usual step from a tile to the next, which the wider gaps between boards do not move."""
    some = centres[:: len(centres) // _MOST_SEEDS + 1]
    apart = np.abs(some[:, None] - centres).reshape(-1, 2)
    pitch = _first_pitch(apart, size)
    if pitch is None:
        return None
    # Blobs are measured in whole pixels, so the mean of the steps near the median is more exact.
    steps = [_within(apart - pitch * unit, 0.04 * pitch + 1) for unit in np.eye(2)]
    return np.array(
        [apart[near, axis].mean() if near.any() else pitch[axis] for axis, near in enumerate(steps)]
    )


def _lattices(centres: Shades, sizes: Shades) -> Iterator[Lattice]:
    unused = np.ones(len(centres), np.bool_)
    for _ in range(_MOST_SEEDS):
        if not unused.any():
            return
        seed = int(unused.argmax())
        alike = np.flatnonzero(like_sized(sizes, sizes[seed]))
        unused[alike[_within(centres[alike] - centres[seed], 0.1 * sizes[seed])]] = False
        pitch = _first_pitch(np.abs(centres[alike] - centres[seed]), sizes[seed])
        if pitch is None:
            continue
        origin, pitch, fits = _fit(centres[alike], centres[seed], pitch)
        members = alike[fits]
        unused[members] = False
        places = set(map(tuple, np.round((centres[members] - origin) / pitch).tolist()))
        if len(places) > 1:
            yield Lattice(origin, pitch, median(sizes[members]), np.array(sorted(places)))


def _within(offsets: Shades, reach: Shades) -> Flags:
    near: Flags = (np.abs(offsets[:, 0]) <= reach[0]) & (np.abs(offsets[:, 1]) <= reach[1])
    return near


def _first_pitch(apart: Shades, size: Shades) -> "Shades | None":
    """Guess the pitch from a seed's next neighbours. An axis that has none gets the other's gap."""
    ratios = apart / size
    next_to = (
        (ratios > _PITCH_OVER_SIZE[0]) & (ratios < _PITCH_OVER_SIZE[1]) & (ratios[:, ::-1] < _SIZE_TOLERANCE)
    )
    gaps = [median(apart[next_to[:, axis], axis]) - size[axis] for axis in (0, 1) if next_to[:, axis].any()]
    if gaps:
        return np.array([size[0] + gaps[0], size[1] + gaps[-1]])
    # A toast can join the three middle tiles of a lone row.
    in_row = (ratios[:, 1] < _SIZE_TOLERANCE) & (ratios[:, 0] > 2) & (ratios[:, 0] < 4.6)
    if not in_row.any():
        return None
    nearest = ratios[in_row, 0].min()
    pitch: Shades = size + size[0] * (nearest / int(nearest) - 1)
    return pitch


def _fit(centres: Shades, origin: Shades, pitch: Shades) -> tuple[Shades, Shades, Flags]:
    """Refine a lattice by least squares, outwards from its seed. Also say which centres sit on it."""
    for reach, tolerance in _FITS:
        places = np.round((centres - origin) / pitch)
        fits = _within(centres - origin - places * pitch, tolerance * pitch + 0.5) & _within(
            places, np.full(2, reach)
        )
        if not fits.any():
            break
        mean_place, mean_centre = places[fits].mean(axis=0), centres[fits].mean(axis=0)
        spread = places[fits] - mean_place
        variance = (spread**2).sum(axis=0)
        pitch = np.where(
            variance > 0, (spread * centres[fits]).sum(axis=0) / np.maximum(variance, 1e-9), pitch
        )
        origin = mean_centre - mean_place * pitch
    return origin, pitch, fits
