"""Mesh files, read from bytes alone, so that no path or URL named inside one is ever opened."""

import codecs
import json
from io import BytesIO

import numpy as np
import trimesh

from boxsplitgen.abstraction.obj import read_obj
from boxsplitgen.abstraction.ply import read_ply
from boxsplitgen.abstraction.polygons import check_face_count
from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Array

FORMATS = ("glb", "obj", "stl", "ply", "off")
MAX_BYTES = 64 * 2**20
MAX_COORDINATE = 1e12
_COMPRESSIONS = {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression"}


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
        corners = _corners(data, kind)
    except InvalidArgument:
        raise
    except Exception as error:  # the parsers raise whatever they trip over
        raise InvalidArgument(f"the {kind.upper()} file is damaged, cut short or needs another file") from error
    if not len(corners):
        raise InvalidArgument(f"the {kind.upper()} file holds no triangles, or is cut short")
    if not (np.abs(corners) <= MAX_COORDINATE).all():
        raise InvalidArgument(f"the mesh has a coordinate that is not finite, or is beyond {MAX_COORDINATE:g}")
    vertices, faces = np.unique(corners, axis=0, return_inverse=True)
    mesh = trimesh.Trimesh(vertices, faces.reshape(-1, 3), process=False)
    if mesh.area == 0:
        raise InvalidArgument("the mesh has no area")
    return mesh


def _corners(data: bytes, kind: str) -> Array:
    """(3 * faces, 3)."""
    if kind == "glb":
        header = json.loads(data[20 : 20 + int.from_bytes(data[12:16], "little")])
        if _COMPRESSIONS.intersection(header.get("extensionsRequired", ())):
            raise InvalidArgument("the GLB file is compressed; export it again without Draco or meshopt compression")
        return _scene_corners(data, kind)
    if kind == "stl" and len(data) == 84 + 50 * (count := int.from_bytes(data[80:84], "little")):
        check_face_count(count)
        return _scene_corners(data, kind)
    if data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-16", "replace").encode()
    if kind in ("obj", "ply"):
        vertices, faces = read_obj(data) if kind == "obj" else read_ply(data)
        return vertices[faces].reshape(-1, 3)
    # trimesh would leave out a last solid that has no end.
    if kind == "stl" and b"vertex" in data.lower().rpartition(b"endsolid")[2].partition(b"\n")[2]:
        raise InvalidArgument("the STL file is cut short: its last solid does not end")
    return _scene_corners(data.decode("ascii", "ignore").encode(), kind)  # only names and comments go beyond ASCII


def _scene_corners(data: bytes, kind: str) -> Array:
    scene = trimesh.load_scene(BytesIO(data), file_type=kind, resolver={}, process=False, skip_materials=True)
    nodes = [scene.graph[node] for node in scene.graph.nodes_geometry]
    placed = [(scene.geometry[name], matrix) for matrix, name in nodes]
    placed = [(mesh, matrix) for mesh, matrix in placed if isinstance(mesh, trimesh.Trimesh) and len(mesh.faces)]
    # Counted before instances are expanded: a small GLB can place one mesh any number of times.
    check_face_count(sum(len(mesh.faces) for mesh, _ in placed))
    return np.concatenate([np.zeros((0, 3)), *(_placed_corners(mesh, matrix) for mesh, matrix in placed)])


def _placed_corners(mesh: trimesh.Trimesh, matrix: Array) -> Array:
    """Still wound outwards after a mirroring transform."""
    faces = mesh.faces[:, ::-1] if np.linalg.det(matrix[:3, :3]) < 0 else mesh.faces
    return mesh.vertices[faces].reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3]
