"""Mesh files, as other programs read them."""

import copy
import json
from io import BytesIO

import numpy as np
import pytest
import trimesh

from boxsplitgen.errors import InvalidArgument
from boxsplitgen.formats.surfaces import snapped

ODD_ID = '<b>&"../x 椅子'


def reloaded(file):
    mesh = trimesh.load_mesh(BytesIO(file.data), file.format, process=False)
    mesh.merge_vertices(merge_tex=True, merge_norm=True)
    return mesh


def moved(design, offset):
    design = copy.deepcopy(design)
    for box in [*design.layout.boxes, *(leaf.box for leaf in design.leaves)]:
        box.center[0] += offset
    return design


@pytest.mark.parametrize("faces", [1000, 20_000])
@pytest.mark.parametrize("format", ["glb", "obj", "stl", "ply", "3mf"])
def test_every_format_is_watertight_after_reloading(api, chair, format, faces):
    file = api.extract(chair.design, format=format, faces=faces)
    mesh = reloaded(file)
    assert mesh.is_volume
    assert file.mesh.is_volume
    assert len(mesh.faces) == file.face_count <= faces
    np.testing.assert_allclose(mesh.bounds, file.bounds, atol=1e-7)


def test_every_glb_passes_khronos_validator(api, chair, table, node, tmp_path):
    files = [chair, table, api.extract(chair.design, faces=1000), api.extract(chair.design, parts="leaves", uvs=True)]
    files.append(api.extract(moved(table.design, 1e9), parts="boxes", preview=True))
    for index, file in enumerate(files):
        file.save(tmp_path / f"{index}.glb")
    assert json.loads(node("tests/node/validate.js", *tmp_path.glob("*.glb"))) == []


@pytest.mark.parametrize("format", ["glb", "obj", "3mf"])
@pytest.mark.parametrize("name", [ODD_ID, "world", " top "])
def test_parts_are_named_and_watertight(api, table, format, name):
    design = copy.deepcopy(table.design)
    design.layout.boxes[0].id = design.leaves[0].parent = name
    file = api.extract(design, format=format, parts="boxes")
    parts = file.parts()
    assert list(parts) == file.names == [box.id for box in design.layout.boxes]
    assert all(part.is_volume for part in parts.values())
    assert parts[name].extents.argmin() == 1
    np.testing.assert_allclose(file.mesh.bounds, file.bounds, atol=1e-3)
    assert file.checks == table.checks


def test_glb_is_in_metres_and_other_formats_in_the_layouts_unit(api, table):
    np.testing.assert_allclose(reloaded(table).extents, [1.6, 0.75, 0.9], rtol=3e-3)
    for options, scale in (({}, 1000), ({"unit": "in"}, 1 / 0.0254)):
        file = api.extract(table.design, format="3mf", **options)
        np.testing.assert_allclose(file.bounds, table.bounds * scale, atol=1e-5 * scale)
        assert reloaded(file).units == ("inch" if options else "millimeter")


def test_z_up_turns_the_front_to_minus_y_about_the_base(api, chair):
    mesh = reloaded(api.extract(moved(chair.design, 5), format="stl", up="z", origin="base"))
    x, y, z = chair.mesh.center_mass
    assert mesh.is_volume
    np.testing.assert_allclose(mesh.center_mass, [x, -z, y], atol=1e-3)


def test_far_from_the_origin_only_stl_must_move(api, chair):
    design = moved(chair.design, 1e6)
    for format in ("glb", "obj", "ply", "3mf"):
        mesh = api.extract(design, format=format).mesh
        assert mesh.is_watertight
        assert mesh.bounds.mean(0)[0] == pytest.approx(1e6, abs=1e-3)
    with pytest.raises(InvalidArgument, match="set the origin to base"):
        api.extract(design, format="stl")
    assert reloaded(api.extract(moved(chair.design, 1000), format="stl")).is_watertight


@pytest.mark.parametrize("format", ["glb", "obj"])
def test_uvs_are_in_metres_and_never_collapse(api, table, format):
    scene = trimesh.load_scene(BytesIO(api.extract(table.design, format=format, uvs=True).data), format, process=False)
    (mesh,) = scene.geometry.values()
    flat = trimesh.Trimesh(np.pad(mesh.visual.uv, ((0, 0), (0, 1))), mesh.faces, process=False)
    assert 0.57 < flat.area / table.mesh.area < 1.001


def test_snapping_never_joins_two_vertices():
    vertices = np.random.default_rng(0).uniform(0, 3, (40, 3))
    assert len(np.unique(snapped(vertices, 1), axis=0)) == 40


def test_a_file_is_not_saved_under_another_formats_name(chair, tmp_path):
    with pytest.raises(InvalidArgument, match="cannot hold GLB"):
        chair.save(tmp_path / "chair.stl")
