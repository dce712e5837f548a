"""A part's field: the solid of its components, clipped to its box. Rays give the sign and triangles the distance."""

import numpy as np
from scipy import ndimage
from scipy.interpolate import make_interp_spline
from scipy.spatial import KDTree

from boxsplitgen.abstraction import surface
from boxsplitgen.abstraction.fitting import Axes
from boxsplitgen.abstraction.solid import solidify
from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.field import BOX_DISTANCE, NODES, RESOLUTION, TRUNCATION

FLUSH = 0.98  # a surface beyond this is taken to be the box's face
HALF_WALL = 0.11
_REACH = 1.5 * TRUNCATION
_POINTS = np.stack(np.meshgrid(NODES, NODES, NODES, indexing="ij"), -1).astype(float)
# Rays run through the nodes and midway between them.
_LINES = np.interp(np.arange(2 * RESOLUTION - 1) / 2, np.arange(RESOLUTION), NODES)
_LINES[[0, 1, -2, -1]] = -FLUSH, 0.005 - FLUSH, FLUSH - 0.005, FLUSH
_WIDTHS = np.gradient(_LINES)
_VOLUMES = np.einsum("i,j,k->ijk", *[_WIDTHS] * 3)


def part_distance(triangles: Array, spans: Axes, *, cap: bool) -> Array:
    """The field of triangles given in a box's own frame, mirror-symmetric along the axes `spans`."""
    distance, thinness, growth = _measure(triangles, spans, cap)
    if growth > 0.01 and thinness.min() > 0.5:
        # A shell shrinks before it is thickened, or its box would shave flats on it.
        distance = _measure(triangles * (1 - growth), spans, cap)[0] - growth
    else:
        distance -= growth * thinness
    distance = _stretched(_one_solid(distance))
    distance = np.where(distance < BOX_DISTANCE + 0.002, BOX_DISTANCE, distance)
    return _symmetric(np.minimum(distance, TRUNCATION), spans).astype(np.float32)


def _symmetric(grid: Array, spans: Axes) -> Array:
    """The positive half, repeated across each mirror."""
    index = np.arange(len(grid))
    for axis in spans:
        grid = grid.take(np.maximum(index, index[::-1]), axis)
    return grid


def _measure(triangles: Array, spans: Axes, cap: bool) -> tuple[Array, Array, float]:
    """Signed distances, how far from 0 to 1 each node is from anything thick, and how much thin walls must grow."""
    inside, hits = solidify(triangles, [_LINES] * 3, cap=cap)
    inside = ndimage.binary_fill_holes(_symmetric(inside, spans))
    points, owners, nodes, areas = [], [], [], []
    normals = np.abs(surface.area_vectors(triangles))
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-30
    for axis, along in enumerate(hits):
        within = (along.node[:, axis] > 0) & (along.node[:, axis] < len(_LINES))
        within = np.flatnonzero(within & (along.points[:, spans] >= 0).all(1))
        node = along.node[within]
        # A face with the solid on both sides is an inner face.
        outer = ~(inside[tuple(node.T)] & inside[tuple((node - np.eye(3, dtype=int)[axis]).T)])
        owner, node = along.triangle[within[outer]], node[outer]
        points.append(along.points[within[outer]])
        owners.append(owner)
        nodes.append(node // 2)
        areas.append(_VOLUMES[tuple(node.T)] / _WIDTHS[node[:, axis]] * normals[owner, axis] * 2 ** len(spans))
    owner = np.concatenate(owners)
    if not len(owner):
        return BOX_DISTANCE.astype(float), np.zeros(BOX_DISTANCE.shape), 0

    wanted = (_POINTS[..., spans] > 0).all(-1)
    tree = KDTree(np.concatenate(points), balanced_tree=False, compact_nodes=False)
    reach, nearest = tree.query(_POINTS[wanted], k=2, distance_upper_bound=_REACH)
    found = np.isfinite(reach[:, -1])
    length = np.full(len(found), _REACH)
    if found.any():
        exact = surface.distances(_POINTS[wanted][found], triangles, owner[nearest[found]])
        # A triangle may run on inside the solid, where it is no longer surface.
        length[found] = np.fmax(exact, reach[found, 0] - 0.06)
    unsigned = np.zeros(BOX_DISTANCE.shape)
    unsigned[wanted] = length
    distance = _symmetric(unsigned, spans) * np.where(inside[::2, ::2, ::2], -1, 1)

    core = np.maximum(distance, BOX_DISTANCE) < -HALF_WALL
    thinness = np.ones(core.shape)
    if core.any():
        thinness = (ndimage.distance_transform_edt(~core) / 3 - 1.5).clip(0, 1)
    volume = (_VOLUMES * inside)[::2, ::2, ::2].ravel() @ thinness.ravel() * 8
    area = np.concatenate(areas) @ thinness[tuple(np.concatenate(nodes).T)]
    return distance, thinness, max(HALF_WALL - volume / area, 0) if area > 0.2 else 0


def _one_solid(distance: Array) -> Array:
    """Grown just enough to join its main islands, without the remaining ones and without voids."""
    for growth in (0, 0.03, 0.06, 0.1):
        labels, total = ndimage.label(distance < growth)
        sizes = np.bincount(labels.ravel(), _VOLUMES[::2, ::2, ::2].ravel())[1:]
        if total and sizes.max() > 0.85 * sizes.sum():
            break
    if not total:
        return BOX_DISTANCE
    solid = ndimage.binary_fill_holes(labels == sizes.argmax() + 1)
    return np.where(solid == (distance < growth), distance - growth, np.where(solid, -TRUNCATION, TRUNCATION))


def _stretched(distance: Array) -> Array:
    """Resampled so that the solid reaches all six faces."""
    for axis in range(3):
        profile = np.moveaxis(distance, axis, 0).min((1, 2))
        first, last = np.flatnonzero(profile < 0)[[0, -1]]
        if first > 0 or last < RESOLUTION - 1:
            ends = [[first, max(first - 1, 0)], [last, min(last + 1, RESOLUTION - 1)]]
            low, high = (np.interp(-1e-4, profile[end], NODES[end]) for end in ends)
            distance = make_interp_spline(NODES, distance, k=1, axis=axis)(low + (NODES + 1) / 2 * (high - low))
    return distance
