"""The contract, through the in-process API."""

from types import SimpleNamespace

import numpy as np
import pytest
import trimesh
from scipy.spatial import KDTree

from boxsplitgen import Box, Layout, Local, limits, to_arrays
from boxsplitgen.documents.layouts import move_boxes
from boxsplitgen.errors import DeadlineExceeded, InvalidArgument, ModelVersionMismatch
from boxsplitgen.geometry.boxes import TURNS, Boxes
from boxsplitgen.models.onnx import OnnxModels
from boxsplitgen.operations import Pipeline
from boxsplitgen.operations.shape import MAX_DRAWS
from boxsplitgen.stages.split import MAX_LEAVES
from boxsplitgen.stopping import checked_by
from boxsplitgen.v1.shape_service_pb2 import GenerateShapeRequest
from boxsplitgen.v1.split_service_pb2 import SplitBoxesRequest


def assert_same_points(a, b, tolerance):
    assert max(KDTree(a).query(b)[0].max(), KDTree(b).query(a)[0].max()) <= tolerance


def test_info_lists_the_categories_and_limits(api):
    info = api.info()
    assert "chair" in info.categories
    assert (info.limits.max_boxes, info.limits.max_leaves) == (64, MAX_LEAVES)


@pytest.mark.parametrize(
    ("call", "field"),
    [
        (lambda api, layout: api.generate(category="teapot"), "layout.category"),
        (lambda api, layout: api.generate(), "layout.category"),
        (lambda api, layout: api.generate(Layout(category="chair", boxes=[layout.boxes[0]] * 65)), "layout.boxes"),
        (lambda api, layout: api.split(Layout(category="chair", boxes=[Box()])), "layout.boxes[0].center"),
        (lambda api, layout: api.split(layout, steps=limits.MAX_STEPS + 1), "steps"),
        (lambda api, layout: api.split(layout, pivot="wing"), "pivot"),
        (lambda api, layout: api.split(layout, seed=-1), "seed"),
        (lambda api, layout: list(api.variations(layout, count=0)), "count"),
        (lambda api, layout: list(api.variations(layout, count=limits.MAX_COUNT + 1)), "count"),
        (lambda api, layout: api.generate(layout, faces=limits.MAX_FACES + 1), "options.max_faces"),
        (lambda api, layout: api.generate(layout, faces=limits.MIN_FACES), "options.max_faces"),
        (lambda api, layout: api.generate(layout, unit="mm"), "options.unit"),
        (lambda api, layout: api.generate(layout, up="z"), "options.up_axis"),
        (lambda api, layout: api.generate(layout, format="stl", parts="boxes"), "options.parts"),
        (lambda api, layout: api.generate(layout, format="fbx"), "format"),
        (lambda api, layout: api.generate(layout, redraw=["seat"]), "redraw"),
        (lambda api, layout: api.merge(layout, ["seat", "seat"]), "ids"),
        (lambda api, layout: api.abstract(b"solid", extension="exe"), "extension"),
        (lambda api, layout: api.abstract(bytes(limits.MAX_UPLOAD_BYTES + 1), extension="stl"), "data"),
    ],
)
def test_a_bad_request_names_its_field(api, chair_layout, call, field):
    with pytest.raises(InvalidArgument) as caught:
        call(api, chair_layout)
    assert caught.value.field == field


def test_a_path_in_place_of_a_layout_names_the_reader(api):
    with pytest.raises(TypeError, match="read_layout"):
        api.generate("chair.json")


def test_a_misspelt_option_is_refused(api):
    with pytest.raises(TypeError, match="sead"):
        api.generate(category="chair", sead=1)


def test_a_pinned_version_is_checked(api):
    assert Local(model_version=api.info().model_version).split(category="chair").splits
    with pytest.raises(ModelVersionMismatch):
        Local(model_version="other").split(category="chair")


@pytest.mark.parametrize(("written", "meant"), [("Chair", "chair"), (" CHAIR ", "chair"), ("sofa", "couch")])
def test_a_category_may_be_written_as_people_do(api, written, meant):
    assert api.split(category=written, seed=3) == api.split(category=meant, seed=3)


def test_with_no_boxes_a_usual_size_stands_on_the_floor(api):
    metres, inches = (api.split(Layout(category="chair", unit=unit), steps=0, seed=1).layout for unit in ("m", "in"))
    low, high = to_arrays(metres.boxes).bounds()
    assert low[1] == pytest.approx(0, abs=1e-9)
    assert 0.4 < high[1] < 2
    np.testing.assert_allclose(np.multiply(inches.boxes[0].size, 0.0254), metres.boxes[0].size)


