"""Mesh files, read from bytes alone, so that no path or URL named inside one is ever opened."""

import re
from io import BytesIO

import numpy as np
import trimesh

from boxsplitgen.errors import InvalidArgument
from boxsplitgen.limits import MAX_UPLOAD_FACES

FORMATS = ("glb", "obj", "stl", "ply", "off")
MAX_BYTES = 64 * 2**20
MAX_COORDINATE = 1e12


def read_mesh(data: bytes, suffix: str) -> trimesh.Trimesh:
    """All the triangles of a file as one mesh, with node transforms applied and materials ignored."""
    kind = suffix.lower().removeprefix(".")
    if kind not in FORMATS:
        raise InvalidArgument(f"unknown mesh format {suffix!r}; use one of {', '.join(FORMATS)}")
    if not data:
        raise InvalidArgument("the mesh file is empty")
    if len(data) > MAX_BYTES:
        raise InvalidArgument(f"the mesh file has {len(data):,} bytes; the limit is {MAX_BYTES:,}")
    try:
        scene = trimesh.load_scene(BytesIO(data), file_type=kind, resolver={}, process=False, skip_materials=True)
        nodes = [scene.graph[node] for node in scene.graph.nodes_geometry]
        placed = [(scene.geometry[name], matrix) for matrix, name in nodes]
        placed = [(mesh, matrix) for mesh, matrix in placed if isinstance(mesh, trimesh.Trimesh) and len(mesh.faces)]
        # Counted before instances are expanded: a small GLB can place one mesh any number of times.
        count = sum(len(mesh.faces) for mesh, _ in placed)
        if count > MAX_UPLOAD_FACES:
            raise InvalidArgument(f"the mesh has {count:,} faces; the limit is {MAX_UPLOAD_FACES:,}")
        # The parser takes a text PLY that ends early for a whole one.
        declared = re.search(rb"^element face (\d+)", data[:4096], re.MULTILINE)
        if not count or (declared and count < int(declared[1])):
            raise InvalidArgument(f"the {kind.upper()} file holds no triangles, or is cut short")
        corners = np.concatenate([_corners(mesh, matrix) for mesh, matrix in placed])
    except InvalidArgument:
        raise
    except Exception as error:  # the parsers raise whatever they trip over
        raise InvalidArgument(f"the {kind.upper()} file is damaged, cut short or needs another file") from error
    if not (np.abs(corners) <= MAX_COORDINATE).all():
        raise InvalidArgument(f"the mesh has a coordinate that is not finite, or is beyond {MAX_COORDINATE:g}")
    vertices, faces = np.unique(corners, axis=0, return_inverse=True)
    mesh = trimesh.Trimesh(vertices, faces.reshape(-1, 3), process=False)
    if mesh.area == 0:
        raise InvalidArgument("the mesh has no area")
    return mesh


def _corners(mesh: trimesh.Trimesh, matrix: np.ndarray) -> np.ndarray:
    """(3 * faces, 3) placed corners, still wound outwards after a mirroring transform."""
    faces = mesh.faces[:, ::-1] if np.linalg.det(matrix[:3, :3]) < 0 else mesh.faces
    return mesh.vertices[faces].reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3]
