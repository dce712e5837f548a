"""Triangle meshes as they are written, and the checks on them."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from manifold3d import Manifold, Mesh64, OpType
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import ConvexHull, KDTree, QhullError

from boxsplitgen.geometry.boxes import Array, Boxes

_APART = 1e-5  # of the size: vertices this far apart stay distinct in any format's rounding
_CREASE = np.cos(np.radians(32))
_SAG = 0.006  # of the size: no curve is cut so coarsely that it bulges further than this from a face
_FEET = 0.02  # of the height
_STEADY = 0.08  # of the footprint's width
_NEXT = [1, 2, 0]


def to_triangles(solid: Manifold) -> tuple[Array, Array]:
    """(v, 3) vertices and (f, 3) faces."""
    data = solid.to_mesh64()
    return np.array(data.vert_properties), np.array(data.tri_verts, np.int64)


def to_solid(vertices: Array, faces: Array) -> Manifold:
    return Manifold(Mesh64(np.ascontiguousarray(vertices), np.ascontiguousarray(faces, np.uint64)))


def cross(a: Array, b: Array) -> Array:
    """Of vectors along the first axis, which is several times quicker than `np.cross`."""
    return np.array([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]])


def _corners(vertices: Array, faces: Array) -> Array:
    """(corner, coordinate, face)."""
    return vertices.T.astype(float).take(faces.T, 1).swapaxes(0, 1)


def face_normals(vertices: Array, faces: Array) -> Array:
    """(3, f), as long as twice each face's area."""
    a, b, c = _corners(vertices, faces)
    return cross(b - a, c - a)


def sums(index: Array, rows: Array, count: int) -> Array:
    """Each of (k, n) rows, added up into `count` columns by the (n,) index."""
    return np.array([np.bincount(index, row, count) for row in rows], float)


def step_onto_planes(owner: Array, normals: Array, heights: Array, count: int, damping: float) -> Array:
    """(3, count) short steps that best meet `normal . step = height`, for the (3, n) planes that each one owns.

    damping: holds a step back along directions that its normals say little about.
    """
    terms = (normals[:, None] * np.vstack([normals, heights])).reshape(12, -1)
    system = sums(owner, terms, count).T.reshape(count, 3, 4)
    inverse = np.linalg.inv(system[..., :3] + damping * np.eye(3))
    step = inverse @ system[..., 3:]
    # A second round takes back most of the damping's pull, where the planes do fix the step.
    return (step + damping * inverse @ step)[..., 0].T


def _linked(links: Array) -> tuple[int, Array]:
    """How many connected sets items form when each is linked to the (n, k) others, and the set of each."""
    rows = np.arange(0, links.size + 1, links.shape[1], dtype=np.int32)
    graph = csr_array((np.ones(links.size), links.astype(np.int32).ravel(), rows), (len(links), len(links)))
    return connected_components(graph, directed=False)


def _shells(faces: Array, vertices: int) -> tuple[int, Array]:
    """How many pieces the faces form, and the piece of each."""
    some_face = np.zeros(vertices, int)
    some_face[faces] = np.arange(len(faces))[:, None]
    return _linked(some_face[faces])


def _cones(vertices: Array, faces: Array) -> tuple[Array, Array]:
    """The signed volume and the (3, f) centre of the cone from the origin to each face."""
    a, b, c = _corners(vertices, faces)
    return (a * cross(b, c)).sum(0) / 6, (a + b + c) / 4


def union_of(boxes: Boxes) -> Manifold:
    # A hair larger, so that boxes that touch have no wall between them.
    maps = np.concatenate([boxes.rotation * boxes.half[:, None] * (1 + 1e-6), boxes.center[..., None]], axis=2)
    return Manifold.batch_boolean([Manifold.cube([2, 2, 2], True).transform(matrix) for matrix in maps], OpType.Add)


def solid_shells(solid: Manifold, least: float) -> tuple[Manifold, int]:
    """With its voids filled, and without pieces under `least` of the largest one's volume; and how many remain."""
    solid.status()  # the one way to evaluate a pending boolean that lets other threads run meanwhile
    if solid.is_empty():
        return solid, 0
    vertices, faces = to_triangles(solid)
    count, shell = _shells(faces, len(vertices))
    if count < 2:
        return solid, count
    volumes = np.bincount(shell, _cones(vertices, faces)[0])
    kept = [to_solid(vertices, faces[shell == index]) for index in np.flatnonzero(volumes > least * volumes.max())]
    whole = Manifold.batch_boolean(kept, OpType.Add)
    return whole, len(whole.decompose()) if len(kept) > 1 else len(kept)