def test_boxes_that_are_not_split_come_back_exactly(api, chair_layout):
    base, seat, back = chair_layout.boxes
    seat.locked, seat.rotation[:] = True, [0, 0, 0, 3]
    back.locked, back.id = True, ""
    sample = api.split(chair_layout, steps=4, seed=0)
    assert list(sample.layout.boxes[-2:]) == [seat, back]
    assert len({box.id for box in sample.layout.boxes}) == 7
    replayed = list(chair_layout.boxes)
    for split in sample.splits:
        assert replayed[split.index] == split.parent
        replayed[split.index : split.index + 1] = split.children
    assert replayed == list(sample.layout.boxes)
    assert sample.splits[0].parent == base
    assert list(api.split_steps(chair_layout, steps=4, seed=0)) == list(sample.splits)


def test_the_pivot_can_be_chosen_unless_it_is_locked(api, chair_layout):
    assert [box.id for box in api.split(chair_layout, pivot="back").layout.boxes] == [
        "base",
        "seat",
        "back.1",
        "back.2",
    ]
    chair_layout.boxes[2].locked = True
    with pytest.raises(InvalidArgument, match='box "back": it is locked'):
        api.split(chair_layout, pivot="back")
    suggestions = api.suggest_pivots(chair_layout)
    odds = [suggestion.probability for suggestion in suggestions]
    assert {suggestion.id for suggestion in suggestions} == {"base", "seat"}
    assert odds == sorted(odds, reverse=True)
    assert sum(odds) == pytest.approx(1)


def test_sample_i_uses_seed_plus_i_wrapping(api, chair_layout):
    samples = list(api.split_variations(chair_layout, seed=2**32 - 1, count=2))
    assert samples == [api.split(chair_layout, seed=seed) for seed in (2**32 - 1, 0)]


def test_a_pivot_peer_gives_the_same_splits(chair_layout):
    models, request = OnnxModels(), SplitBoxesRequest(layout=chair_layout, steps=6, seed=0, count=3)
    assert Pipeline(models, pivot=Pipeline(models)).split_boxes(request) == Pipeline(models).split_boxes(request)


def test_refining_asks_the_pivot_peer_about_the_callers_boxes_only(chair_layout):
    models, asked = OnnxModels(), []
    peer = SimpleNamespace(select_pivot=lambda request: asked.append(request) or Pipeline(models).select_pivot(request))
    request = SplitBoxesRequest(layout=chair_layout, until_single_parts=True, seed=0)
    assert Pipeline(models, pivot=peer).split_boxes(request) == Pipeline(models).split_boxes(request)
    assert [len(request.layout.boxes) for request in asked] == [3]


def test_a_shape_fills_its_layout_and_a_seed_fixes_it(api, chair, chair_layout):
    np.testing.assert_allclose(chair.bounds, to_arrays(chair_layout.boxes).bounds(), atol=2e-3)
    np.testing.assert_allclose(chair.bounds, chair.mesh.bounds, atol=1e-7)
    assert chair.checks.watertight
    assert chair.mesh.is_volume
    assert chair.design.layout == chair_layout
    assert {leaf.parent for leaf in chair.design.leaves} == {"base", "seat", "back"}
    assert api.generate(chair_layout, seed=0).data == chair.data


def test_a_redraw_that_fails_leaves_the_best_shape_so_far(table_layout):
    models, replies = OnnxModels(), []

    def extract_mesh(request):
        if replies:
            raise InvalidArgument("this shape needs more faces")
        replies.append(Pipeline(models).extract_mesh(request))
        replies[0].mesh.checks.stands = False
        return replies[0]

    pipeline = Pipeline(models, mesh=SimpleNamespace(extract_mesh=extract_mesh))
    (sample,) = pipeline.generate_shape(GenerateShapeRequest(layout=table_layout, seed=0)).samples
    assert (sample.mesh, sample.sound, sample.draws) == (replies[0].mesh, False, MAX_DRAWS)


def test_generation_refines_a_locked_box_but_not_a_single_part(api, chair, chair_layout, table):
    for box in chair_layout.boxes:
        box.locked = True
    assert api.generate(chair_layout, seed=0).data == chair.data
    assert [leaf.box.id for leaf in table.design.leaves] == [box.id for box in table.design.layout.boxes]
    assert table.design.leaves[1].twin == "leg-front-right"


