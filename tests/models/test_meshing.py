"""The mesh stage on known fields, with no network involved."""

import io

import numpy as np
import pytest
import trimesh
from manifold3d import Manifold, OpType
from scipy.spatial.transform import Rotation

from boxsplitgen.errors import EmptyLeaf, InvalidArgument
from boxsplitgen.formats import write_mesh
from boxsplitgen.geometry.boxes import CORNER_SIGNS, Boxes
from boxsplitgen.geometry.contacts import touching_groups
from boxsplitgen.geometry.contouring import dual_contour
from boxsplitgen.geometry.field import BOX_DISTANCE, NODES, RESOLUTION, X, Y, Z, pack
from boxsplitgen.geometry.mesh import Mesh, check, shade, to_solid
from boxsplitgen.geometry.picture import draw as picture
from boxsplitgen.geometry.tree import enclose
from boxsplitgen.operations.shape import _NEED_NOT_STAND
from boxsplitgen.stages.mesh import build_shape
from boxsplitgen.v1.mesh_pb2 import MeshOptions
from boxsplitgen_training.families import FAMILIES, draw

BLOCK = pack(BOX_DISTANCE)
ROD = pack(np.hypot(X, Z) - 1 + 0 * Y)
BALL = pack(np.sqrt(X**2 + Y**2 + Z**2) - 1)
GRID = np.stack(np.broadcast_arrays(X, Y, Z), axis=-1)
CUBE = Boxes.of([0, 0, 0], [2, 2, 2])  # the box in which a field's coordinates are the world's
RIPPLE = 0.006 * np.sin(7 * X + 1) * np.cos(6 * Y) + 0.003 * np.sin(9 * Z)


def solid(boxes, fields, **options):
    mesh = build_shape(boxes, fields, boxes, **options).solid
    return mesh, trimesh.Trimesh(mesh.vertices + mesh.origin, mesh.faces)


def miss(mesh, points):
    """How far the worst of the points is from a vertex."""
    return np.linalg.norm(mesh.vertices - np.asarray(points)[:, None], axis=2).min(1).max()


def area_facing(mesh, direction, degrees=0.05):
    return mesh.area_faces[mesh.face_normals @ trimesh.unitize(direction) > np.cos(np.radians(degrees))].sum()


def test_a_plain_part_is_exactly_its_box():
    _, mesh = solid(Boxes.of([5, 6, 7], [1, 2, 3]), [BLOCK])
    assert len(mesh.faces) == 12
    assert np.allclose(mesh.bounds, [[4.5, 5, 5.5], [5.5, 7, 8.5]])


@pytest.mark.parametrize(("field", "share"), [(ROD, np.pi / 4), (BALL, np.pi / 6)], ids=["rod", "ball"])
def test_round_parts_keep_their_volume(field, share):
    assert solid(Boxes.of([0, 0, 0], [1, 2, 1]), [field])[1].volume == pytest.approx(2 * share, rel=0.02)


@pytest.mark.parametrize("seed", range(4))
def test_a_turned_cube_keeps_its_corners_and_the_preview_cuts_them(seed):
    turn = Rotation.random(random_state=seed).as_matrix()
    corners = 0.55 * CORNER_SIGNS @ turn.T
    box, field = Boxes.of([0, 0, 0], np.ptp(corners, axis=0)), pack(np.abs(GRID @ turn).max(-1) - 0.55)
    _, sharp = solid(box, [field])
    assert miss(sharp, corners) < 0.025  # cells are 0.12 wide
    assert sharp.volume == pytest.approx(1.1**3, rel=0.015)
    assert abs(solid(box, [field], preview=True)[1].volume / 1.1**3 - 1) > 0.05


def test_a_recess_has_square_corners_and_a_flat_floor():
    recess = np.minimum(np.minimum(0.6 - np.abs(X), 0.7 - np.abs(Y)), Z - 0.3)
    _, mesh = solid(CUBE, [pack(recess)])
    assert miss(mesh, CORNER_SIGNS * [0.6, 0.7, 0.35] + [0, 0, 0.65]) < 0.005
    assert mesh.volume == pytest.approx(8 - 1.2 * 1.4 * 0.7, rel=0.001)
    assert area_facing(mesh, [0, 0, 1]) == pytest.approx(4, rel=0.002)


def test_a_ball_is_round_and_shaded_smoothly():
    mesh, ball = solid(CUBE, [BALL])
    assert np.abs(np.linalg.norm(np.vstack([ball.vertices, ball.triangles_center]), axis=1) - 1).max() < 0.01
    vertices, normals, _ = shade(mesh)
    assert len(vertices) == len(mesh.vertices)
    assert (normals * trimesh.unitize(vertices)).sum(1).min() > np.cos(np.radians(4))


