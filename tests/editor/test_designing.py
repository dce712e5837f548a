"""Splitting, dragging and redrawing, in a real browser."""

import subprocess
import sys
from typing import Any

import numpy as np
import pytest
import trimesh
from PIL import Image, ImageDraw
from playwright.sync_api import expect
from scipy.ndimage import binary_dilation

from .driver import Editor

LEFT_LEG, RIGHT_LEG = "leg-front-left", "leg-front-right"
# What runs rightwards on the screen in each straight-on view; Y runs up.
RIGHTWARDS = {"Front": [1, 0, 0], "Side": [0, 0, -1]}


def parts_by_box(design: dict[str, Any]) -> dict[str, list[str]]:
    return {
        box["id"]: [leaf["field"]["data"] for leaf in design["leaves"] if leaf["parent"] == box["id"]]
        for box in design["layout"]["boxes"]
    }


def all_parts(design: dict[str, Any]) -> list[str]:
    return sorted(leaf["field"]["data"] for leaf in design["leaves"])


def assert_on_screen(editor: Editor, mesh: trimesh.Trimesh) -> None:
    """The mesh's outline from the front and from the side is the one that the canvas shows."""
    for view, rightwards in RIGHTWARDS.items():
        editor.click(view)
        shown = editor.silhouette()
        rows, columns = np.nonzero(shown)
        points = mesh.vertices @ np.array([rightwards, [0, -1, 0]]).T
        points = (points - points.min(0)) * np.ptp(rows) / mesh.extents[1] + [columns.min(), rows.min()]
        picture = Image.new("1", shown.shape[::-1])
        pen = ImageDraw.Draw(picture)
        for triangle in points[mesh.faces]:
            pen.polygon(triangle.ravel().tolist(), fill=1)
        drawn = np.asarray(picture)
        for one, other in ((shown, drawn), (drawn, shown)):
            assert (one & ~binary_dilation(other, iterations=3)).sum() < 0.01 * one.sum(), view


def test_a_cube_becomes_a_chair_whose_download_matches_the_screen_and_the_cli(editor: Editor) -> None:
    assert editor.ids() == ["chair"]
    editor.select("chair")
    for axis in "XYZ":
        editor.type(f"Size {axis}", 70)
    assert editor.boxes()["chair"]["size"] == pytest.approx([0.7] * 3)

    editor.press("Escape")
    editor.page.get_by_role("button", name="Split this box").click()
    editor.settle()
    assert len(editor.ids()) == 2
    editor.select(editor.ids()[0])
    editor.press("s")
    split = editor.design()
    assert len(split["layout"]["boxes"]) >= 3

    editor.press("1", "x")  # without mirroring, only the dragged box changes
    highest = max(split["layout"]["boxes"], key=lambda box: box["center"][1] + box["size"][1] / 2)
    editor.select(highest["id"])
    editor.drag("resize +y", 0, -30)
    dragged = editor.design()
    for before, after in zip(split["layout"]["boxes"], dragged["layout"]["boxes"], strict=True):
        assert after["size"][1] > before["size"][1] + 0.02 if before is highest else after == before
    assert parts_by_box(dragged) == parts_by_box(split)

    editor.click("Redraw")
    old, new = parts_by_box(dragged), parts_by_box(editor.design())
    assert [name for name in old if old[name] != new[name]] == [highest["id"]]

    editor.press("Escape", "b")
    download = editor.download()
    mesh = trimesh.load_mesh(download)
    assert download.name == "chair.glb"
    assert 100 * mesh.extents == pytest.approx(editor.numbers("Overall size"), rel=0.02)
    assert_on_screen(editor, mesh)

    from_cli = editor.folder / "cli.glb"
    arguments = ["generate", editor.download("Layout"), "--from", editor.download("Design"), "-o", from_cli]
    subprocess.run([sys.executable, "-m", "boxsplitgen", *arguments], check=True)
    assert trimesh.load_mesh(from_cli).vertices == pytest.approx(mesh.vertices, abs=1e-6)

    for_printing = trimesh.load_mesh(editor.download(format="STL", unit="mm", up="Z"))
    assert for_printing.extents == pytest.approx(1000 * mesh.extents[[0, 2, 1]], rel=1e-4)


