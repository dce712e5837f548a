"""Faces of any number of corners, as OBJ and PLY files hold them, cut into triangles."""

from collections.abc import Sequence

import manifold3d
import numpy as np

from boxsplitgen import limits
from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Array


def check_face_count(count: int) -> None:
    if count > limits.MAX_UPLOAD_FACES:
        raise InvalidArgument(f"the mesh has {count:,} faces; the limit is {limits.MAX_UPLOAD_FACES:,}")


def _concave_triangles(points: Array, normal: Array) -> Array:
    axis = int(np.abs(normal).argmax())
    flat = points[:, [(axis + 1) % 3, (axis + 2) % 3]] * [1, np.sign(normal[axis])]  # seen anticlockwise
    return np.asarray(manifold3d.triangulate([flat]))


def triangulated(vertices: Array, polygons: Sequence[Sequence[int]]) -> Array:
    """(f, 3). A fan is right only for a convex face: it would fill the notch of an L-shaped table top."""
    by_size: dict[int, list[Sequence[int]]] = {}
    for polygon in polygons:
        by_size.setdefault(len(polygon), []).append(polygon)
    groups = {size: np.array(group, np.int64) for size, group in by_size.items() if size >= 3}
    check_face_count(sum((size - 2) * len(faces) for size, faces in groups.items()))
    triangles = [np.zeros((0, 3), np.int64)]
    for size, faces in groups.items():
        if faces.min() < 0 or faces.max() >= len(vertices):
            raise InvalidArgument("a face names a vertex that is not there; the file is damaged or cut short")
        fans = faces[:, [[0, corner, corner + 1] for corner in range(1, size - 1)]]
        a, b, c = vertices[fans].transpose(2, 0, 1, 3)
        with np.errstate(all="ignore"):  # coordinates that are not finite are refused later
            facing = np.cross(b - a, c - a)
            normals = facing.sum(1)
            folded = (np.einsum("fti,fi->ft", facing, normals) < -1e-9 * (normals**2).sum(1, keepdims=True)).any(1)
        triangles.append(fans[~folded].reshape(-1, 3))
        triangles += [faces[i][_concave_triangles(vertices[faces[i]], normals[i])] for i in np.flatnonzero(folded)]
    return np.concatenate(triangles)