@pytest.mark.parametrize("normal", [(0, 0, 1), (0, 0.3, 1)], ids=["on the box", "slanted"])
def test_a_rippled_face_comes_out_planar(normal):
    normal = trimesh.unitize(normal)
    _, mesh = solid(CUBE, [pack(GRID @ normal - 0.995 * (normal[2] - normal[1]) + RIPPLE)])
    facing = mesh.face_normals[(mesh.area_faces * (mesh.face_normals[:, 2] > 0.9)).argmax()]
    assert facing @ normal > np.cos(np.radians(1))
    assert area_facing(mesh, facing, 0.5) > 0.98 * 4 / normal[2]


@pytest.mark.parametrize("taper", [0, 0.1, 0.2, 0.3])
def test_a_thin_tapered_leg_stays_round(taper):
    field = pack((np.hypot(X, Z) - 1 + taper * (1 - Y)) / np.hypot(1, taper))
    x, y, z = (solid(Boxes.of([0, 0, 0], [0.06, 2, 0.06]), [field])[1].vertices / [0.03, 1, 0.03]).T
    error = np.hypot(x, z) - 1 + taper * (1 - y)
    assert error.max() < 0.02
    assert error[np.abs(y) < 0.999].min(initial=0) > -0.01


def test_a_gentle_crown_is_not_flattened():
    _, mesh = solid(CUBE, [pack(Y - 1 + 0.1 * X**2 + 0 * Z)])
    x, y, _ = mesh.vertices[mesh.vertices[:, 1] > 0].T
    assert np.abs(y - 1 + 0.1 * x**2).max() < 0.006
    assert area_facing(mesh, [0, 1, 0], 1) < 2


def test_faces_on_the_box_stay_exactly_flat_beside_curves():
    _, mesh = solid(CUBE, [pack(np.maximum(BOX_DISTANCE, np.abs(np.hypot(X, Z) - 0.8) - 0.2))])
    rim = mesh.face_normals[:, 1] > 0.9
    assert np.allclose(mesh.triangles[rim, :, 1], 1, atol=1e-7)
    assert mesh.area_faces[rim].sum() == pytest.approx(np.pi * (1 - 0.6**2), rel=0.03)


@pytest.mark.parametrize("seed", range(4))
def test_contouring_noise_gives_a_manifold(seed):
    """Noise has every pattern of signs in a cell, next to every other."""
    distance = np.random.default_rng(seed).normal(0.02 * seed - 0.04, 0.1, (RESOLUTION,) * 3).astype(np.float32)
    vertices, faces = dual_contour(distance, [np.arange(RESOLUTION)] * 3, np.zeros(distance.shape, bool))
    mesh = trimesh.Trimesh(vertices, faces, process=False)
    assert mesh.is_watertight
    assert mesh.is_winding_consistent
    assert np.abs(vertices).max() <= 1
    assert to_solid(vertices, faces).num_vert() <= len(vertices)  # a pinched vertex would have been split


@pytest.mark.parametrize("preview", [False, True], ids=["full", "preview"])
@pytest.mark.parametrize("seed", range(6))
def test_faces_exactly_on_grid_planes_give_a_solid(seed, preview):
    rng = np.random.default_rng(seed)
    low, high = NODES[rng.integers(0, 10, (2, 3))], NODES[rng.integers(13, RESOLUTION, (2, 3))]
    field = pack(np.maximum(low - GRID[..., None, :], GRID[..., None, :] - high).max(-1).min(-1))
    mesh, independent = solid(CUBE, [field], preview=preview)
    assert (check(mesh).watertight, independent.is_volume, independent.body_count) == (True, True, 1)
    volume = (high - low).prod(1).sum() - (high.min(0) - low.max(0)).prod()
    expected = 8 * volume / (high.max(0) - low.min(0)).prod()
    assert independent.volume == pytest.approx(expected, rel=0.1 if preview else 0.02)


def awkward_boxes(rng):
    """Each box after the first is a paper-thin, nested, identical, barely touching or far-off version of another."""
    center, size = [np.zeros(3)], [rng.uniform(0.3, 1, 3)]
    for kind in rng.integers(0, 5, rng.integers(1, 5)):
        like, axis = rng.integers(len(center)), np.eye(3)[rng.integers(3)]
        beside = size[like] * np.maximum(axis, rng.integers(0, 2, 3)) + rng.choice([0, 1e-9, -1e-9, 1e-3])
        center.append(center[like] + [0.5 * size[like] * axis, 0, 0, beside, 30 * axis][kind])
        size.append(size[like] * [1e-7**axis, 0.3, 1, 1, 1][kind])
    turn = Rotation.random(random_state=rng) if rng.random() < 0.3 else Rotation.identity()
    return Boxes.of(turn.apply(center), size, np.tile(turn.as_quat(), (len(size), 1)))


