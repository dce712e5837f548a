"""The examples, run as a user would."""

import runpy
import sys
from pathlib import Path

import pytest
import trimesh

EXAMPLES = Path(__file__).parents[1] / "examples"


def assert_solids(folder, count):
    paths = [path for path in folder.iterdir() if path.suffix != ".json"]
    assert len(paths) == count
    for path in paths:
        for mesh in trimesh.load_scene(path).geometry.values():
            mesh.merge_vertices(merge_tex=True, merge_norm=True)
            assert mesh.is_volume


@pytest.mark.parametrize(
    ("name", "count"), [("01_generate", 1), ("02_edit", 3), ("03_configurator", 3), ("04_server", 2)]
)
def test_python_example(name, count, served_address, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", [name, served_address])
    runpy.run_path(str(EXAMPLES / f"{name}.py"))
    assert_solids(tmp_path, count)


def test_node_example(node, served_address, tmp_path):
    assert "watertight: true" in node("examples/node/generate.js", served_address, cwd=tmp_path)
    assert_solids(tmp_path, 1)
