"""Mesh files are read whole, or refused in one line."""

import json
import struct
from pathlib import Path

import numpy as np
import pytest
import trimesh

from boxsplitgen import limits
from boxsplitgen.abstraction import read_mesh, reading
from boxsplitgen.errors import InvalidArgument

BRICK = trimesh.creation.box([1, 2, 3])


def encoded(kind, **options):
    data = BRICK.export(file_type=kind, **options)
    return data.encode() if isinstance(data, str) else data


FILES = [
    *((kind, encoded(kind)) for kind in reading.FORMATS),
    ("stl", encoded("stl_ascii")),
    ("ply", encoded("ply", encoding="ascii")),
]
each_file = pytest.mark.parametrize(("kind", "data"), FILES, ids=[kind for kind, _ in FILES])


@each_file
def test_every_format_gives_the_same_solid(kind, data):
    mesh = read_mesh(data, f".{kind.upper()}")
    assert mesh.is_watertight
    assert mesh.volume == pytest.approx(6)


@each_file
@pytest.mark.parametrize("share", [0, 0.3, 0.5])
def test_empty_and_truncated_files_are_refused(kind, data, share):
    with pytest.raises(InvalidArgument, match=r"\A.+\Z"):
        read_mesh(data[: int(len(data) * share)], kind)


# An L-shaped prism of volume 3: two concave hexagons and six quads. A fan from the first corner would be wrong.
OUTLINE = [(2, 1), (1, 1), (1, 2), (0, 2), (0, 0), (2, 0)]
POINTS = [(x, y, z) for z in (0, 1) for x, y in OUTLINE]
POLYGONS = [[0, 5, 4, 3, 2, 1], [6, 7, 8, 9, 10, 11], *([i, (i + 1) % 6, (i + 1) % 6 + 6, i + 6] for i in range(6))]


def prism_obj(first=1, shift=0, corner="{}"):
    vertices = [f"v {x + shift} {y} {z}\n" for x, y, z in POINTS]
    faces = ["f " + " ".join(corner.format(index + first) for index in polygon) + "\n" for polygon in POLYGONS]
    return "".join(vertices + faces)


def prism_ply(kind, index=("uint", "I")):
    header = f"ply\nformat {kind} 1.0\ncomment M\xf6bel\nelement vertex 12\n"
    header += "".join(f"property float {axis}\n" for axis in "xyz")
    header += f"element face 8\nproperty list uchar {index[0]} vertex_indices\nproperty uchar red\nend_header\n"
    rows = [("3f", point) for point in POINTS] + [(f"B{len(p)}{index[1]}B", [len(p), *p, 255]) for p in POLYGONS]
    if kind == "ascii":
        return (header + "".join(" ".join(map(str, row)) + "\n" for _, row in rows)).encode("latin-1")
    order = ">" if "big" in kind else "<"
    return header.encode("latin-1") + b"".join(struct.pack(order + codes, *row) for codes, row in rows)


PLY_KINDS = ["ascii", "binary_little_endian", "binary_big_endian"]
PRISMS = {
    "plain.obj": prism_obj().encode(),
    "bom.obj": prism_obj().encode("utf-8-sig"),
    "utf-16.obj": prism_obj().encode("utf-16"),
    "latin-1.obj": ("o M\xf6bel\n" + prism_obj()).encode("latin-1"),
    "crlf.obj": prism_obj().replace("\n", "\r\n").encode(),
    "tabs.obj": ("  " + prism_obj().replace(" ", "\t")).encode(),
    "comments.obj": prism_obj().replace("\n", " # 1 2 3\n").encode(),
    "continued.obj": prism_obj().replace("f 7 8", "f 7 \\\n8").encode(),
    "no-last-newline.obj": prism_obj(corner="{}//1").rstrip().encode(),
    "stray-vertices.obj": (prism_obj() + "v 9 9 9\n" * 20).encode(),
    "a-line.obj": (prism_obj() + "v 9 9 9\nl 1 13").encode(),
    "a-windows-path.obj": ("# C:\\models\\\n" + prism_obj()).encode(),
    "wide-numbers.ply": prism_ply("binary_big_endian", index=("int64", "q")),
    "another-name.ply": prism_ply("binary_little_endian").replace(b"vertex_indices", b"corners"),
    "undeclared-values.ply": prism_ply("ascii").replace(b"property uchar red\n", b""),
    "windows-nan.ply": prism_ply("ascii").replace(b"uchar red", b"float quality").replace(b" 255", b" -nan(ind)"),
    "crlf.ply": prism_ply("ascii").replace(b"\n", b"\r\n"),
    **{f"{kind}.ply": prism_ply(kind) for kind in PLY_KINDS},
}


@pytest.mark.parametrize("name", PRISMS)
def test_concave_faces_give_the_same_solid_however_they_are_saved(name):
    mesh = read_mesh(PRISMS[name], Path(name).suffix)
    assert mesh.is_watertight
    assert (mesh.volume, mesh.area) == pytest.approx((3, 14))


def test_relative_indices_count_back_from_their_own_line():
    mesh = read_mesh((prism_obj(first=-12) + prism_obj(first=-12, shift=5)).encode(), "obj")
    assert mesh.volume == pytest.approx(6)
    assert mesh.bounds.tolist() == [[0, 0, 0], [7, 2, 1]]


@pytest.mark.parametrize("kind", PLY_KINDS)
def test_a_ply_that_lacks_any_value_is_refused(kind):
    data = prism_ply(kind)
    for length in range(1, len(data) - 4, 3):
        with pytest.raises(InvalidArgument, match="cut short"):
            read_mesh(data[:length], "ply")