@pytest.mark.parametrize("seed", range(40))
def test_awkward_boxes_give_valid_solids(seed):
    rng = np.random.default_rng(seed)
    boxes = awkward_boxes(rng)
    fields = [(BLOCK, BLOCK, ROD, BALL)[kind] for kind in rng.integers(0, 4, len(boxes))]
    shape = build_shape(boxes, fields, boxes, groups=range(len(boxes)), preview=seed % 2 == 1)
    for mesh in (shape.solid, *shape.objects):
        assert check(mesh).watertight
        assert trimesh.Trimesh(mesh.vertices, mesh.faces, process=False).is_watertight
    assert len(shape.objects) == len(boxes)
    assert check(shape.solid).pieces >= len(set(touching_groups(boxes)))


@pytest.mark.parametrize("preview", [False, True], ids=["full", "preview"])
@pytest.mark.parametrize("node", [(0, 0, 0), (0, 11, 23), (0, 11, 11), (11, 12, 11)])
@pytest.mark.parametrize("value", [0, -1, -127])
def test_a_part_of_one_node_is_a_solid_or_is_named(value, node, preview):
    field = np.full_like(BLOCK, 127)
    field[node] = value
    try:
        mesh, _ = solid(CUBE, [field], preview=preview, names=["the speck"])
    except EmptyLeaf as error:
        assert str(error).startswith("the speck is empty")
    else:
        assert check(mesh).watertight


@pytest.mark.parametrize("gap", [0, 0.002, 0.009])
def test_a_leg_that_stops_short_joins_at_its_full_thickness(gap):
    boxes = Boxes.of([[0, 0.25, 0], [0, 0.525 + gap, 0]], [[0.06, 0.5, 0.06], [1, 0.05, 1]])
    _, mesh = solid(boxes, [ROD, BLOCK])
    neck = trimesh.intersections.mesh_plane(mesh, [0, 1, 0], [0, 0.5 + gap - 1e-4, 0]).reshape(-1, 3)
    assert mesh.body_count == 1
    assert np.allclose(np.hypot(neck[:, 0], neck[:, 2]), 0.03, rtol=0.04)


def slatted_frame(gap):
    """Two rails and a post, and last a slat that stops `gap` below the upper rail."""
    center = [[0, 0.05, 0], [0, 0.95, 0], [0.4, 0.5, 0], [0, 0.5 - gap / 2, 0]]
    return Boxes.of(center, [[0.9, 0.1, 0.05], [0.9, 0.1, 0.05], [0.05, 0.8, 0.05], [0.04, 0.8 - gap, 0.02]])


@pytest.mark.parametrize(("gap", "holes"), [(0.02, 1), (0.05, 1), (0.1, 0)])
def test_a_slat_that_stops_just_short_reaches_its_rail(gap, holes):
    leaves = slatted_frame(gap)
    mesh = build_shape(leaves, [BLOCK] * 4, enclose(leaves)).solid
    assert trimesh.Trimesh(mesh.vertices, mesh.faces).euler_number == 2 - 2 * holes


def test_a_gap_that_the_caller_drew_stays():
    assert solid(slatted_frame(0.03), [BLOCK] * 4)[1].euler_number == 2


def test_a_small_part_comes_to_a_large_one_and_leaves_it_unchanged():
    boxes = Boxes.of(
        [[0, 0, 0], [0, 0.038, 0], [0.45, 0.05, 0]], [[1, 0.05, 0.6], [0.05, 0.01, 0.05], [0.1, 0.05, 0.1]]
    )
    shape = build_shape(boxes, [BLOCK] * 3, boxes, groups=[0, 1, 2])
    assert check(shape.solid).pieces == 1
    assert np.allclose(np.ptp(shape.objects[0].vertices, axis=0), [1, 0.05, 0.6])


def test_cushions_side_by_side_keep_their_seam():
    boxes = Boxes.of([[0, 0, 0], [0.5, 0, 0]], [[0.5, 0.2, 0.5]] * 2)
    cushion = pack((X**4 + Y**4 + Z**4) ** 0.25 - 1)
    shape = build_shape(boxes, [cushion] * 2, boxes, groups=[0, 1])
    assert check(shape.solid).pieces == 1
    assert np.ptp(shape.objects[0].vertices[:, 0]) < 0.51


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
    with pytest.raises(EmptyLeaf, match="leaf 0"):
        solid(Boxes.of([[0, 0, 0], [1, 0, 0]], np.ones((2, 3))), [np.full_like(BLOCK, 50), BLOCK])


