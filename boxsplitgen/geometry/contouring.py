"""Closed triangle meshes of a field's negative region, cut off by its box, on some of the grid's planes.

Both methods add a layer of outside nodes to close the surface. It has no width, so what it adds lies exactly on the
box's faces.
"""

from functools import cache

import numpy as np

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.crossings import first_crossings
from boxsplitgen.geometry.field import NODES
from boxsplitgen.geometry.mesh import cross, step_onto_planes, sums

_CURVED, _CREASED = np.cos(np.radians([15, 21]))  # how far a cell's normals stray from their mean
_DAMPING = 0.08  # holds a vertex back along directions that its normals say little about
_OVERHANG = 0.6  # of a cell's width: a crease may lie this far outside the cell whose edges see it
_WIDEST_STEP = float(np.diff(NODES).max())
_LONG, _LEVEL = 0.4, 0.025  # in a cell this long, a normal's tilt under this is noise, which the length would magnify

_CORNERS = np.indices((2, 2, 2)).reshape(3, 8).T
# For each axis, where an edge along it starts in each of the four cells around it, anticlockwise.
_EDGE_STARTS = np.array([np.roll([[0, 0, 0], [0, 1, 0], [0, 1, 1], [0, 0, 1]], axis, 1) for axis in range(3)])
_LABELS = 64


def marching_cubes(distance: Array, planes: list[Array]) -> tuple[Array, Array]:
    """(v, 3) vertices and (f, 3) faces. Creases inside the box are bevelled."""
    from skimage import measure  # slow to load, and only previews need it

    indices, faces, *_ = measure.marching_cubes(np.pad(distance[np.ix_(*planes)], 1, constant_values=1), 0)
    axes = [np.interp(indices[:, axis] - 1, np.arange(len(kept)), NODES[kept]) for axis, kept in enumerate(planes)]
    return np.column_stack(axes), faces


@cache
def _cases() -> tuple[Array, Array]:
    """For the 256 signs of a cell: a label for the patch that crosses each of its 12 edges, and the face, if any,
    that one patch passes through twice.

    Inside corners are joined across the diagonal of a face, so that a thin wall holds together.
    """
    inside = (np.arange(256)[:, None] >> np.arange(8) & 1).astype(bool)
    apart = np.abs(_CORNERS[:, None] - _CORNERS).sum(2)
    joined = (inside[:, :, None] == inside[:, None]) & (apart <= 1 + inside[:, :, None])
    region = np.linalg.matrix_power(joined, 8).argmax(2)
    starts = _EDGE_STARTS.reshape(12, 3)
    ends = starts + np.eye(3, dtype=int).repeat(4, 0)
    one, other = region[:, starts @ [4, 2, 1]], region[:, ends @ [4, 2, 1]]
    patch = np.where(one == other, -1, 8 * np.minimum(one, other) + np.maximum(one, other))
    on_face = [(starts[:, axis] == side) & (ends[:, axis] == side) for side in (0, 1) for axis in range(3)]
    twice = np.array([(patch[:, own].min(1) >= 0) & (np.ptp(patch[:, own], axis=1) == 0) for own in on_face])
    return patch, np.where(twice.any(0), twice.argmax(0), -1)


def _quads(inside: Array) -> tuple[Array, Array, Array, Array]:
    """For each crossed edge its first node, its axis and its (4, n) vertices; and the cell of each vertex.

    A cell has one vertex for each patch that marching cubes would put in it, which makes the mesh manifold.
    """
    patch, passed_twice = _cases()
    strides, flat = np.array(inside.strides), inside.ravel()
    corners = (_CORNERS @ strides).tolist()
    case = np.zeros(len(flat) - corners[-1], np.uint8)
    for bit, corner in enumerate(corners):
        case += flat[corner : corner + len(case)] * np.uint8(1 << bit)
    # Two cells that both pass twice through their common face would be joined by two edges: part its corners instead.
    face = passed_twice.take(case)
    cells = np.flatnonzero(face >= 0)
    case[cells[face[cells + np.concatenate([-strides, strides])[face[cells]]] >= 0]] ^= 255
    crossed = [np.flatnonzero(flat[:-stride] != flat[stride:]) for stride in strides.tolist()]
    node, axis = np.concatenate(crossed), np.repeat(np.arange(3), [len(each) for each in crossed])
    around = node - (_EDGE_STARTS @ strides).T[:, axis]
    keys, quads = np.unique(
        around * _LABELS + patch[case[around], 4 * axis + np.arange(4)[:, None]], return_inverse=True
    )
    return node, axis, quads.reshape(4, -1), keys // _LABELS


