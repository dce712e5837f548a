"""What the writers need of a surface beyond its triangles."""

from typing import NamedTuple

import numpy as np

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.mesh import Mesh, shade

# For each of +x, +y, +z, -x, -y, -z: the directions of u and v, as seen from outside.
_UV_AXES = np.array(
    [
        [[0, 0, -1], [0, 1, 0]],
        [[1, 0, 0], [0, 0, -1]],
        [[1, 0, 0], [0, 1, 0]],
        [[0, 0, 1], [0, 1, 0]],
        [[1, 0, 0], [0, 0, 1]],
        [[-1, 0, 0], [0, 1, 0]],
    ],
    np.float32,
)


class Shaded(NamedTuple):
    """A mesh with its vertices split at creases and UV seams. Faces keep their order."""

    vertices: Array
    normals: Array
    uvs: Array | None
    faces: Array


def snapped(vertices: Array, step: float) -> Array:
    """Vertices on a grid, with no two in one place: a reader that welds equal vertices must find the same solid."""
    grid = np.rint(vertices / step)
    while True:
        order = np.lexsort(grid.T)
        repeats = order[1:][(grid[order[1:]] == grid[order[:-1]]).all(1)]
        if not len(repeats):
            return grid * step + 0.0
        grid[repeats, 0] += 1


def face_normals(vertices: Array, faces: Array) -> Array:
    a, b, c = vertices[faces.T]
    normals = np.cross(b - a, c - a).astype(float)
    return normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-300)


def shaded(mesh: Mesh, uv_scale: float | None) -> Shaded:
    """With `uv_scale`, metres in a unit, each face is projected along the axis that it faces most."""
    vertices, normals, faces = shade(mesh)
    if uv_scale is None:
        return Shaded(vertices, normals, None, faces)
    facing = face_normals(vertices, faces)
    sides = np.hstack([facing, -facing]).argmax(1)
    keys, faces = np.unique(faces.astype(np.int64) * 6 + sides[:, None], return_inverse=True)
    vertices, normals = vertices[keys // 6], normals[keys // 6]
    uvs = np.einsum("nij,nj->ni", _UV_AXES[keys % 6], vertices) * uv_scale
    return Shaded(vertices, normals, uvs, faces.reshape(-1, 3))