def test_a_face_budget_is_met_or_refused():
    boxes = Boxes.of([[0, 0, 0], [1, 0, 0]], np.ones((2, 3)))
    assert len(solid(boxes, [BALL] * 2, max_faces=500)[1].faces) <= 500
    with pytest.raises(InvalidArgument, match="needs"):
        solid(boxes, [BALL] * 2, max_faces=12)


@pytest.mark.parametrize("preview", [False, True])
def test_a_part_that_is_fainter_than_the_tolerance_is_kept(preview):
    thread = (np.hypot(X - NODES[12], Z - NODES[12]) + 0 * Y) < 1e-6
    _, mesh = solid(CUBE, [pack(np.where(thread, -0.001, 0.001))], preview=preview)
    assert mesh.is_volume
    assert mesh.extents == pytest.approx([2, 2, 2])


@pytest.mark.parametrize(("category", "seed"), [(category, seed) for category in FAMILIES for seed in range(3)])
def test_training_objects_mesh_to_one_standing_solid_of_their_size(category, seed):
    parts = draw(category, seed)
    leaves = Boxes.join(part.box for part in parts)
    mesh = build_shape(leaves, [pack(part.distance()) for part in parts], enclose(leaves)).solid
    independent = trimesh.Trimesh(mesh.vertices, mesh.faces)
    assert (independent.is_volume, independent.body_count) == (True, 1)
    found = check(mesh)
    assert (found.watertight, found.pieces) == (True, 1)
    assert found.stands or category in _NEED_NOT_STAND
    assert np.allclose(independent.extents, np.ptp(leaves.bounds(), axis=0), rtol=0.002)


@pytest.mark.parametrize("category", FAMILIES)
def test_training_objects_stay_inside_their_own_boxes(category):
    parts = draw(category, 3)
    leaves = Boxes.join(part.box for part in parts)
    _, mesh = solid(leaves, [pack(part.distance()) for part in parts])
    boxes = Manifold.batch_boolean([Manifold.hull_points(corners) for corners in leaves.corners()], OpType.Add)
    assert mesh.body_count == 1
    assert (to_solid(mesh.vertices, mesh.faces) ^ boxes).volume() > 0.98 * mesh.volume


def test_checks_notice_a_hole_a_flip_and_a_lean():
    cube, _ = solid(Boxes.of([0, 0, 0], [1, 1, 1]), [BLOCK])
    assert not check(Mesh(cube.origin, cube.vertices, cube.faces[1:])).watertight
    assert not check(Mesh(cube.origin, cube.vertices, cube.faces[:, ::-1])).watertight
    assert not check(Mesh(cube.origin, cube.vertices + np.outer(cube.vertices[:, 1], [2, 0, 0]), cube.faces)).stands


def test_a_glbs_normals_are_smooth_round_a_rod_and_sharp_at_its_ends():
    box = Boxes.of([0, 0, 0], [1, 1, 1])
    written = write_mesh([solid(box, [ROD])[0]], ["rod"], MeshOptions(), "m", box.bounds())
    (rod,) = trimesh.load(io.BytesIO(written.data), "glb", process=False).geometry.values()
    vertices, normals = rod.vertices, rod.vertex_normals
    on_end = np.abs(normals[:, 1]) > 0.5
    assert np.allclose(np.abs(normals[on_end, 1]), 1)
    assert ((normals * vertices)[~on_end].sum(1) > 0.49).all()


def test_a_shallow_crease_between_wide_faces_is_shaded_sharp():
    house = Manifold.hull_points([*(CORNER_SIGNS * [1, 0.8, 1]), [0, 1, -1], [0, 1, 1]])
    vertices, normals, faces = shade(Mesh.of(house))
    assert np.allclose(normals[faces], trimesh.Trimesh(vertices, faces, process=False).face_normals[:, None], atol=1e-6)


def test_a_picture_shows_three_faces_of_a_cube():
    cube, _ = solid(Boxes.of([0, 0, 0], [1, 1, 1]), [BLOCK])
    _, areas = np.unique(picture(cube.vertices, cube.faces, 64).reshape(-1, 3), axis=0, return_counts=True)
    assert (areas > 200).sum() == 4


def test_a_box_that_nearly_holds_its_neighbours_parts_does_not_shrink_them():
    layout = Boxes.of([[0, 0, 0]] * 2, [[0.98, 1, 0.4], [1, 0.98, 0.38]])
    shelves = Boxes.of([[0, y, 0] for y in (-0.48, 0.48)], [[0.98, 0.04, 0.4]] * 2)
    leaves = Boxes.join([shelves, Boxes.of([[x, 0, 0] for x in (-0.48, 0.48)], [[0.04, 0.98, 0.38]] * 2)])
    mesh = build_shape(leaves, [pack(BOX_DISTANCE)] * 4, layout).solid
    assert np.allclose(np.ptp(mesh.vertices, axis=0), [1, 1, 0.4], atol=1e-4)
