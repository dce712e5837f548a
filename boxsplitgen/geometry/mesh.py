"""Triangle meshes as they are written, and the checks on them."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from manifold3d import Manifold, Mesh64, OpType
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import ConvexHull, KDTree, QhullError

from boxsplitgen.geometry.boxes import Array

_APART = 1e-5  # of the size: vertices this far apart stay distinct in any format's rounding
_CREASE = np.cos(np.radians(32))
_FEET = 0.02  # of the height
_STEADY = 0.08  # of the footprint's width


def _face_normals(vertices: Array, faces: Array) -> Array:
    """As long as twice each face's area."""
    a, b, c = vertices.astype(float)[faces.T]
    return np.cross(b - a, c - a)


def _sums(index: Array, values: Array, count: int) -> Array:
    return np.column_stack([np.bincount(index, column, count) for column in values.T])


def _linked(start: Array, end: Array, count: int) -> tuple[int, Array]:
    """How many connected sets `count` items form under these links, and the set of each."""
    return connected_components(coo_array((np.ones(len(start)), (start, end)), (count, count)), directed=False)


def _cone_volumes(vertices: Array, faces: Array) -> Array:
    return (vertices[faces[:, 0]] * _face_normals(vertices, faces)).sum(1) / 6


def solid_shells(solid: Manifold, least: float) -> tuple[Manifold, int]:
    """With its voids filled, and without pieces under `least` of the largest one's volume; and how many remain."""
    data = solid.to_mesh64()
    vertices, faces = np.array(data.vert_properties), np.array(data.tri_verts, np.int64)
    count, shell = _linked(faces.ravel(), np.roll(faces, 1, axis=1).ravel(), len(vertices))
    if count < 2:
        return solid, count
    volumes = np.bincount(shell[faces[:, 0]], _cone_volumes(vertices, faces))
    kept = [faces[shell[faces[:, 0]] == index] for index in np.flatnonzero(volumes > least * volumes.max())]
    whole = Manifold.batch_boolean([Manifold(Mesh64(vertices, own.astype(np.uint64))) for own in kept], OpType.Add)
    return whole, len(whole.decompose())


def off_zero(points: Array) -> Array:
    """Shifted clear of zero, where scipy's KDTree crashes in a program that flushes denormal numbers."""
    return points + 2 * np.abs(points).max()


def _separated(vertices: Array, faces: Array) -> Array:
    """Where a surface touches itself, readers that weld equal vertices would break it: pull those apart."""
    apart = _APART * np.ptp(vertices, axis=0).max()
    for attempt in range(8):
        close = np.unique(KDTree(off_zero(vertices)).query_pairs(apart, output_type="ndarray"))
        if not len(close):
            break
        around = _sums(faces.ravel(), (vertices[np.roll(faces, 1, 1)] - vertices[faces]).reshape(-1, 3), len(vertices))
        way = around[close] / (np.linalg.norm(around[close], axis=1, keepdims=True) + 1e-300)
        vertices[close] += apart * (way + 0.3 * attempt * np.random.default_rng(attempt).normal(size=way.shape))
    return vertices


@dataclass(frozen=True)
class Mesh:
    """vertices: (v, 3) float32 about the float64 `origin`, since float32 far from the origin breaks solids."""

    origin: Array
    vertices: Array
    faces: Array

    @classmethod
    def of(cls, solid: Manifold) -> Self:
        data = solid.to_mesh64()
        vertices, faces = np.array(data.vert_properties[:, :3]), np.array(data.tri_verts, np.int64)
        origin = (vertices.min(0) + vertices.max(0)) / 2
        return cls(origin, _separated(vertices - origin, faces).astype(np.float32), faces)


@dataclass(frozen=True)
class Checks:
    watertight: bool
    pieces: int
    stands: bool


def _stands(vertices: Array, center_of_mass: Array) -> bool:
    height = vertices[:, 1] - vertices[:, 1].min()
    feet = vertices[height <= _FEET * height.max(), ::2]
    try:
        edges = ConvexHull(feet).equations
    except QhullError:
        return False
    return bool((edges @ [*center_of_mass[::2], 1]).max() < -_STEADY * np.ptp(feet, axis=0).min())


def _distinct_rows(rows: Array) -> tuple[Array, Array]:
    """The first index of each distinct row, and which of those each row is."""
    whole = np.ascontiguousarray(rows + 0.0).view(f"V{rows.shape[1] * rows.itemsize}").ravel()
    return np.unique(whole, return_index=True, return_inverse=True)[1:]


def check(mesh: Mesh) -> Checks:
    """Judged after welding equal vertices, as a reader of the file would."""
    first, welded = _distinct_rows(mesh.vertices)
    vertices, faces, count = mesh.vertices[first].astype(float), welded[mesh.faces], len(first)
    start, end = faces.ravel(), np.roll(faces, -1, axis=1).ravel()
    forward, backward = np.sort(start * count + end), np.sort(end * count + start)
    closed = (forward == backward).all() and (np.diff(forward) > 0).all() and (start != end).all()
    volumes = _cone_volumes(vertices, faces)
    solid = volumes.sum() > 0
    pieces = _linked(start, end, count)[0]
    stands = solid and _stands(vertices, volumes @ vertices[faces].sum(1) / (4 * volumes.sum()))
    return Checks(bool(closed and solid), int(pieces), bool(stands))


def shade(mesh: Mesh) -> tuple[Array, Array, Array]:
    """Vertices, unit normals and faces, with a vertex repeated for each side of a crease."""
    weighted = _face_normals(mesh.vertices, mesh.faces)
    area = np.linalg.norm(weighted, axis=1, keepdims=True)
    facing = np.where(area > 0, weighted / np.where(area > 0, area, 1), [0, 1, 0])
    # Corners on either side of a smooth edge share a normal; weighting by area keeps a wide flat face flat.
    start, end = mesh.faces.ravel(), np.roll(mesh.faces, -1, axis=1).ravel()
    count = len(mesh.vertices)
    edge, opposite = (start * count + end).argsort(), (end * count + start).argsort()
    smooth = (facing[edge // 3] * facing[opposite // 3]).sum(1) > _CREASE
    corner, neighbour = edge[smooth], opposite[smooth] // 3 * 3 + (opposite[smooth] + 1) % 3
    fans, fan = _linked(corner, neighbour, len(start))
    normals = _sums(fan, np.repeat(facing * (area + 1e-9 * area.max()), 3, axis=0), fans)
    length = np.linalg.norm(normals, axis=1, keepdims=True)
    vertex = np.zeros(fans, int)
    vertex[fan] = start
    normals = np.where(length > 0, normals / np.where(length > 0, length, 1), [0, 1, 0])
    return mesh.vertices[vertex], normals.astype(np.float32), fan.reshape(-1, 3)