def _vertices(owner: Array, points: Array, normals: Array, low: Array, high: Array) -> Array:
    """(3, v) vertices in cells from `low` to `high`, given the (3, k) crossings that each one owns."""
    count, width = low.shape[1], high - low
    crossings = np.bincount(owner, minlength=count)
    middle = np.where(crossings > 0, sums(owner, points, count) / np.maximum(crossings, 1), (low + high) / 2)
    facing = sums(owner, normals, count)
    facing /= np.sqrt(np.square(facing).sum(0)) + 1e-12
    agreement = np.ones(count)
    np.minimum.at(agreement, owner, (normals * facing.take(owner, 1)).sum(0))
    sharpness = ((_CURVED - agreement) / (_CURVED - _CREASED)).clip(0, 1)
    widths = width.take(owner, 1)
    normals = normals * ((widths > 0) & ((widths < _LONG) | (np.abs(normals) > _LEVEL)))
    heights = (normals * (points - middle.take(owner, 1))).sum(0)
    # A curve passes halfway between its chords and its tangents.
    step = facing * (1 - sharpness) * np.bincount(owner, heights, count) / (2 * np.maximum(crossings, 1))
    sharp = sharpness > 0
    if sharp.any():
        used = np.flatnonzero(sharp[owner])
        among = (sharp.cumsum() - 1)[owner[used]]
        creases = step_onto_planes(among, normals[:, used], heights[used], int(sharp.sum()), _DAMPING)
        step[:, sharp] += sharpness[sharp] * creases
    overhang = _OVERHANG * np.minimum(width, _WIDEST_STEP)
    return (middle + step).clip(np.maximum(low - overhang, -1), np.minimum(high + overhang, 1))


def _triangles(vertices: Array, quads: Array, normals: Array) -> Array:
    """Each of (4, n) quads is cut along the diagonal that leaves both halves facing most along its normal."""
    corners = vertices.take(quads, 1)
    sides = corners[:, [1, 2, 3, 0]] - corners
    turns = (cross(sides[:, [3, 0, 1, 2]], sides) * normals[:, None]).sum(0)
    a, b, c, d = np.where(np.minimum(turns[1], turns[3]) >= np.minimum(turns[0], turns[2]), quads, quads[[1, 2, 3, 0]])
    return np.column_stack([a, b, c, a, c, d]).reshape(-1, 3)


def dual_contour(distance: Array, planes: list[Array], hidden: Array) -> tuple[Array, Array]:
    """(v, 3) vertices and (f, 3) faces, with creases and corners kept. Crossings come from the whole grid.

    hidden: the nodes that hold the distance to the box.
    """
    inside = np.zeros([len(kept) + 2 for kept in planes], bool)
    inside[1:-1, 1:-1, 1:-1] = distance[planes[0]][:, planes[1]][:, :, planes[2]] < 0
    node, axis, quads, cells = _quads(inside)
    padded = np.concatenate([each for kept in planes for each in (kept[:1], kept, kept[-1:])])
    offsets = np.cumsum([0, *inside.shape[:2]])[:, None]
    starts, corner = (np.array(np.unravel_index(each, inside.shape)) + offsets for each in (node, cells))
    along, rising = starts[axis, np.arange(len(axis))], inside.take(node)
    within = np.flatnonzero(padded[along] != padded[along + 1])  # the other edges only close the surface
    points, normals = first_crossings(distance, hidden, padded[starts[:, within]], axis[within])
    bounds = NODES[padded].astype(float)
    vertices = _vertices(
        quads[:, within].ravel(), np.tile(points, 4), np.tile(normals, 4), bounds[corner], bounds[corner + 1]
    )
    facing = np.eye(3)[:, axis] * np.where(rising, 1, -1)
    facing[:, within] = normals
    return vertices.T, _triangles(vertices, np.where(rising, quads, quads[::-1]), facing)