def off_zero(points: Array) -> Array:
    """Shifted clear of zero, where scipy's KDTree crashes in a program that flushes denormal numbers."""
    return points + 2 * np.abs(points).max()


def _crowded(vertices: Array, apart: float) -> Array:
    """The vertices that are within `apart` of another."""
    tree = KDTree(off_zero(vertices), balanced_tree=False, compact_nodes=False)
    return np.unique(tree.query_pairs(apart, output_type="ndarray"))


def _separated(vertices: Array, faces: Array) -> Array:
    """Where a surface touches itself, readers that weld equal vertices would break it: pull those apart."""
    apart = _APART * np.ptp(vertices, axis=0).max()
    # Only these can come together on the way, and they are few enough to search again and again.
    watched = _crowded(vertices, 30 * apart)
    corners = np.flatnonzero(np.isin(faces, watched))
    start, end = faces.take(corners), faces[:, _NEXT].take(corners)
    for attempt in range(8 if len(watched) else 0):
        close = watched[_crowded(vertices[watched], apart)]
        if not len(close):
            break
        around = sums(start, (vertices[end] - vertices[start]).T, len(vertices)).T[close]
        way = around / (np.linalg.norm(around, axis=1, keepdims=True) + 1e-300)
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
        vertices, faces = to_triangles(solid)
        origin = np.reshape(solid.bounding_box(), (2, 3)).mean(0)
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
    order = np.lexsort(rows.T)
    columns, which = rows.T.take(order, 1), np.empty_like(order)
    new = np.append(True, (columns[:, 1:] != columns[:, :-1]).any(0))
    which[order] = new.cumsum() - 1
    return order[new], which


def check(mesh: Mesh) -> Checks:
    """Judged after welding equal vertices, as a reader of the file would."""
    first, welded = _distinct_rows(mesh.vertices)
    vertices, faces, count = mesh.vertices[first].astype(float), welded[mesh.faces], len(first)
    start, end = faces.ravel(), faces[:, _NEXT].ravel()
    forward, backward = np.sort(start * count + end), np.sort(end * count + start)
    closed = (forward == backward).all() and (np.diff(forward) > 0).all() and (start != end).all()
    volumes, centres = _cones(vertices, faces)
    solid = volumes.sum() > 0
    stands = solid and _stands(vertices, centres @ volumes / volumes.sum())
    return Checks(bool(closed and solid), int(_shells(faces, count)[0]), bool(stands))


def _unit(vectors: Array) -> tuple[Array, Array]:
    """(3, n) vectors as directions, upward where there is none, and lengths."""
    length = np.sqrt(np.square(vectors).sum(0))
    return np.where(length > 0, vectors / np.where(length > 0, length, 1), [[0], [1], [0]]), length


def shade(mesh: Mesh) -> tuple[Array, Array, Array]:
    """Vertices, unit normals and faces, with a vertex repeated for each side of a crease."""
    facing, area = _unit(face_normals(mesh.vertices, mesh.faces))
    start, end = mesh.faces.ravel(), mesh.faces[:, _NEXT].ravel()
    count, rows = len(mesh.vertices), mesh.vertices.T.astype(float, order="C")
    edge, opposite = (start * count + end).argsort(), (end * count + start).argsort()
    agreement = (facing.take(edge // 3, 1) * facing.take(opposite // 3, 1)).sum(0)
    # A shallow edge is a crease too, if the faces on both sides are wider than those of any curve.
    length = np.sqrt(np.square(rows.take(start[edge], 1) - rows.take(end[edge], 1)).sum(0))
    bulge = np.minimum(area[edge // 3], area[opposite // 3]) * np.sqrt(np.abs(2 - 2 * agreement)) / 8
    smooth = (agreement > _CREASE) & (bulge <= _SAG * np.ptp(rows, axis=1).max() * length)
    # Corners on either side of a smooth edge share a normal; weighting by area keeps a wide flat face flat.
    neighbour = np.arange(len(start))
    neighbour[edge[smooth]] = neighbour.reshape(-1, 3)[:, _NEXT].take(opposite[smooth])
    fans, fan = _linked(neighbour[:, None])
    normals = _unit(sums(fan, np.repeat(facing * (area + 1e-9 * area.max()), 3, axis=1), fans))[0]
    vertex = np.zeros(fans, int)
    vertex[fan] = start
    return mesh.vertices[vertex], normals.T.astype(np.float32, order="C"), fan.reshape(-1, 3)
