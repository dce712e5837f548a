"""The formats that hold plain coordinates: OBJ, STL, PLY and 3MF."""

import zipfile
from collections.abc import Mapping
from html import escape
from io import BytesIO

import numpy as np

from boxsplitgen.formats.surfaces import face_normals, shaded
from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.mesh import Mesh

_3MF_UNITS = {"m": "meter", "cm": "centimeter", "mm": "millimeter", "in": "inch"}
_XML = '<?xml version="1.0" encoding="UTF-8"?>\n'
_3MF_PACKAGE = {
    "[Content_Types].xml": (
        '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        '<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/></Types>'
    ),
    "_rels/.rels": (
        '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
        '<Relationship Id="model" Target="/3D/3dmodel.model" '
        'Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>'
    ),
}


def _rows(template: str, values: Array) -> str:
    return template * len(values) % tuple(values.ravel().tolist())


def write_obj(objects: Mapping[str, Mesh], uv_scale: float | None) -> bytes:
    """Positions stay welded; only normals and UVs are split."""
    text = []
    first_vertex = first_normal = 1
    for name, mesh in objects.items():
        middle = mesh.vertices.mean(0)
        _, normals, uvs, faces = shaded(Mesh(middle, (mesh.vertices - middle).astype(np.float32), mesh.faces), uv_scale)
        corners = [mesh.faces + first_vertex] + [faces + first_normal] * (1 if uvs is None else 2)
        text += [
            "o " + name.replace("\\", "/") + "\n",  # a backslash would continue the line
            _rows("v %.15g %.15g %.15g\n", mesh.vertices),
            _rows("vn %.4f %.4f %.4f\n", normals),
            "" if uvs is None else _rows("vt %.6g %.6g\n", uvs),
            _rows("f" + (" %d//%d" if uvs is None else " %d/%d/%d") * 3 + "\n", np.stack(corners, axis=2)),
        ]
        first_vertex += len(mesh.vertices)
        first_normal += len(normals)
    return "".join(text).encode()


def write_stl(mesh: Mesh) -> bytes:
    facets = np.zeros(len(mesh.faces), [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("unused", "<u2")])
    facets["normal"], facets["corners"] = face_normals(mesh.vertices, mesh.faces), mesh.vertices[mesh.faces]
    return b"BoxSplitGen".ljust(80) + len(facets).to_bytes(4, "little") + facets.tobytes()


def write_ply(mesh: Mesh) -> bytes:
    header = (
        f"ply\nformat binary_little_endian 1.0\nelement vertex {len(mesh.vertices)}\n"
        "property double x\nproperty double y\nproperty double z\n"
        f"element face {len(mesh.faces)}\nproperty list uchar int vertex_indices\nend_header\n"
    )
    faces = np.zeros(len(mesh.faces), [("count", "u1"), ("corners", "<i4", 3)])
    faces["count"], faces["corners"] = 3, mesh.faces
    return header.encode() + mesh.vertices.astype("<f8").tobytes() + faces.tobytes()


def write_3mf(objects: Mapping[str, Mesh], unit: str) -> bytes:
    text = [f'<model unit="{_3MF_UNITS[unit]}" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">']
    text.append("<resources>")
    for number, (name, mesh) in enumerate(objects.items(), start=1):
        text += [
            f'<object id="{number}" name="{escape(name)}" type="model"><mesh><vertices>',
            _rows('<vertex x="%.15g" y="%.15g" z="%.15g"/>', mesh.vertices),
            "</vertices><triangles>",
            _rows('<triangle v1="%d" v2="%d" v3="%d"/>', mesh.faces),
            "</triangles></mesh></object>",
        ]
    items = _rows('<item objectid="%d"/>', np.arange(len(objects)) + 1)
    text.append(f"</resources><build>{items}</build></model>")
    file = BytesIO()
    with zipfile.ZipFile(file, "w") as package:
        for path, content in (_3MF_PACKAGE | {"3D/3dmodel.model": "".join(text)}).items():
            # A ZipInfo has a fixed date, so one shape always gives the same bytes.
            package.writestr(zipfile.ZipInfo(path), _XML + content, zipfile.ZIP_DEFLATED, compresslevel=1)
    return file.getvalue()
