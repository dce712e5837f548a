"""Layout files as people write them."""

import json

import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation

from boxsplitgen import Box, Layout, read_layout, to_arrays, write_layout
from boxsplitgen.documents.files import import_layout
from boxsplitgen.documents.layout_json import parse_layout
from boxsplitgen.documents.layouts import box_names
from boxsplitgen.documents.vocabulary import category_name
from boxsplitgen.errors import InvalidArgument

CLEAN = '{\n"category": "chair",\n"boxes": [{"id": "seat", "center": [0, 0.5, 0], "size": [1, 0.1, 1]}]\n}\n'


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("0.5", '"0.5"').replace("0.1", "1e-1").encode(),
        CLEAN.replace('"id"', '"rotation": null, "id"').encode(),
    ],
)
def test_other_ways_to_save_a_file_give_the_same_layout(data):
    assert parse_layout(data) == Layout(category="chair", boxes=[Box(id="seat", center=[0, 0.5, 0], size=[1, 0.1, 1])])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0.5", "NaN", 'box "seat": center must be finite'),
        ("0.5", '"Infinity"', 'box "seat": center must be finite'),
        ("0.5", "1e999", 'box "seat": center must be'),
        ("0.5", "9" * 400, 'box "seat": center must be'),
        ("0.5", "true", 'box "seat": center must be a list of numbers'),
        ("0.5", "null", 'box "seat": center must be a list of numbers'),
        ("0.5", '"0,5"', 'box "seat": center must be a list of numbers'),
        ("0.5, 0]", "0.5]", 'box "seat": center needs 3 numbers'),
        ("0.1", "0", 'box "seat": size must be above zero'),
        ("0.1", "-0.1", 'box "seat": size must be above zero'),
        ('"id": "seat"', '"rotation": [0, 0, 0, 0]', "box 1: rotation is a zero quaternion"),
        ('"id"', '"rotation": [0, 90, 0], "id"', 'box "seat": rotation needs 4 numbers'),
        ('"center"', '"centre"', 'box "seat": unknown field "centre"; did you mean "center"'),
        ('"boxes"', '"Boxes"', 'unknown field "Boxes"; did you mean "boxes"'),
        ('"size"', '"size": [2, 2, 2], "size"', 'box "seat": the field "size" is given twice'),
        (
            '"size"',
            '"singlePart": true, "single_part": false, "size"',
            'box "seat": the field "singlePart" is given twice',
        ),
        ("0.5", "0, " * 200_000 + "0", "over the limit of 200,000 values"),
        ("}]", '}, {"id": "seat", "center": [0, 0, 0], "size": [1, 1, 1]}]', 'box "seat": id is repeated'),
        ("seat", "a\\nb", r'box "a\\nb": id must be one line'),
        ("seat", "\\ud800", "box 1: id must be text"),
        ('"size"', '"\\ud800"', 'box "seat": unknown field'),
        ('"category"', '"unit": "feet", "category"', 'unknown unit "feet"'),
        ("}]", "}" + ", {}" * 64 + "]", "too many boxes: 65"),
        ("}]", "},]", "not valid JSON.*line 3"),
        (CLEAN, "[" * 100_000, "not valid JSON"),
        (CLEAN, "[]", "must be one object"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named_in_one_line(old, new, message):
    with pytest.raises(InvalidArgument, match=message) as caught:
        parse_layout(CLEAN.replace(old, new).encode())
    assert str(caught.value).isprintable()


WORDS = {
    "table": ["Desk", "coffee_table"],
    "chair": ["Armchair", "office chair"],
    "couch": ["SOFA", "couches", "love seat"],
    "airplane": ["Aeroplane", "jets"],
    "bench": ["benches", "Park Bench"],
    "display": ["TV", "monitor"],
    "rifle": ["Gun"],
    "lamp": ["table lamp", "desk-lamp"],
    "stool": ["barstool", "Bar Stool"],
    "bed": ["Beds", "bunk bed"],
    "storage": ["Cabinet", "shelves", "dresser"],
}


@pytest.mark.parametrize("name", WORDS)
def test_a_category_is_known_by_any_case_and_its_synonyms(name):
    assert {category_name(word, WORDS) for word in (name.title(), f" {name.upper()} ", *WORDS[name])} == {name}
    with pytest.raises(InvalidArgument, match="unknown category"):
        category_name(WORDS[name][0], WORDS.keys() - {name})


@pytest.mark.parametrize(
    ("own", "written"),
    [("sofa", "Sofa"), ("desk", "desks"), ("bar_stool", "Bar stool"), ("beds", "Beds"), ("TV", "tv")],
)
def test_a_users_own_category_is_never_shadowed(own, written):
    assert category_name(written, [own, *WORDS]) == category_name(written, [*WORDS, own]) == own


def test_a_written_layout_reads_back_exactly(tmp_path):
    box = Box(id='<b>&"../x é', center=[0.1 + 0.2, 1e9, 0], size=[1, 2, 3], rotation=[0, 2, 0, 2], single_part=True)
    layout = Layout(category="chair", unit="in", boxes=[box])
    write_layout(layout, tmp_path / "layout.json")
    assert read_layout(tmp_path / "layout.json") == layout
    assert json.loads((tmp_path / "layout.json").read_bytes())["boxes"][0]["id"] == box.id
    assert [path.name for path in tmp_path.iterdir()] == ["layout.json"]


def test_a_box_without_an_id_never_takes_anothers_name():
    assert box_names([Box(), Box(id="box-1"), Box()]) == ["box-1.1", "box-1", "box-3"]


def test_named_cubes_in_a_glb_are_a_layout():
    tilt = np.eye(4)
    tilt[:3, :3], tilt[:3, 3] = Rotation.from_euler("x", 10, degrees=True).as_matrix(), [0, 1, 0]
    scene = trimesh.Scene()
    scene.add_geometry(trimesh.creation.box([2, 2, 2]), node_name="seat", transform=np.diag([-0.25, 0.02, 0.3, 1]))
    scene.add_geometry(trimesh.creation.box([0.5, 0.4, 0.03], tilt), node_name="back")
    layout = import_layout(scene.export(file_type="glb"), "glb")
    boxes = to_arrays(layout.boxes)
    assert [box.id for box in layout.boxes] == ["back", "seat"]
    np.testing.assert_allclose(2 * boxes.half, [[0.5, 0.4, 0.03], [0.5, 0.04, 0.6]], atol=1e-6)
    np.testing.assert_allclose(boxes.center, [[0, 1, 0], [0, 0, 0]], atol=1e-6)
    np.testing.assert_allclose(boxes.rotation, [tilt[:3, :3], np.eye(3)], atol=1e-5)

    scene.add_geometry(trimesh.creation.icosphere(1), node_name="ball")
    with pytest.raises(InvalidArgument, match='"ball" is not a cube'):
        import_layout(scene.export(file_type="glb"), "glb")
    with pytest.raises(InvalidArgument, match="damaged"):
        import_layout(scene.export(file_type="glb")[:200], "glb")
