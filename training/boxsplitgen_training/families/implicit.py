"""Implicit shapes in a box's frame, and their conversion to a part's distance field."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.field import BOX_DISTANCE, TRUNCATION, X, Y, Z


class Points(NamedTuple):
    """Broadcastable coordinates in which the box is [-1, 1]^3, and the box's half sides in metres."""

    x: Array
    y: Array
    z: Array
    half: tuple[float, ...]


# A shape is what lies in the box and is negative in each of its smooth pieces. Their scale does not matter.
Shape = Callable[[Points], list[Array]]

_STEP = 1e-3
_SHORTFALL = 0.012
_FITS = 8
# Along a leading axis: the nodes, then the nodes moved along x, y and z. Moving outwards keeps symmetry exact.
_PROBES = [
    np.stack([nodes + _STEP * np.sign(nodes) * (probe == axis + 1) for probe in range(4)]).astype(np.float32)
    for axis, nodes in enumerate((X, Y, Z))
]


def _distance(shape: Shape, points: Points) -> Array:
    distance = BOX_DISTANCE.copy()
    for piece in shape(points):
        slope = np.sqrt(np.square(piece[1:] - piece[0]).sum(0)) / _STEP
        np.maximum(distance, piece[0] / (slope + 1e-9), out=distance)
    return np.minimum(distance, TRUNCATION, out=distance)


def distance_field(shape: Shape, half: tuple[float, ...]) -> Array:
    """Signed distance at the nodes, with the shape stretched where it would stop short of a face of its box."""
    x, y, z = _PROBES
    for _ in range(_FITS):
        distance = _distance(shape, Points(x, y, z, half))
        short = [(float(faces[0].min()), float(faces[-1].min())) for faces in map(distance.swapaxes, range(3), [0] * 3)]
        if np.max(short) < _SHORTFALL:
            break
        x, y, z = (
            along * (1 - (low + high) / 2) + (low - high) / 2
            for along, (low, high) in zip((x, y, z), short, strict=True)
        )
    return distance


def length(*components: Array) -> Array:
    return np.sqrt(sum(component * component for component in components))


def swapped(shape: Shape, order: str) -> Shape:
    """The shape with its own x, y and z laid along the named axes: "xzy" stands a table top on its edge."""
    axes = ["xyz".index(name) for name in order]

    def pieces(p: Points) -> list[Array]:
        x, y, z = (p[:3][axis] for axis in axes)
        return shape(Points(x, y, z, tuple(p.half[axis] for axis in axes)))

    return pieces


def squeezed(shape: Shape, axis: str, limits: Callable[[Points], tuple[Array | float, Array | float]]) -> Shape:
    """The shape pressed between a low and a high surface along one axis: this tapers, bends, crowns and dishes."""

    def pieces(p: Points) -> list[Array]:
        low, high = limits(p)
        along = getattr(p, axis)
        inner = p._replace(**{axis: (2 * along - (low + high)) / (high - low)})
        return [*shape(inner), np.maximum(low - along, along - high)]

    return pieces
