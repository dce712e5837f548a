"""From a part's field to its surface, in the box's own frame."""

from functools import lru_cache

import numpy as np
from manifold3d import Manifold, OpType

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.contouring import dual_contour, marching_cubes
from boxsplitgen.geometry.field import BOX_DISTANCE, RESOLUTION, pack, unpack
from boxsplitgen.geometry.flattening import flattened
from boxsplitgen.geometry.mesh import to_solid, to_triangles
from boxsplitgen.geometry.thinning import needed_planes

_LEVEL = np.float32(2e-4)  # just outside zero, so that a face lying exactly on a plane of the grid is inside
_OF_LONGEST, _OF_OWN = 0.0075, 0.033  # how far simplifying may move the surface, by the part's half sides
_THINNING = 0.6  # of that tolerance
_ROUND = 0.012  # thinning by more would leave a tapered rod out of round
_MILD = 8  # the most coarseness that a simplified surface takes without thin walls breaking
_INTACT = 0.3  # of its volume must survive simplifying
_CRUMB = 0.1  # of the largest piece's volume
_BOX = pack(BOX_DISTANCE)
_BLOCK = to_solid(*to_triangles(Manifold.cube((2, 2, 2), center=True)))  # rebuilt, to be in double precision


def _stretched(vertices: Array) -> Array:
    """To fill [-1, 1]^3."""
    rows = np.ascontiguousarray(vertices.T)
    low, high = rows.min(1, keepdims=True), rows.max(1, keepdims=True)
    return (2 * (rows - low) / np.maximum(high - low, 1e-30) - 1).T


def _contour(field: Array, tolerance: Array, preview: bool) -> tuple[Array, Array]:
    distance = unpack(field) - _LEVEL
    planes = needed_planes(distance, tolerance)
    if distance[np.ix_(*planes)].min() >= 0:  # the part is thinner than the tolerance, and would be lost
        planes = [np.arange(RESOLUTION)] * 3
    if preview:
        return marching_cubes(distance, planes)
    # A field that was measured, not decoded, is cut off at its box.
    return dual_contour(distance, planes, (field == _BOX) & (field >= _BOX).all())


def _simplified(solid: Manifold) -> Manifold:
    """To a tolerance of 1, or less where that would eat a thin wall."""
    volume = solid.volume()
    attempts = (solid.simplify(tolerance) for tolerance in (1, 1 / 3, 1 / 9))
    return next((simple for simple in attempts if simple.volume() > _INTACT * volume), solid)


def _without_crumbs(solid: Manifold) -> Manifold:
    pieces = solid.decompose()
    least = _CRUMB * max((piece.volume() for piece in pieces), default=0)
    return Manifold.batch_boolean([piece for piece in pieces if piece.volume() > max(least, 0)], OpType.Add)


@lru_cache(256)
def _surface(packed: bytes, finest: tuple[float, ...], coarseness: float, preview: bool) -> Manifold:
    field = np.frombuffer(packed, np.int8).reshape((RESOLUTION,) * 3)
    if field.min() >= 0:
        return Manifold()
    if unpack(field.max()) < _LEVEL:
        return _BLOCK
    tolerance = coarseness * np.array(finest)
    if 1 < coarseness <= _MILD and not preview:  # the finest surface is at hand, and has far fewer faces than a contour
        dense = _surface(packed, finest, 1, False).scale(1 / tolerance)
    else:
        # Simplifying coarsens more gracefully than dropping planes does, but more slowly.
        thinning = np.minimum(_THINNING * np.array(finest), _ROUND) * (coarseness if preview else np.sqrt(coarseness))
        vertices, faces = _contour(field, thinning, preview)
        dense = to_solid(_stretched(vertices) / tolerance, faces)
    simple = _without_crumbs(_simplified(dense))
    if simple.is_empty():
        return simple
    if preview:  # not worth flattening
        low, high = np.reshape(simple.bounding_box(), (2, 3))
        return simple.translate(-(low + high) / 2).scale(2 / (high - low))
    vertices, faces = to_triangles(simple)
    return to_solid(_stretched(flattened(vertices * tolerance, faces, tolerance)), faces)


def part_surface(field: Array, half: Array, coarseness: float = 1, preview: bool = False) -> Manifold:
    """The part, stretched to fill [-1, 1]^3 and simplified for a box of (3,) half sides; empty if it has no volume.

    The result depends on nothing outside the part, so an edit elsewhere neither changes nor recomputes it.
    """
    tolerance = np.minimum(_OF_LONGEST * half.max() / half, _OF_OWN)
    rounded = 2 ** (np.rint(2 * np.log2(tolerance) + 0.0137) / 2)
    return _surface(field.tobytes(), tuple(rounded), coarseness, preview)
