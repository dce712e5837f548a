"""Files that are dropped in, saved and downloaded."""

import json

import numpy as np
import pytest
import trimesh
from playwright.sync_api import expect

from .driver import Editor

MARKUP = '<b>&"../x'


def stool_parts() -> dict[str, trimesh.Trimesh]:
    """In millimetres with Z up, as CAD programs write them."""
    legs = {
        f"leg {x} {y}": trimesh.creation.box(bounds=[[x - 20, y - 20, 0], [x + 20, y + 20, 425]])
        for x in (-170, 170)
        for y in (-120, 120)
    }
    return legs | {"seat": trimesh.creation.box(bounds=[[-200, -150, 420], [200, 150, 450]])}


def test_layouts_designs_and_projects_open(table_editor: Editor) -> None:
    editor = table_editor
    assert editor.ids()[:2] == ["top", "leg-front-left"]
    assert editor.numbers("Overall size").tolist() == [1600, 750, 900]
    assert trimesh.load_mesh(editor.download()).extents == pytest.approx([1.6, 0.75, 0.9], rel=0.01)

    design, files = editor.design(), [editor.save(), editor.download("Design")]
    assert [file.name for file in files] == ["table.project.json", "table.design.json"]
    for file in files:
        editor.press("Control+z")
        assert editor.ids() == ["chair"]
        with editor.page.expect_file_chooser() as chooser:
            editor.button("Open").click()
        chooser.value.set_files(file)
        expect(editor.field("Project name")).to_have_value("table")
        assert editor.design() == design


def test_a_mesh_becomes_a_tree_and_cubes_a_layout(editor: Editor) -> None:
    editor.drop("stool.stl", trimesh.util.concatenate(stool_parts().values()).export(file_type="stl"))
    expect(editor.field("Unit")).to_have_value("mm")
    editor.field("Up axis").select_option(label="Z")
    editor.page.get_by_role("dialog").get_by_role("button", name="Open").click()
    editor.settle()
    assert editor.numbers("Overall size") == pytest.approx([400, 450, 300], rel=0.02)
    assert len(editor.ids()) > 1
    editor.field("Detail").fill("0")
    assert len(editor.ids()) == 1

    to_gltf = trimesh.transformations.rotation_matrix(-np.pi / 2, [1, 0, 0]) @ np.diag([0.001, 0.001, 0.001, 1])
    cubes = {name: cube.apply_transform(to_gltf) for name, cube in stool_parts().items()}
    editor.drop("blockout.glb", trimesh.Scene(cubes).export(file_type="glb"))
    editor.field("Category").select_option("table")
    editor.page.get_by_role("dialog").get_by_role("button", name="Open").click()
    editor.settle()
    assert sorted(editor.ids()) == sorted(cubes)
    assert editor.design()["layout"]["category"] == "table"


def test_markup_in_an_id_stays_text(editor: Editor) -> None:
    box = {"id": MARKUP, "center": [0, 0.4, 0], "size": [0.5, 0.8, 0.5]}
    editor.drop(f"{MARKUP}.json", json.dumps({"category": "chair", "boxes": [box]}).encode())
    assert editor.ids() == [MARKUP]
    expect(editor.field("Project name")).to_have_value(MARKUP)
    editor.select(MARKUP)
    expect(editor.field("Box name")).to_have_value(MARKUP)

    download = editor.download(parts="One for each box")
    assert (download.name, editor.save().name) == ("b-x.glb", "b-x.project.json")
    assert trimesh.load_scene(download).graph.nodes_geometry == [MARKUP]

    editor.press("s")
    assert editor.ids() == [f"{MARKUP}.1", f"{MARKUP}.2"]
    editor.drop("twice.json", json.dumps({"category": "chair", "boxes": [box, box]}).encode())
    expect(editor.alert).to_contain_text("<b>&")
    expect(editor.page.locator("b")).to_have_count(0)


def test_bad_input_gives_a_plain_error_and_loses_nothing(editor: Editor) -> None:
    project, design = editor.save().read_text(), editor.design()
    corrupt = design | {"leaves": [leaf | {"field": leaf["field"] | {"data": "AAAA"}} for leaf in design["leaves"]]}
    for name, text, words in [
        ("cut.json", project[:100], "not valid JSON"),
        ("empty.obj", "", "the file is empty"),
        ("noise.glb", "glTF and then nothing", "damaged"),
        ("photo.png", "a picture", "the editor opens JSON, GLB"),
        ("boat.json", '{"category": "boat"}', "unknown category"),
        ("flat.json", '{"category": "chair", "boxes": [{"center": [0, 0, 0], "size": [1, 0, 1]}]}', "above zero"),
        ("corrupt.design.json", json.dumps(corrupt), "damaged design"),
        ("hollow.project.json", json.dumps(json.loads(project) | {"tree": [{}]}), "the project is damaged"),
    ]:
        editor.drop(name, text.encode())
        message = editor.alert.inner_text()
        assert message.startswith(f"Could not open “{name}”: ") and words in message

    editor.select("chair")
    for text, words in [("wide", "type a number"), ("-3", "a size must be above zero")]:
        editor.type("Size X", text)
        assert words in editor.alert.inner_text()
    editor.press("Delete")
    assert "at least one box" in editor.alert.inner_text()

    assert editor.save().read_text() == project
    expect(editor.button("Undo")).to_be_disabled()