def test_undo_and_redo_step_through_the_work_and_a_reload_keeps_it(editor: Editor) -> None:
    expect(editor.button("Undo")).to_be_disabled()
    first = editor.design()
    editor.press("s")
    second = editor.design()
    editor.click("New…")
    editor.click("Table")
    assert editor.ids() == ["table"]

    editor.press("Control+z")
    assert editor.design() == second
    editor.click("Undo")
    assert editor.design() == first
    editor.press("Control+Shift+z")
    assert editor.design() == second

    editor.type("Project name", "Stool")
    editor.page.reload()
    editor.settle()
    assert editor.design() == second
    expect(editor.field("Project name")).to_have_value("Stool")
    editor.press("[")
    assert editor.ids() == ["chair"]


def test_handles_snap_and_twins_follow(table_editor: Editor) -> None:
    editor = table_editor
    editor.select(RIGHT_LEG)
    editor.press("1", "w")
    editor.drag("move x", -40, 0)
    boxes = editor.boxes()
    x = boxes[RIGHT_LEG]["center"][0]
    assert 200 < x < 700 and x % 10 == 0
    assert boxes[LEFT_LEG]["center"] == [-x, 355, 370]

    editor.press("r")
    editor.drag("rotate z", 12, 12)
    angle = editor.numbers("Rotation")[2]
    assert -45 < angle < 0 and angle % 5 == 0
    editor.select(LEFT_LEG)
    assert editor.numbers("Rotation").tolist() == [0, 0, -angle]

    # Shortened to an odd length and pulled back, a leg catches on the underside of the top.
    editor.select("leg-back-left")
    editor.type("Size Y", 683)
    editor.press("e")
    editor.drag("resize +y", 0, -5)
    assert editor.boxes()["leg-back-right"]["size"] == pytest.approx([60, 710, 60])

    editor.hold("resize +y", 0, 40)
    editor.page.keyboard.press("Escape")
    editor.page.mouse.up()
    assert editor.numbers("Size").tolist() == [60, 710, 60]


def test_boxes_are_locked_merged_added_and_deleted(table_editor: Editor) -> None:
    editor = table_editor
    parts = all_parts(editor.design())
    editor.page.locator("canvas").click(position={"x": 266, "y": 215})
    expect(editor.field("Box name")).to_have_value("top")
    editor.press("l", "Delete")
    expect(editor.alert).to_contain_text("Could not delete: locked boxes stay as they are")
    expect(editor.page.locator(".handle")).to_have_count(0)

    editor.select(LEFT_LEG, "leg-back-left")
    editor.click("Merge")
    sizes = [box["size"] for box in editor.boxes().values()]
    assert np.array(sizes) == pytest.approx(np.array([[1600, 40, 900], [60, 710, 800], [60, 710, 800]]))
    assert all_parts(editor.design()) == parts

    editor.press("Escape", "a")
    added = editor.boxes()["box"]
    assert added["center"][1] - added["size"][1] / 2 == pytest.approx(750)
    editor.press("Delete")
    assert all_parts(editor.design()) == parts

    editor.type("Overall size X", 2400)
    assert [box["size"][0] for box in editor.boxes().values()] == pytest.approx([2400, 60, 60])


def test_the_slider_keeps_the_shape_and_the_strip_varies_it(editor: Editor) -> None:
    parts = all_parts(editor.design())
    editor.click("Break into parts")
    assert len(editor.ids()) == len(parts)
    editor.field("Detail").fill("0")
    assert editor.ids() == ["chair"]
    assert all_parts(editor.design()) == parts

    editor.press("v")
    editor.click("Variation 2")
    expect(editor.button("Variation 2")).to_have_attribute("aria-pressed", "true")
    assert all_parts(editor.design()) != parts

    editor.click("Splits")
    editor.click("Variation 1")
    assert len(editor.ids()) == 2
