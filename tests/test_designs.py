"""Stored designs, and edits that keep what they do not touch."""

import copy
from pathlib import Path

import numpy as np
import pytest

from boxsplitgen import Layout, read_design, to_arrays, write_design
from boxsplitgen.documents.designs import encode_field, format_design, parse_design
from boxsplitgen.errors import DamagedDesign, EmptyLeaf, InvalidArgument, ModelVersionMismatch
from boxsplitgen.geometry.contacts import gaps
from boxsplitgen.geometry.field import RESOLUTION

LEGS = ["leg-front-left", "leg-front-right", "leg-back-left", "leg-back-right"]


def leaves_of(design, *parents):
    return [(leaf.box, leaf.field) for leaf in design.leaves if leaf.parent in parents]


def leaf_boxes(design):
    return to_arrays([leaf.box for leaf in design.leaves])


def test_a_stored_design_gives_the_same_file(api, chair, tmp_path):
    write_design(chair.design, tmp_path / "chair.design.json")
    design = read_design(tmp_path / "chair.design.json")
    assert api.extract(design).data == chair.data
    again = api.generate(design=design)
    assert (again.data, again.design, again.draws) == (chair.data, chair.design, 1)


def test_a_design_saved_under_earlier_weights_still_gives_its_shape(api):
    mesh = api.extract(read_design(Path(__file__).parent / "fixtures/earlier.design.json")).mesh
    assert mesh.is_volume
    np.testing.assert_allclose(mesh.bounds, [[-0.24, 0, -0.24], [0.24, 0.88, 0.24]], atol=2e-3)
    assert mesh.volume == pytest.approx(0.0263, rel=0.05)


@pytest.mark.parametrize("seed", [0, 10, 16])
def test_widening_a_top_leaves_the_legs_alone(api, table_layout, seed):
    table = api.generate(table_layout, seed=seed)
    table_layout.boxes[0].size[0] = 2000
    wider = api.generate(table_layout, design=table.design)
    assert leaves_of(wider.design, *LEGS) == leaves_of(table.design, *LEGS)
    assert wider.design.leaves[0].field == table.design.leaves[0].field
    assert np.ptp(wider.bounds[:, 0]) == pytest.approx(2, abs=4e-3)

    before, after = (api.extract(shape.design, parts="boxes").parts() for shape in (table, wider))
    for leg in LEGS:
        np.testing.assert_array_equal(after[leg].vertices, before[leg].vertices)
    low_before, low_after = (shape.vertices[shape.vertices[:, 1] < 0.6] for shape in (table, wider))
    assert len(low_before) == len(low_after) > 0
    assert np.abs(low_before[:, None] - low_after).max(2).min(1).max() < 1e-6


def test_a_longer_table_keeps_its_legs_thin_and_at_the_corners(api, table):
    design = api.resize(table.design, x=2400)
    parts = api.extract(design, parts="boxes").parts()
    assert parts["top"].extents == pytest.approx([2.4, 0.04, 0.9], abs=5e-3)
    for box, old in zip(design.layout.boxes[1:], table.design.layout.boxes[1:], strict=True):
        assert box.size == old.size
        assert abs(box.center[0]) == pytest.approx(1200 - 80)
        assert parts[box.id].extents[0] <= 0.0601


@pytest.mark.parametrize("size", [(0.9, 0, 0), (0.3, 0.5, 0.35), (0.05, 3, 0)])
def test_resizing_keeps_contacts_and_stays_on_the_floor(api, chair, size):
    design = api.resize(chair.design, x=size[0], y=size[1], z=size[2])
    bounds = to_arrays(design.layout.boxes).bounds()
    np.testing.assert_allclose(bounds[1] - bounds[0], np.where(size, size, [0.48, 0.88, 0.48]), rtol=1e-6)
    assert bounds[0, 1] == pytest.approx(0, abs=1e-9)
    before, after = leaf_boxes(chair.design), leaf_boxes(design)
    assert gaps(after, after)[gaps(before, before) <= 0].max() < 0.01 * max(size)


def test_a_named_box_is_redrawn_alone(api, chair):
    redrawn = api.generate(design=chair.design, redraw="back", seed=5).design
    assert leaves_of(redrawn, "base", "seat") == leaves_of(chair.design, "base", "seat")
    assert leaves_of(redrawn, "back") != leaves_of(chair.design, "back")
    with pytest.raises(InvalidArgument, match='no box or leaf has the id "wing"'):
        api.generate(design=chair.design, redraw=["wing"])


