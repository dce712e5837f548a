"""From a part's field to its surface, in the box's own frame."""

from functools import lru_cache

import numpy as np
from manifold3d import Manifold, Mesh64, OpType
from skimage.measure import marching_cubes

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.field import NODES, RESOLUTION, unpack

_LEVEL = 2e-4  # just outside zero, so that a face lying exactly on a plane of the grid is inside
_STRAIGHT = 0.003  # a plane of the grid goes if its neighbours predict it this well
_OF_LONGEST, _OF_OWN = 0.005, 0.035  # how far simplifying may move the surface, by the part's half sides
_CRUMB = 0.1  # of the largest piece's volume


def _near_surface(inside: Array) -> Array:
    near = np.zeros_like(inside)
    for axis in range(3):
        view, crossing = near.swapaxes(0, axis), np.diff(inside.swapaxes(0, axis), axis=0)
        view[1:] |= crossing
        view[:-1] |= crossing
    return near


def _needed_planes(distance: Array, allowed: Array) -> list[int]:
    """The planes along the first axis that the rest can be interpolated from, by Douglas-Peucker."""
    rows, allowed = distance.reshape(RESOLUTION, -1), allowed.reshape(RESOLUTION, -1)
    kept, spans = [0], [(0, RESOLUTION - 1)]
    while spans:
        first, last = spans.pop()
        share = (NODES[first : last + 1, None] - NODES[first]) / (NODES[last] - NODES[first])
        guess = rows[first] + share * (rows[last] - rows[first])
        flipped = (guess < _LEVEL) != (rows[first : last + 1] < _LEVEL)
        error = (
            np.abs(guess - rows[first : last + 1]) / allowed[first : last + 1]
            + 2 * flipped * np.isinf(allowed[first : last + 1])
        ).max(1)
        if last - first > 1 and error[1:-1].max() > 1:
            worst = first + 1 + int(error[1:-1].argmax())
            spans += [(worst, last), (first, worst)]
        else:
            kept.append(last)
    return kept


def _contour(distance: Array, coarseness: float) -> tuple[Array, Array]:
    """Marching cubes on only the planes that matter, which leaves a straight part straight and quick to simplify."""
    allowed = np.where(_near_surface(distance < _LEVEL), coarseness * _STRAIGHT + 0.08 * np.abs(distance), np.inf)
    planes = [_needed_planes(distance.swapaxes(0, axis), allowed.swapaxes(0, axis)) for axis in range(3)]
    # The outer layer closes the surface. It has no width, so what it adds lies exactly on the box's faces.
    indices, faces, *_ = marching_cubes(np.pad(distance[np.ix_(*planes)], 1, constant_values=1), _LEVEL)
    axes = [np.interp(indices[:, axis] - 1, np.arange(len(kept)), NODES[kept]) for axis, kept in enumerate(planes)]
    return np.column_stack(axes), faces


@lru_cache(256)
def _surface(field: bytes, tolerance: tuple[float, ...], coarseness: float) -> Manifold:
    distance = unpack(np.frombuffer(field, np.int8).reshape((RESOLUTION,) * 3))
    if distance.min() >= 0:
        return Manifold()
    vertices, faces = _contour(distance, coarseness)
    solid = Manifold(Mesh64(vertices / tolerance, faces.astype(np.uint64)))
    pieces = solid.simplify(coarseness).decompose()
    largest = max((piece.volume() for piece in pieces), default=0)
    if largest <= 0:
        return Manifold()
    # Voids have negative volume, so they go with the crumbs.
    solid = Manifold.batch_boolean([piece for piece in pieces if piece.volume() > _CRUMB * largest], OpType.Add)
    low, high = np.reshape(solid.bounding_box(), (2, 3))
    return solid.translate(-(low + high) / 2).scale(2 / (high - low))


def part_surface(field: Array, half: Array, coarseness: float = 1) -> Manifold:
    """The part, stretched to fill [-1, 1]^3 and simplified for a box of (3,) half sides; empty if it has no volume.

    The result depends on nothing outside the part, so an edit elsewhere neither changes nor recomputes it.
    """
    tolerance = np.minimum(_OF_LONGEST * half.max() / half, _OF_OWN)
    return _surface(field.tobytes(), tuple(2 ** (np.rint(2 * np.log2(tolerance) + 0.0137) / 2)), coarseness)
