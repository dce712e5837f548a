"""How well parts stand for the mesh that they came from."""

import numpy as np
import trimesh
from scipy.spatial import KDTree
from skimage.measure import marching_cubes

from boxsplitgen.abstraction.solid import cast
from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.field import NODES, RESOLUTION, Part

TOLERANCE = 0.01  # of the longest side
_RAYS = 96


def part_mesh(part: Part) -> trimesh.Trimesh:
    """A plain marching-cubes view of a part's field."""
    indices, faces, *_ = marching_cubes(np.pad(part.distance(), 1, constant_values=1), 1e-4)
    vertices = part.box.from_local(np.interp(indices - 1, np.arange(RESOLUTION), NODES))[0]
    return trimesh.Trimesh(vertices, faces, process=False)


def faithfulness(mesh: trimesh.Trimesh, parts: list[Part]) -> float:
    """From 0 to 1: the F-score, within TOLERANCE, between what is seen of the mesh and of its parts from six sides."""
    rebuilt = np.concatenate([part_mesh(part).triangles for part in parts])
    a, b = (_seen((triangles - mesh.bounds.mean(0)) / mesh.extents.max()) for triangles in (mesh.triangles, rebuilt))
    recall, precision = (
        np.isfinite(KDTree(other).query(points[::5], distance_upper_bound=TOLERANCE)[0]).sum()
        / max(len(points[::5]), 1)
        for points, other in ((a, b), (b, a))
    )
    return float(2 * precision * recall / max(precision + recall, 1e-9))


def _seen(triangles: Array) -> Array:
    """The first and last hit of each ray, so that hidden faces count for nothing."""
    grid = [np.linspace(-0.5, 0.5, _RAYS) * (1 - 1 / _RAYS)] * 3
    seen = []
    for axis in range(3):
        hits = cast(triangles, grid, axis)
        ray = np.delete(hits.node, axis, 1) @ [_RAYS, 1]
        order = hits.points[:, axis].argsort()
        seen += [hits.points[way[np.unique(ray[way], return_index=True)[1]]] for way in (order, order[::-1])]
    return np.concatenate(seen)
