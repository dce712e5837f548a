"""Mesh files are read whole, or refused in one line."""

import json
import struct
from pathlib import Path

import numpy as np
import pytest
import trimesh

from boxsplitgen.abstraction import read_mesh, reading
from boxsplitgen.errors import InvalidArgument

BRICK = trimesh.creation.box([1, 2, 3])


def encoded(kind: str, **options: str) -> bytes:
    data = BRICK.export(file_type=kind, **options)
    return data.encode() if isinstance(data, str) else data


FILES = [
    *((kind, encoded(kind)) for kind in reading.FORMATS),
    ("stl", encoded("stl_ascii")),
    ("ply", encoded("ply", encoding="ascii")),
]
each_file = pytest.mark.parametrize(("kind", "data"), FILES, ids=[kind for kind, _ in FILES])


@each_file
def test_every_format_gives_the_same_solid(kind: str, data: bytes) -> None:
    mesh = read_mesh(data, f".{kind.upper()}")
    assert mesh.is_watertight
    assert mesh.volume == pytest.approx(6)


@each_file
@pytest.mark.parametrize("share", [0, 0.3, 0.5])
def test_empty_and_truncated_files_are_refused(kind: str, data: bytes, share: float) -> None:
    with pytest.raises(InvalidArgument, match=r"\A.+\Z"):
        read_mesh(data[: int(len(data) * share)], kind)


def test_text_ply_that_ends_among_its_faces_is_refused() -> None:
    with pytest.raises(InvalidArgument, match="cut short"):
        read_mesh(b"\n".join(encoded("ply", encoding="ascii").splitlines()[:-3]), "ply")


def test_nested_and_mirrored_transforms_are_applied() -> None:
    scene = trimesh.Scene()
    scene.graph.update("parent", matrix=np.diag([-2.0, 1, 1, 1]))
    shift = trimesh.transformations.translation_matrix([5, 0, 0])
    scene.add_geometry(BRICK, parent_node_name="parent", transform=shift)
    mesh = read_mesh(scene.export(file_type="glb"), "glb")
    assert np.allclose(mesh.bounds, [[-11, -1, -1.5], [-9, 1, 1.5]])
    assert mesh.volume == pytest.approx(12)


def test_obj_with_quads_and_a_missing_material() -> None:
    text = b"mtllib gone.mtl\nusemtl oak\nv 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1 4/1\n"
    assert read_mesh(text, "obj").area == pytest.approx(2)


def test_a_file_named_inside_a_glb_is_not_read(tmp_path: Path) -> None:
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
def test_unusable_geometry_is_refused(corner: str, message: str) -> None:
    with pytest.raises(InvalidArgument, match=message):
        read_mesh(f"v 0 0 0\nv 1 0 0\nv {corner}\nf 1 2 3\n".encode(), "obj")


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_UPLOAD_FACES"])
def test_limits_are_enforced(limit: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(reading, limit, 10)
    with pytest.raises(InvalidArgument, match="the limit is 10"):
        read_mesh(encoded("stl"), "stl")


def test_an_unknown_format_is_named() -> None:
    with pytest.raises(InvalidArgument, match="zip"):
        read_mesh(b"PK", ".zip")