def test_a_named_leaf_is_redrawn_in_its_box(api, chair):
    old = chair.design.leaves
    new = api.generate(design=chair.design, redraw=[old[0].box.id], seed=5).design.leaves
    assert new[0].box == old[0].box
    assert new[0].field != old[0].field
    assert new[1:] == old[1:]


def test_boxes_can_be_added_removed_renamed_and_moved(api, chair, chair_layout):
    base, seat, _ = chair_layout.boxes
    seat.id = "cushion"
    base.center[0] += 0.01
    layout = Layout(boxes=[seat, base])
    layout.boxes.add(id="post", center=[0, 0.56, -0.2], size=[0.1, 0.2, 0.05])
    design = api.generate(layout, design=chair.design, seed=0, preview=True).design
    assert {leaf.parent for leaf in design.leaves} == {"cushion", "base", "post"}
    assert [field for _, field in leaves_of(design, "cushion")] == [f for _, f in leaves_of(chair.design, "seat")]
    for (box, field), (old, old_field) in zip(leaves_of(design, "base"), leaves_of(chair.design, "base"), strict=True):
        assert field == old_field
        np.testing.assert_allclose(
            [*box.center, *box.size], [old.center[0] + 0.01, *old.center[1:], *old.size], atol=1e-9
        )


def test_leaves_can_become_the_layout(api, chair):
    design = api.adopt_leaves(chair.design)
    assert [box.id for box in design.layout.boxes] == [leaf.box.id for leaf in chair.design.leaves]
    for earlier in (design, chair.design):
        leaves = api.generate(design.layout, design=earlier, preview=True).design.leaves
        assert [(leaf.box, leaf.field) for leaf in leaves] == [(leaf.box, leaf.field) for leaf in chair.design.leaves]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda design: setattr(design, "format_version", 2), "format version is 2"),
        (lambda design: design.ClearField("leaves"), "0 leaves"),
        (lambda design: design.leaves.pop(), 'box "leg-back-right" has no leaves'),
        (lambda design: design.leaves[0].ClearField("field"), 'leaf "top": it has no field'),
        (lambda design: setattr(design.leaves[0], "parent", "lid"), 'parent "lid" is not in the layout'),
        (lambda design: setattr(design.leaves[0].field, "data", design.leaves[0].field.data[:-9]), "corrupt"),
        (lambda design: setattr(design.leaves[0].field, "encoding", "other"), 'encoding "other"'),
        (lambda design: setattr(design.layout, "category", "table\nv 1 2 3"), "its category"),
        (lambda design: design.leaves[0].box.size.pop(), 'box "top": size needs 3 numbers'),
    ],
)
def test_a_damaged_design_gets_a_clear_error(api, table, damage, message):
    design = copy.deepcopy(table.design)
    damage(design)
    for call in (api.extract, lambda design: api.generate(design=design)):
        with pytest.raises(DamagedDesign, match=message):
            call(design)


def test_a_design_file_that_is_cut_short_is_damaged(table):
    with pytest.raises(DamagedDesign, match="not valid JSON"):
        parse_design(format_design(table.design)[:-100])


def test_a_part_with_no_volume_is_named(api, table):
    design = copy.deepcopy(table.design)
    design.leaves[1].field.CopyFrom(encode_field(np.full((RESOLUTION,) * 3, 127, np.int8)))
    with pytest.raises(EmptyLeaf, match='box "leg-front-left"'):
        api.generate(design=design)


def test_a_layout_moved_inside_its_design_is_named(api, table):
    design = copy.deepcopy(table.design)
    for box in design.layout.boxes:
        box.center[0] += 9000
    with pytest.raises(EmptyLeaf, match='"top" lies outside the layout'):
        api.generate(design=design)


def test_a_latent_needs_the_models_that_made_it(api, table):
    design = copy.deepcopy(table.design)
    design.model_version, design.leaves[0].latent = "earlier", b"\0\0\0\0"
    assert api.extract(design).data == table.data
    design.leaves[0].ClearField("field")
    with pytest.raises(ModelVersionMismatch):
        api.extract(design)