@pytest.mark.parametrize(
    ("scale", "offset", "unit"), [(1, 0, "m"), (1000, 5e6, "mm"), (0.001, 0, "m"), (1e4, -3e7, "m")]
)
def test_any_size_place_order_and_form_gives_the_same_shape(api, chair, chair_layout, scale, offset, unit):
    boxes, turns = to_arrays(chair_layout.boxes), TURNS[np.random.default_rng(int(scale)).integers(24, size=3)]
    half = np.einsum("ni,nij->nj", boxes.half, np.abs(turns))
    move_boxes(chair_layout.boxes, Boxes(boxes.center * scale + offset, half * scale, turns))
    for box in chair_layout.boxes:
        box.rotation[:] = np.multiply(box.rotation, -2.5)
    shape = api.generate(Layout(category="chair", unit=unit, boxes=chair_layout.boxes[::-1]), seed=0, format="ply")
    mesh = trimesh.Trimesh((shape.vertices - offset) / scale, shape.faces, process=False)
    assert mesh.is_volume
    assert mesh.volume == pytest.approx(chair.mesh.volume, rel=0.01)
    leaves = to_arrays([leaf.box for leaf in shape.design.leaves]).corners().reshape(-1, 3)
    expected = to_arrays([leaf.box for leaf in chair.design.leaves]).corners().reshape(-1, 3)
    assert_same_points((leaves - offset) / scale, expected, 1e-4)


@pytest.mark.parametrize("form", range(24))
def test_each_way_to_write_a_tilted_box_gives_the_same_split(api, chair_layout, form):
    back = chair_layout.boxes[2]
    back.rotation[:] = [-0.1, 0, 0, 1]
    expected, box = api.split(chair_layout, pivot="back", seed=form).splits[0], to_arrays([back])
    move_boxes([back], Boxes(box.center, box.half @ np.abs(TURNS[form]), box.rotation @ TURNS[form]))
    reordered = Layout(category="chair", boxes=np.random.default_rng(form).permutation(chair_layout.boxes))
    found = api.split(reordered, pivot="back", seed=form).splits[0]
    np.testing.assert_allclose(to_arrays(found.children).corners(), to_arrays(expected.children).corners(), atol=1e-6)


def test_abstracting_stops_once_nobody_waits(api, table):
    def out_of_time():
        raise DeadlineExceeded

    with checked_by(out_of_time), pytest.raises(DeadlineExceeded):
        api.abstract(table.data, extension="glb")


def test_groups_that_do_not_touch_stay_apart_and_the_reply_says_so(api, table_layout):
    table_layout.boxes.add(id="stool", center=[3000, 200, 0], size=[300, 400, 300], single_part=True)
    shape = api.generate(table_layout, seed=0, preview=True)
    assert shape.checks.layout_pieces == 2 <= shape.checks.pieces
    assert "2 groups that do not touch" in shape.notes[0]


def test_merging_gives_one_box_around_the_chosen(api, chair_layout):
    merged = api.merge(chair_layout, ["back", "seat"], merged_id="upper")
    assert merged.boxes[0] == chair_layout.boxes[0]
    assert [box.id for box in merged.boxes] == ["base", "upper"]
    np.testing.assert_allclose(to_arrays(merged.boxes[1:]).bounds(), to_arrays(chair_layout.boxes[1:]).bounds())


def test_a_mesh_becomes_a_box_tree(api, table_layout):
    boxes = to_arrays(table_layout.boxes)
    cubes = [trimesh.creation.box(bounds=boxes[index].bounds()) for index in range(len(boxes))]
    data = trimesh.util.concatenate(cubes).export(file_type="stl")
    reply = api.abstract(data, extension="stl", category="table", boxes=3, unit="mm")
    assert (len(reply.layout.boxes), len(reply.splits), reply.layout.unit) == (3, 4, "mm")
    assert reply.splits[0].parent == reply.root
    assert [box.single_part for box in api.abstract(data, extension="stl").layout.boxes] == [True] * 5
    assert not all(box.single_part for box in reply.layout.boxes)
    np.testing.assert_allclose(to_arrays(reply.layout.boxes).bounds(), boxes.bounds(), atol=10)
    assert api.generate(reply.layout, seed=0, preview=True).checks.watertight
