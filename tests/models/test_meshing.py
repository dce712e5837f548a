"""The mesh stage on known fields, with no network involved."""

import numpy as np
import pytest
import trimesh

from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Boxes
from boxsplitgen.geometry.field import BOX_DISTANCE, X, Y, Z, pack
from boxsplitgen.geometry.mesh import Mesh, check, shade
from boxsplitgen.geometry.picture import draw as picture
from boxsplitgen.geometry.tree import enclose
from boxsplitgen.operations.shape import _NEED_NOT_STAND
from boxsplitgen.stages.mesh import EmptyPart, build_meshes
from boxsplitgen_training.families import FAMILIES, draw

BLOCK = pack(BOX_DISTANCE)
ROD = pack(np.hypot(X, Z) - 1 + 0 * Y)
BALL = pack(np.sqrt(X**2 + Y**2 + Z**2) - 1)


def solid(boxes, fields, **options):
    (mesh,) = build_meshes(boxes, fields, boxes, **options)
    return mesh, trimesh.Trimesh(mesh.vertices + mesh.origin, mesh.faces)


def test_a_plain_part_is_exactly_its_box():
    _, mesh = solid(Boxes.of([5, 6, 7], [1, 2, 3]), [BLOCK])
    assert len(mesh.faces) == 12
    assert np.allclose(mesh.bounds, [[4.5, 5, 5.5], [5.5, 7, 8.5]])


@pytest.mark.parametrize(("field", "share"), [(ROD, np.pi / 4), (BALL, np.pi / 6)], ids=["rod", "ball"])
def test_round_parts_keep_their_volume(field, share):
    assert solid(Boxes.of([0, 0, 0], [1, 2, 1]), [field])[1].volume == pytest.approx(2 * share, rel=0.02)


@pytest.mark.parametrize("gap", [0, 0.002, 0.009])
def test_a_leg_that_stops_short_joins_at_its_full_thickness(gap):
    boxes = Boxes.of([[0, 0.25, 0], [0, 0.525 + gap, 0]], [[0.06, 0.5, 0.06], [1, 0.05, 1]])
    _, mesh = solid(boxes, [ROD, BLOCK])
    neck = trimesh.intersections.mesh_plane(mesh, [0, 1, 0], [0, 0.5 + gap - 1e-4, 0]).reshape(-1, 3)
    assert mesh.body_count == 1
    assert np.allclose(np.hypot(neck[:, 0], neck[:, 2]), 0.03, rtol=0.04)


@pytest.mark.parametrize("offset", [[1, 1, 0], [1, 1, 1]], ids=["edge", "corner"])
def test_boxes_that_barely_touch_are_one_solid(offset):
    found = check(solid(Boxes.of([[0, 0, 0], offset], np.ones((2, 3))), [BLOCK] * 2)[0])
    assert (found.watertight, found.pieces) == (True, 1)


def test_boxes_that_are_apart_stay_apart():
    assert check(solid(Boxes.of([[0, 0, 0], [1.1, 0, 0]], np.ones((2, 3))), [BLOCK] * 2)[0]).pieces == 2


def test_a_hollow_that_parts_close_in_is_filled():
    walls = Boxes.of(np.vstack([np.eye(3), -np.eye(3)]) * 0.45, np.tile(1 - 0.9 * np.eye(3), (2, 1)))
    assert solid(walls, [BLOCK] * 6)[1].volume == pytest.approx(1)


def test_an_empty_part_is_named():
    with pytest.raises(EmptyPart) as caught:
        solid(Boxes.of([[0, 0, 0], [1, 0, 0]], np.ones((2, 3))), [np.full_like(BLOCK, 50), BLOCK])
    assert caught.value.leaf == 0


def test_a_face_budget_is_met_or_refused():
    boxes = Boxes.of([[0, 0, 0], [1, 0, 0]], np.ones((2, 3)))
    assert len(solid(boxes, [BALL] * 2, max_faces=500)[1].faces) <= 500
    with pytest.raises(InvalidArgument, match="needs"):
        solid(boxes, [BALL] * 2, max_faces=12)


@pytest.mark.parametrize(("category", "seed"), [(category, seed) for category in FAMILIES for seed in range(3)])
def test_training_objects_mesh_to_one_standing_solid_of_their_size(category, seed):
    parts = draw(category, seed)
    leaves = Boxes.join(part.box for part in parts)
    (mesh,) = build_meshes(leaves, [pack(part.distance()) for part in parts], enclose(leaves))
    independent = trimesh.Trimesh(mesh.vertices, mesh.faces)
    assert (independent.is_volume, independent.body_count) == (True, 1)
    found = check(mesh)
    assert (found.watertight, found.pieces) == (True, 1)
    assert found.stands or category in _NEED_NOT_STAND
    assert np.allclose(independent.extents, np.ptp(leaves.bounds(), axis=0), rtol=0.002)


def test_checks_notice_a_hole_a_flip_and_a_lean():
    cube, _ = solid(Boxes.of([0, 0, 0], [1, 1, 1]), [BLOCK])
    assert not check(Mesh(cube.origin, cube.vertices, cube.faces[1:])).watertight
    assert not check(Mesh(cube.origin, cube.vertices, cube.faces[:, ::-1])).watertight
    assert not check(Mesh(cube.origin, cube.vertices + np.outer(cube.vertices[:, 1], [2, 0, 0]), cube.faces)).stands


def test_normals_are_smooth_round_a_rod_and_sharp_at_its_ends():
    vertices, normals, _ = shade(solid(Boxes.of([0, 0, 0], [1, 1, 1]), [ROD])[0])
    on_end = np.abs(normals[:, 1]) > 0.5
    assert np.allclose(np.abs(normals[on_end, 1]), 1)
    assert ((normals * vertices)[~on_end].sum(1) > 0.49).all()


def test_a_picture_shows_three_faces_of_a_cube():
    cube, _ = solid(Boxes.of([0, 0, 0], [1, 1, 1]), [BLOCK])
    _, areas = np.unique(picture(cube.vertices, cube.faces, 64).reshape(-1, 3), axis=0, return_counts=True)
    assert (areas > 200).sum() == 4
