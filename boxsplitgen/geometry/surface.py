"""From a part's field to its surface, in the box's own frame."""

from functools import lru_cache

import numpy as np
from manifold3d import Manifold, Mesh64
from skimage.measure import marching_cubes

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.field import NODES, RESOLUTION, unpack
from boxsplitgen.geometry.mesh import solid_shells

_LEVEL = 2e-4  # just outside zero, so that a face lying exactly on a plane of the grid is inside
_STRAIGHT = 0.003  # a plane of the grid goes if its neighbours predict it this well
_OF_LONGEST, _OF_OWN = 0.005, 0.022  # how far simplifying may move the surface, by the part's half sides
_FLUSH = 0.3  # of that tolerance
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
    # Only a line of nodes that comes near the surface can change it.
    lines = np.isfinite(allowed).any(0)
    rows, allowed = rows[:, lines] - _LEVEL, allowed[:, lines]
    # Away from the surface only the sign matters, so there a node may be wrong by any amount in one direction.
    margin = np.where(np.isfinite(allowed), allowed, np.abs(rows))
    over, under = (np.where(np.isfinite(allowed) | (side * rows < 0), side / margin, 0) for side in (1, -1))
    kept, spans = [0], [(0, RESOLUTION - 1)]
    while spans:
        first, last = spans.pop()
        if last - first > 1:
            between = slice(first + 1, last)
            share = (NODES[between, None] - NODES[first]) / (NODES[last] - NODES[first])
            miss = rows[first] + share * (rows[last] - rows[first]) - rows[between]
            error = np.maximum(miss * over[between], miss * under[between]).max(1, initial=0)
            if error.max() > 1:
                worst = first + 1 + int(error.argmax())
                spans += [(worst, last), (first, worst)]
                continue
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


def _stretched(solid: Manifold, half: Array) -> Manifold:
    low, high = np.reshape(solid.bounding_box(), (2, 3))
    return solid.translate(-(low + high) / 2).scale(2 * half / (high - low))


@lru_cache(256)
def _surface(field: bytes, tolerance: tuple[float, ...], coarseness: float) -> Manifold:
    distance = unpack(np.frombuffer(field, np.int8).reshape((RESOLUTION,) * 3))
    if distance.min() >= 0:
        return Manifold()
    vertices, faces = _contour(distance, coarseness)
    solid = solid_shells(Manifold(Mesh64(vertices, faces.astype(np.uint64))), _CRUMB)[0]
    if solid.volume() <= 0:
        return Manifold()
    side = 1 / np.array(tolerance)
    simple = _stretched(solid, side).simplify(coarseness)
    if simple.volume() <= 0:
        return Manifold()
    # Simplifying nudges vertices off the box's faces, which would leave a flat face faintly warped.
    flush = 1 - np.minimum(_FLUSH * coarseness / side, 0.1)
    snapped = simple.scale(tolerance).warp_batch(
        lambda points: np.where(np.abs(points) > flush, np.sign(points), points)
    )
    return _stretched(snapped, np.ones(3))


def part_surface(field: Array, half: Array, coarseness: float = 1) -> Manifold:
    """The part, stretched to fill [-1, 1]^3 and simplified for a box of (3,) half sides; empty if it has no volume.

    The result depends on nothing outside the part, so an edit elsewhere neither changes nor recomputes it.
    """
    tolerance = np.minimum(_OF_LONGEST * half.max() / half, _OF_OWN)
    return _surface(field.tobytes(), tuple(2 ** (np.rint(2 * np.log2(tolerance) + 0.0137) / 2)), coarseness)
