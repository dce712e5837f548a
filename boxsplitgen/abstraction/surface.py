"""Loose triangles, held as (n, 3, 3) corners. Nothing here depends on their winding."""

import numpy as np
import trimesh
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from boxsplitgen.geometry.boxes import Array

WELD = 1e-4  # lengths here are shares of the mesh's longest side
HAIRLINE = 0.002
SYMMETRIC = 0.008


def area_vectors(triangles: Array) -> Array:
    """(n, 3) normals, each as long as its triangle's area."""
    return np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]) / 2


def areas(triangles: Array) -> Array:
    return np.linalg.norm(area_vectors(triangles), axis=1)


def sample(triangles: Array, count: int, weights: Array) -> tuple[Array, Array]:
    """(count, 3) seeded points, shared out among the triangles by weight, and the triangle of each."""
    total = weights.cumsum()
    owner = total.searchsorted((np.arange(count) + 0.5) / count * total[-1])
    mix = np.random.default_rng(0).dirichlet(np.ones(3), count)
    return np.einsum("nk,nki->ni", mix, triangles[owner]), owner


def distances(points: Array, triangles: Array, nearby: Array) -> Array:
    """(n,) from each point to the nearest of its (n, k) nearby triangles."""
    repeated = points.repeat(nearby.shape[1], 0)
    closest = trimesh.triangles.closest_point(triangles[nearby.ravel()], repeated)
    return np.fmin.reduce(np.linalg.norm(closest - repeated, axis=1).reshape(nearby.shape), axis=1)


def components(triangles: Array) -> list[Array]:
    """The connected sets, without repeated faces. Open edges a hairline apart count as joined."""
    corners = triangles.reshape(-1, 3)
    first, index = trimesh.grouping.unique_rows(np.rint(corners / WELD).astype(np.int64))
    faces = np.sort(index.reshape(-1, 3), axis=1)
    kept = trimesh.grouping.unique_rows(faces)[0]
    kept = kept[(np.diff(faces[kept]) > 0).all(1)]
    edges = faces[kept][:, [0, 1, 1, 2, 0, 2]].reshape(-1, 2)
    rim = np.unique(edges[trimesh.grouping.group_rows(edges, require_count=1)]).astype(int)
    gap, neighbour = KDTree(corners[first[rim]]).query(corners[first[rim]], k=4)
    row, column = np.nonzero(gap < HAIRLINE)
    links = np.concatenate([edges, np.column_stack([rim[row], rim[neighbour[row, column]]])])
    graph = coo_array((np.ones(len(links), bool), links.T), shape=(len(first),) * 2)
    label = connected_components(graph, directed=False)[1][faces[kept, 0]]
    return [triangles[kept[group]] for group in trimesh.grouping.group(label)]


def mirror_axes(triangles: Array) -> tuple[int, ...]:
    """Those of x and z in which a centred surface is its own mirror image, but for small details."""
    area = areas(triangles)
    dense, owner = sample(triangles, 30_000, area)
    tree = KDTree(dense, balanced_tree=False)
    probes = sample(triangles, 1500, area)[0]

    def matches(axis: int) -> bool:
        image = probes * (1 - 2 * np.eye(3)[axis])
        return bool((distances(image, triangles, owner[tree.query(image, k=4)[1]]) < SYMMETRIC).mean() > 0.985)

    return tuple(filter(matches, (0, 2)))


def clip(triangles: Array, normal: Array, offset: float, margin: float) -> Array:
    """What lies beyond a plane. Triangles that rise no more than `margin` above it are left out."""
    height = triangles @ normal - offset
    kept = height.max(1) > margin
    triangles, height = triangles[kept], height[kept]
    crossing = height.min(1) < 0
    order = height[crossing].argsort(1)
    rows = np.flatnonzero(crossing)[:, None]
    low, middle, high = triangles[rows, order].swapaxes(0, 1)
    h_low, h_middle, h_high = height[rows, order].T[..., None]
    on_long = high + (low - high) * h_high / (h_high - h_low)
    quad = h_middle[:, 0] > 0
    other, h_other = np.where(quad[:, None], low, high), np.where(quad[:, None], h_low, h_high)
    on_short = middle + (other - middle) * h_middle / (h_middle - h_other)
    tips = np.stack([high, on_long, on_short], 1)
    return np.concatenate([triangles[~crossing], tips, np.stack([high, on_short, middle], 1)[quad]])


def extrude(triangles: Array, step: Array) -> Array:
    """A closed prism around each triangle, from `-step` to `step`."""
    corners = np.concatenate([triangles - step, triangles + step], 1)
    faces = [[0, 1, 2], [3, 4, 5], [0, 1, 4], [0, 4, 3], [1, 2, 5], [1, 5, 4], [2, 0, 3], [2, 3, 5]]
    return corners[:, faces].reshape(-1, 3, 3)
