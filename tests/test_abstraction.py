"""Meshes with known parts come back as those parts."""

from itertools import product

import numpy as np
import pytest
import trimesh
from scipy import ndimage
from scipy.spatial.transform import Rotation
from trimesh.creation import box, cylinder, icosphere, revolve
from trimesh.util import concatenate

from boxsplitgen.abstraction import faithfulness, part_mesh, segment
from boxsplitgen.abstraction.cores import with_cores
from boxsplitgen.geometry.boxes import Boxes
from boxsplitgen.geometry.contacts import touching_groups
from boxsplitgen.geometry.field import BOX_DISTANCE, Part, X, Y, Z
from boxsplitgen.geometry.mesh import union_of

UPRIGHT = trimesh.transformations.rotation_matrix(-np.pi / 2, [1, 0, 0])


def table(gap: float = 0) -> list[trimesh.Trimesh]:
    legs = [box([0.06, 0.6, 0.06]).apply_translation([x, 0.3 - gap, z]) for x, z in product((-0.4, 0.4), (-0.2, 0.2))]
    return [box([1, 0.05, 0.6]).apply_translation([0, 0.625, 0]), *legs]


def flipped(mesh: trimesh.Trimesh) -> trimesh.Trimesh:
    flip = np.random.default_rng(0).random((len(mesh.faces), 1)) < 0.5
    return trimesh.Trimesh(mesh.vertices, np.where(flip, mesh.faces[:, ::-1], mesh.faces))


def sound_parts(mesh: trimesh.Trimesh) -> tuple[list[Part], Boxes]:
    """Segments a mesh and checks what must hold of any result."""
    parts = segment(mesh)
    boxes = Boxes.join(part.box for part in parts)
    assert len(parts) <= 32
    assert np.allclose(boxes.canonical().rotation, boxes.rotation)
    for part in parts:
        distance = part.distance()
        assert distance.dtype == np.float32
        assert (distance >= BOX_DISTANCE).all()
        assert ndimage.label(distance <= 0)[1] == 1
        assert ndimage.label(np.pad(distance > 0, 1, constant_values=True))[1] == 1
        assert all(distance.take(end, axis).min() < 0.01 for axis in range(3) for end in (0, -1))
    return parts, boxes


@pytest.mark.parametrize(
    "mesh",
    [
        concatenate(table()),
        trimesh.boolean.union(table(-0.01)),
        flipped(concatenate(table())),
        concatenate(table(0.02)),
    ],
    ids=["separate", "welded", "flipped", "gaps"],
)
def test_a_table_is_five_plain_boards(mesh: trimesh.Trimesh) -> None:
    parts, boxes = sound_parts(mesh)
    assert len(parts) == 5
    assert np.allclose(boxes.bounds(), mesh.bounds, atol=1e-3)
    assert not touching_groups(boxes).any()
    assert all(np.array_equal(part.distance(), BOX_DISTANCE) for part in parts)
    assert faithfulness(mesh, parts) > 0.95


def test_parts_follow_the_frame_and_unit_of_the_mesh() -> None:
    mesh = concatenate(table())
    _, plain = sound_parts(mesh)
    _, moved = sound_parts(mesh.copy().apply_scale(1000).apply_translation([5e4, 0, -300]))
    assert np.allclose(np.sort(moved.center - [5e4, 0, -300], 0) / 1000, np.sort(plain.center, 0), atol=1e-4)


def test_a_nearly_symmetric_mesh_gives_exact_twins_every_time() -> None:
    leg = cylinder(0.025, segment=[[0.3, 0.6, 0.15], [0.45, 0, 0.28]])
    legs = [leg.copy().apply_scale([x, 1, z]) for x, z in product((-1, 1), repeat=2)]
    legs[0].apply_translation([0.002, 0, 0])
    mesh = concatenate([table()[0], *legs])
    parts, boxes = sound_parts(mesh)
    assert len(parts) == 5
    assert boxes.volume.min() < 1.5 * leg.volume
    corners = boxes.corners().reshape(-1, 3) - mesh.bounds.mean(0)
    for signs in ([-1, 1, 1], [1, 1, -1]):
        assert np.abs(corners[:, None] * signs - corners).max(2).min(1).max() < 1e-12
    assert np.array_equal(Boxes.join(part.box for part in segment(mesh)).corners(), boxes.corners())


def test_a_ball_has_its_true_distance_despite_inner_faces() -> None:
    (part,), _ = sound_parts(concatenate([icosphere(3), box([1, 1, 1])]))
    true = np.sqrt(X**2 + Y**2 + Z**2) - 1
    assert np.abs(part.distance() - true)[np.abs(true) < 0.28].max() < 0.015


def test_a_turned_board_is_exactly_its_box() -> None:
    board = box([1, 0.3, 0.05])
    board.vertices = Rotation.from_euler("xyz", [20, 31, 12], degrees=True).apply(np.array(board.vertices))
    (part,), boxes = sound_parts(board)
    assert boxes.volume[0] == pytest.approx(board.volume, rel=0.05)
    assert np.abs(part.distance() - BOX_DISTANCE).max() < 0.02


def test_a_sheet_is_given_a_thickness() -> None:
    sheet = trimesh.Trimesh([[0, 0, 0], [2, 0, 0], [2, 0, 1], [0, 0, 1]], [[0, 1, 2], [0, 2, 3]])
    (part,), boxes = sound_parts(sheet)
    assert np.allclose(2 * boxes.half, [2, 0.024, 1], atol=1e-3)
    assert np.array_equal(part.distance(), BOX_DISTANCE)


def test_a_lampshade_stays_whole_and_hollow() -> None:
    (part,), boxes = sound_parts(revolve([[0.5, 0], [0.3, 0.6]], sections=32, transform=UPRIGHT))
    assert (part.distance()[11, :, 11] > 0).all()
    assert part_mesh(part).euler_number == 0
    assert part_mesh(part).volume < 0.35 * boxes.volume[0]


def test_a_welded_frame_is_cut_into_its_rails() -> None:
    _, boxes = sound_parts(box([1, 0.8, 0.05]).difference(box([0.9, 0.7, 1])))
    assert len(boxes) == 4
    assert not touching_groups(boxes).any()


def test_many_bits_stay_within_the_limit() -> None:
    places = np.random.default_rng(0).random((45, 3))
    sound_parts(concatenate([box([0.05] * 3).apply_translation(place) for place in places]))


def test_faithfulness_notices_a_missing_part() -> None:
    mesh = concatenate(table())
    assert faithfulness(mesh, sorted(segment(mesh), key=lambda part: part.box.volume[0])[:-1]) < 0.7


@pytest.mark.parametrize("closed", [True, False])
def test_only_a_closed_cabinet_gets_a_box_for_its_inside(closed):
    sides = [[[x, 0, 0], [x + 0.02, 1, 0.4]] for x in (0, 0.58)]
    shelves = [[[0.02, y, 0.02], [0.58, y + 0.02, 0.38]] for y in (0, 0.4, 0.98)]
    panels = [[[0.02, 0, z], [0.58, 1, z + 0.02]] for z in ((0, 0.38) if closed else (0,))]
    cabinet = trimesh.util.concatenate([trimesh.creation.box(bounds=each) for each in sides + shelves + panels])
    boards = [Part(Boxes.of(np.mean(each, 0), np.ptp(each, axis=0)), None) for each in sides + shelves + panels]
    parts = with_cores(boards, cabinet.triangles)
    filled = union_of(Boxes.join(part.box for part in parts)).volume() / np.prod(cabinet.extents)
    assert (len(parts), filled > 0.99) == ((7, True) if closed else (6, False))
