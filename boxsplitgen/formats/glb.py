"""Binary glTF, written directly: trimesh takes longer to import than a shape takes to make."""

import json
import struct
from collections.abc import Mapping
from typing import Any

import numpy as np

from boxsplitgen.formats.surfaces import shaded
from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.mesh import Mesh

_COMPONENT_TYPES = {"<f4": 5126, "<u2": 5123, "<u4": 5125}
_VERTEX_DATA, _INDEX_DATA = 34962, 34963
# glTF's default material is a bare metal, which most viewers show nearly black.
_CLAY = {
    "name": "clay",
    "pbrMetallicRoughness": {"baseColorFactor": [0.72, 0.66, 0.58, 1], "metallicFactor": 0, "roughnessFactor": 0.7},
}


def _chunk(kind: bytes, data: bytes, filler: bytes) -> bytes:
    padding = filler * (-len(data) % 4)
    return struct.pack("<I", len(data) + len(padding)) + kind + data + padding


def write_glb(objects: Mapping[str, Mesh], uv_scale: float | None) -> bytes:
    buffer = bytearray()
    views: list[dict[str, Any]] = []
    accessors: list[dict[str, Any]] = []

    def accessor(values: Array, dtype: str, **extra: Any) -> int:
        data, is_index = np.ascontiguousarray(values, dtype).tobytes(), values.ndim == 1
        target = _INDEX_DATA if is_index else _VERTEX_DATA
        views.append({"buffer": 0, "byteOffset": len(buffer), "byteLength": len(data), "target": target})
        kind = {"type": "SCALAR" if is_index else f"VEC{values.shape[1]}", "componentType": _COMPONENT_TYPES[dtype]}
        accessors.append({"bufferView": len(views) - 1, "count": len(values), **kind, **extra})
        buffer.extend(data + bytes(-len(data) % 4))
        return len(accessors) - 1

    nodes: list[dict[str, Any]] = []
    meshes = []
    for name, mesh in objects.items():
        vertices, normals, uvs, faces = shaded(mesh, uv_scale)
        columns = vertices.T.copy()
        attributes = {
            "POSITION": accessor(vertices, "<f4", min=columns.min(1).tolist(), max=columns.max(1).tolist()),
            "NORMAL": accessor(normals, "<f4"),
        }
        if uvs is not None:
            attributes["TEXCOORD_0"] = accessor(uvs * [1, -1], "<f4")  # glTF's v runs downwards
        indices = accessor(faces.ravel(), "<u2" if len(vertices) < 0xFFFF else "<u4")
        nodes.append({"name": name, "mesh": len(nodes), "translation": mesh.origin.tolist()})
        meshes.append({"name": name, "primitives": [{"attributes": attributes, "indices": indices, "material": 0}]})
    document = {
        "asset": {"version": "2.0", "generator": "BoxSplitGen"},
        "scene": 0,
        "scenes": [{"nodes": list(range(len(nodes)))}],
        "nodes": nodes,
        "meshes": meshes,
        "materials": [_CLAY],
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"byteLength": len(buffer)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    body = _chunk(b"JSON", text, b" ") + _chunk(b"BIN\0", bytes(buffer), b"\0")
    return b"glTF" + struct.pack("<II", 2, 12 + len(body)) + body
