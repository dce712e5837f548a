"""A shaded picture of a mesh, with no display or GPU."""

import numpy as np
from scipy.spatial.transform import Rotation

from boxsplitgen.geometry.boxes import Array

_VIEW = Rotation.from_euler("yx", [-35, 20], degrees=True).as_matrix()
_LIGHT = np.array([0.35, 0.68, 0.64])
_WOOD = np.array([236.0, 196.0, 148.0])
_OVERSAMPLE = 2


def _runs(first: Array, stop: Array) -> tuple[Array, Array]:
    """For ranges first[i] <= value < stop[i]: each i, and each value."""
    counts = np.maximum(stop - first, 0).astype(int)
    owner = np.repeat(np.arange(len(counts)), counts)
    return owner, first[owner].astype(int) + np.arange(counts.sum()) - (counts.cumsum() - counts)[owner]


def _covered(triangles: Array) -> tuple[Array, Array, Array]:
    """The triangle, column and row of each pixel that each (n, 3, 2+) triangle covers."""
    owner, row = _runs(np.ceil(triangles[..., 1].min(1)), np.ceil(triangles[..., 1].max(1)))
    start = triangles[owner]
    end, height = np.roll(start, 1, axis=1), row[:, None]
    crosses = (start[..., 1] <= height) != (end[..., 1] <= height)
    along = (height - start[..., 1]) / np.where(crosses, end[..., 1] - start[..., 1], 1)
    x = start[..., 0] + along * (end[..., 0] - start[..., 0])
    span, column = _runs(np.ceil(np.where(crosses, x, 1e6).min(1)), np.ceil(np.where(crosses, x, 0).max(1)))
    return owner[span], column, row[span]


def draw(vertices: Array, faces: Array, pixels: int = 512) -> Array:
    """(pixels, pixels, 3) uint8, seen from the front right and above, on white."""
    side = pixels * _OVERSAMPLE
    seen = vertices.astype(float) @ _VIEW.T
    seen = (seen - (seen.min(0) + seen.max(0)) / 2) / np.ptp(seen[:, :2], axis=0).max() * 0.88 * side + side / 2
    triangles = seen[faces]
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    triangles, normals = triangles[normals[:, 2] > 1e-9], normals[normals[:, 2] > 1e-9]
    owner, column, row = _covered(triangles)
    corner, normal = triangles[owner, 0], normals[owner]
    depth = corner[:, 2] - (normal[:, 0] * (column - corner[:, 0]) + normal[:, 1] * (row - corner[:, 1])) / normal[:, 2]
    nearest = np.full((side, side), -float(side))
    np.maximum.at(nearest, (row, column), depth)
    front = depth >= nearest[row, column]
    light = 0.32 + 0.68 * (normals @ _LIGHT / np.linalg.norm(normals, axis=1)).clip(0, 1)
    image = np.full((side, side, 3), 255.0, np.float32)
    image[row[front], column[front]] = light[owner[front], None] * _WOOD
    # A dark line where the depth jumps sets a part off from one of the same shade behind it.
    step = np.maximum(*(np.abs(np.diff(nearest, 2, axis, 0, 0)) for axis in (0, 1)))
    image[(step > 0.01 * side) & (nearest > -side)] *= 0.7
    return image[::-1].reshape(pixels, _OVERSAMPLE, pixels, _OVERSAMPLE, 3).mean((1, 3)).astype(np.uint8)
