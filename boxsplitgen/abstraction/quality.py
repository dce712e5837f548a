"""How well parts stand for the mesh that they came from."""

import numpy as np
import trimesh
from scipy.spatial import KDTree
from skimage.measure import marching_cubes

from boxsplitgen.abstraction.distance import HALF_WALL
from boxsplitgen.abstraction.solid import cast
from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.field import NODES, RESOLUTION, Part

TOLERANCE = (0.012, 0.06)  # for the smallest and the largest parts, of the longest side
_RAYS = 96


def part_mesh(part: Part) -> trimesh.Trimesh:
    """A plain marching-cubes view of a part's field."""
    indices, faces, *_ = marching_cubes(np.pad(part.distance(), 1, constant_values=1), 1e-4)
    vertices = part.box.from_local(np.interp(indices - 1, np.arange(RESOLUTION), NODES))[0]
    return trimesh.Trimesh(vertices, faces, process=False)


def faithfulness(mesh: trimesh.Trimesh, parts: list[Part]) -> float:
    """From 0 to 1: the F-score between what is seen of the mesh and of its parts from six sides."""
    middle, size = mesh.bounds.mean(0), mesh.extents.max()
    surfaces = [(part_mesh(part).triangles - middle) / size for part in parts]
    original, _ = _seen((mesh.triangles - middle) / size)
    rebuilt, triangle = _seen(np.concatenate(surfaces))
    if not len(original) or not len(rebuilt):
        return 0.0
    # Shells are thickened on purpose, in proportion to their boxes.
    walls = np.array([1.5 * HALF_WALL * np.median(part.box.half) / size for part in parts])
    tolerance = walls.clip(*TOLERANCE).repeat([len(each) for each in surfaces])[triangle]
    distance, nearest = KDTree(rebuilt).query(original[::5])
    recall = (distance < tolerance[nearest]).mean()
    precision = (KDTree(original).query(rebuilt[::5])[0] < tolerance[::5]).mean()
    return float(2 * precision * recall / max(precision + recall, 1e-9))


def _seen(triangles: Array) -> tuple[Array, Array]:
    """The first and last hit of each ray and its triangle, so that hidden faces count for nothing."""
    grid = [np.linspace(-0.5, 0.5, _RAYS) * (1 - 1 / _RAYS)] * 3
    points, owners = [], []
    for axis in range(3):
        hits = cast(triangles, grid, axis)
        ray = np.delete(hits.node, axis, 1) @ [_RAYS, 1]
        order = hits.points[:, axis].argsort()
        outer = np.concatenate([way[np.unique(ray[way], return_index=True)[1]] for way in (order, order[::-1])])
        points.append(hits.points[outer])
        owners.append(hits.triangle[outer])
    return np.concatenate(points), np.concatenate(owners)