BALL = trimesh.creation.uv_sphere(count=[8, 8])
ROWS_OF_A_BALL = trimesh.Trimesh(BALL.vertices, BALL.faces[BALL.faces.max(1).argsort()]).export(file_type="obj")
CUT_OBJS = {
    "among a later object's vertices": prism_obj() + "o leg\nv 0 0 0\nv 1 0 0.12",
    "within a vertex": prism_obj() + "v 0 0",
    "within a face": prism_obj()[:-5],
    "within a corner": prism_obj(corner="{}/1/1")[:-4],
    "after a face": "".join(ROWS_OF_A_BALL.splitlines(keepends=True)[:-100]),
    "before a line's end": "".join(ROWS_OF_A_BALL.splitlines(keepends=True)[:-30]).rstrip(),
    "short of its declared faces": "# Faces: 21\n" + prism_obj(),
    "short of its vertices": prism_obj(first=2),
}


@pytest.mark.parametrize("cut", CUT_OBJS)
def test_an_obj_that_is_cut_but_still_parses_is_refused(cut):
    with pytest.raises(InvalidArgument, match="cut short"):
        read_mesh(CUT_OBJS[cut].encode(), "obj")


SHEET = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n{}f 1 2 3 4\n"
STRAY = "v 9 9 9\n"
UNWELDED = "".join("v {} {} {}\n".format(*corner) for corner in BRICK.triangles.reshape(-1, 3))
WHOLE_OBJS = {
    "a last comment": (SHEET.format(STRAY) + "# End of File", 1),
    "a last zero byte": (SHEET.format(STRAY) + "\0", 1),
    "all its declared faces": ("# Faces: 2\n" + SHEET.format(STRAY * 9), 1),
    "a free-form curve": (SHEET.format("") + STRAY * 3 + "cstype bspline\ndeg 1\ncurv 0.0 2.0 5 6 7\nend\n", 1),
    "unwelded sides": (UNWELDED + STRAY * 20 + "".join(f"f {i} {i + 1} {i + 2}\n" for i in range(1, 36, 3)), 22),
}


@pytest.mark.parametrize("sign", WHOLE_OBJS)
def test_a_whole_obj_with_unused_vertices_is_read(sign):
    text, area = WHOLE_OBJS[sign]
    assert read_mesh(text.encode(), "obj").area == pytest.approx(area)


def test_a_text_stl_is_read_to_its_last_solid():
    one = encoded("stl_ascii").replace(b"solid", b"solid M\xf6bel vertex").rstrip()
    two = one + b"\n" + BRICK.copy().apply_translation([5, 0, 0]).export(file_type="stl_ascii").encode()
    assert [read_mesh(data, "stl").volume for data in (one, two)] == pytest.approx([6, 12])
    with pytest.raises(InvalidArgument, match="cut short"):
        read_mesh(two[:-300], "stl")


def test_a_binary_stl_may_begin_as_a_text_one_does():
    assert read_mesh(b"solid brick".ljust(80) + encoded("stl")[80:], "stl").volume == pytest.approx(6)


def test_a_compressed_glb_is_named():
    def require(tree):
        tree["extensionsRequired"] = ["KHR_draco_mesh_compression"]

    with pytest.raises(InvalidArgument, match="without Draco"):
        read_mesh(trimesh.exchange.gltf.export_glb(BRICK.scene(), tree_postprocessor=require), "glb")


def test_nested_and_mirrored_transforms_are_applied():
    scene = trimesh.Scene()
    scene.graph.update("parent", matrix=np.diag([-2.0, 1, 1, 1]))
    shift = trimesh.transformations.translation_matrix([5, 0, 0])
    scene.add_geometry(BRICK, parent_node_name="parent", transform=shift)
    mesh = read_mesh(scene.export(file_type="glb"), "glb")
    assert np.allclose(mesh.bounds, [[-11, -1, -1.5], [-9, 1, 1.5]])
    assert mesh.volume == pytest.approx(12)


def test_obj_with_quads_and_a_missing_material():
    text = b"mtllib gone.mtl\nusemtl oak\nv 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1 4/1\n"
    assert read_mesh(text, "obj").area == pytest.approx(2)


def test_a_file_named_inside_a_glb_is_not_read(tmp_path):
    data = encoded("glb")
    (length,) = struct.unpack_from("<I", data, 12)
    header = json.loads(data[20 : 20 + length])
    (tmp_path / "brick.bin").write_bytes(data[28 + length :])
    header["buffers"][0]["uri"] = str(tmp_path / "brick.bin")
    text = json.dumps(header).encode()
    outside = struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text), len(text), b"JSON") + text + b"\0\0\0\0BIN\0"
    with pytest.raises(InvalidArgument):
        read_mesh(outside, "glb")


@pytest.mark.parametrize(("corner", "message"), [("nan 1 0", "finite"), ("1e300 1 0", "finite"), ("2 0 0", "no area")])
def test_unusable_geometry_is_refused(corner, message):
    with pytest.raises(InvalidArgument, match=message):
        read_mesh(f"v 0 0 0\nv 1 0 0\nv {corner}\nf 1 2 3\n".encode(), "obj")


@each_file
@pytest.mark.parametrize(("home", "limit"), [(reading, "MAX_BYTES"), (limits, "MAX_UPLOAD_FACES")])
def test_limits_are_enforced(kind, data, home, limit, monkeypatch):
    monkeypatch.setattr(home, limit, 10)
    with pytest.raises(InvalidArgument, match="the limit is 10"):
        read_mesh(data, kind)


def test_an_unknown_format_is_named():
    with pytest.raises(InvalidArgument, match="zip"):
        read_mesh(b"PK", ".zip")
