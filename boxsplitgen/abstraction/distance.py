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

FLUSH = 0.97  # a flat face beyond this is moved onto the box's
HALF_WALL = 0.11
_REACH = 1.5 * TRUNCATION
_POINTS = np.stack(np.meshgrid(NODES, NODES, NODES, indexing="ij"), -1).astype(float)
# Rays run through the nodes and midway between them.
_LINES = np.interp(np.arange(2 * RESOLUTION - 1) / 2, np.arange(RESOLUTION), NODES)
_LINES[[0, -1]] *= 0.997  # just inside, so that a flush face is never met and leaves the box's own distance
_WIDTHS = np.gradient(_LINES)
_VOLUMES = np.einsum("i,j,k->ijk", *[_WIDTHS] * 3)


def part_distance(triangles: Array, spans: Axes, *, cap: bool) -> Array:
    """The field of triangles given in a box's own frame, mirror-symmetric along the axes `spans`."""
    triangles = _flushed(triangles)
    distance, growth, overall = _measure(triangles, spans, cap)
    if overall > 0.01:
        # A shell shrinks before it is thickened, or its box would shave flats on it.
        distance, growth, _ = _measure(triangles * (1 - overall), spans, cap)
        growth = np.maximum(growth, overall)
    distance = _healed(distance - growth)
    for _ in range(2):  # stretching and mirroring can part a solid again
        distance = _symmetric(_stretched(_one_solid(distance)), spans)
    distance = np.where(distance < BOX_DISTANCE + 0.002, BOX_DISTANCE, distance)
    return np.minimum(distance, TRUNCATION).astype(np.float32)


def _flushed(triangles: Array) -> Array:
    """Stretched a little, so that the outermost flat faces, if just short of the box's, lie in them."""
    vectors = np.abs(surface.area_vectors(triangles))
    flat = vectors > 0.999 * np.linalg.norm(vectors, axis=1, keepdims=True)
    low, high = triangles.min(1), triangles.max(1)
    flat &= ((low < 1.001) & (high > -1.001)).all(1, keepdims=True)
    ends = []
    for level in (-high, low):
        near = flat & (level > FLUSH)
        ends.append(np.where((vectors * near).sum(0) > 0.6, level.max(0, where=near, initial=FLUSH).clip(max=1), 1))
    return (triangles + ends[0]) * 2 / (ends[0] + ends[1]) - 1


def _symmetric(grid: Array, spans: Axes) -> Array:
    """The positive half, repeated across each mirror."""
    index = np.arange(len(grid))
    for axis in spans:
        grid = grid.take(np.maximum(index, index[::-1]), axis)
    return grid


def _measure(triangles: Array, spans: Axes, cap: bool) -> tuple[Array, Array, float]:
    """Signed distances, how much the walls near each node must grow, and how much all must if none is thick."""
    inside, hits = solidify(triangles, [_LINES] * 3, cap=cap)
    inside = ndimage.binary_fill_holes(_symmetric(inside, spans))
    points, owners, nodes, areas = [], [], [], []
    normals = np.abs(surface.area_vectors(triangles))
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-30
    for axis, along in enumerate(hits):
        between = (along.node[:, axis] > 0) & (along.node[:, axis] < len(_LINES))
        within = np.flatnonzero(between & (along.points[:, spans] >= 0).all(1))
        node = along.node[within]
        # A face with the solid on both sides is an inner face.
        outer = ~(inside[tuple(node.T)] & inside[tuple((node - np.eye(3, dtype=int)[axis]).T)])
        owner, node = along.triangle[within[outer]], node[outer]
        points.append(along.points[within[outer]])
        owners.append(owner)
        nodes.append((node + 1) // 2)
        areas.append(_VOLUMES[tuple(node.T)] / _WIDTHS[node[:, axis]] * normals[owner, axis])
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

    # A wall's half thickness is its volume over its area.
    volume, area = (_VOLUMES * inside)[::2, ::2, ::2] * 8, np.zeros(distance.shape)
    np.add.at(area, tuple(np.concatenate(nodes).T), np.concatenate(areas))
    area = _symmetric(area, spans)
    nearby_volume, nearby_area = (ndimage.gaussian_filter(each, 2.5) for each in (volume, area))
    growth = (HALF_WALL - nearby_volume / (nearby_area + 1e-12)).clip(0)
    core = np.maximum(distance, BOX_DISTANCE) < -HALF_WALL
    if core.any():
        # The edges of a thick body have little volume too, and must stay sharp.
        nearest_core = _POINTS[tuple(ndimage.distance_transform_edt(~core, return_indices=True)[1])]
        remoteness = np.linalg.norm(nearest_core - _POINTS, axis=-1) - distance.clip(0)
        growth *= (remoteness / HALF_WALL / 2 - 1.5).clip(0, 1)
    return distance, growth, HALF_WALL - volume.sum() / max(area.sum(), 1e-12)


def _healed(distance: Array) -> Array:
    """Blurred where the sign flips away from any triangle, as across an open end, which would be a staircase."""
    torn = np.zeros(distance.shape, bool)
    for axis in range(3):
        values = np.moveaxis(distance, axis, -1)
        jump = np.abs(np.diff(values)) > 1.5 * np.diff(NODES) + 0.05
        np.moveaxis(torn, axis, -1)[..., 1:] |= jump & (values[..., 1:] * values[..., :-1] < 0)
    weight = (8 * ndimage.gaussian_filter(torn.astype(float), 1)).clip(0, 1)
    return distance + weight * (ndimage.gaussian_filter(distance, 1) - distance)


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
    for axis in (0, 1, 2) * 2:  # resampling along one axis can blunt a tip along another
        profile = np.moveaxis(distance, axis, 0).min((1, 2))
        first, last = np.flatnonzero(profile <= max(profile.min(), 0))[[0, -1]]
        if first > 0 or last < RESOLUTION - 1:
            ends = [[first, max(first - 1, 0)], [last, min(last + 1, RESOLUTION - 1)]]
            low, high = (np.interp(-1e-4, profile[end], NODES[end]) for end in ends)
            distance = make_interp_spline(NODES, distance, k=1, axis=axis)(low + (NODES + 1) / 2 * (high - low))
    return distance
