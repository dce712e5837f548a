"""The command line."""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import trimesh

from boxsplitgen import read_design, read_layout
from boxsplitgen.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command line in a folder that holds the example layouts; gives its status, output and errors."""
    shutil.copytree(Path(__file__).parents[1] / "examples/layouts", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)

    def run(line):
        with pytest.raises(SystemExit) as caught:
            main(shlex.split(line))
        return (caught.value.code, *capsys.readouterr())

    return run


def files(folder="."):
    return sorted(path.name for path in Path(folder).iterdir())


def test_generate_writes_a_mesh_and_its_design(run, chair):
    assert run("generate chair.json --seed 0 -o chair.glb")[0] == 0
    assert Path("chair.glb").read_bytes() == chair.data
    assert read_design("chair.design.json") == chair.design


def test_a_folder_gets_files_named_by_category_and_seed(run):
    run("generate table.json --seed 7 --count 2 --format stl -o out/")
    run("split --category Sofa --seed 1 --steps 2 -o out")
    assert files("out") == [
        "couch-1.json",
        "table-7.stl",
        "table-7.stl.design.json",
        "table-8.stl",
        "table-8.stl.design.json",
    ]
    assert len(read_layout("out/couch-1.json").boxes) == 3


def test_a_design_can_be_resized_redrawn_and_adopted(run, table):
    table.save("table.glb")
    run("generate --from table.design.json --size 2400 0 0 --redraw top -o long.ply")
    assert trimesh.load_mesh("long.ply").extents == pytest.approx([2400, 750, 900], rel=3e-3)
    run("adopt long.ply.design.json -o leaves.json")
    assert run("generate leaves.json --from leaves.design.json --parts boxes -o parts.glb")[0] == 0
    assert set(trimesh.load_scene("parts.glb").geometry) == {box.id for box in read_layout("leaves.json").boxes}


def test_the_command_that_adopt_suggests_runs(run, table):
    table.save("table.glb")
    suggested = run("adopt table.design.json -o 'my leaves.json'")[1].partition("then: boxsplitgen ")[2]
    assert run(suggested)[0] == 0
    assert Path("edited.glb").exists()


def test_layouts_can_be_split_locked_ranked_merged_and_abstracted(run, table):
    run("split chair.json --pivot back --lock seat -o split.json")
    assert {line.split()[-1] for line in run("pivots split.json")[1].splitlines()[1:]} == {"base", "back.1", "back.2"}
    run("merge split.json back.1 back.2 --id back -o merged.json")
    assert [box.id for box in read_layout("merged.json").boxes] == ["base", "seat", "back"]
    table.save("table.glb")
    run("abstract table.glb --category table --boxes 2 -o boxes.json")
    assert len(read_layout("boxes.json").boxes) == 2


def test_a_split_beyond_the_limit_on_boxes_says_so(run):
    status, _, errors = run("split --category chair --steps 64 --seed 0 -o fine.json")
    assert status == 0
    assert "a request takes up to 64 boxes" in errors


def test_commands_run_against_a_server(run, served_address, chair):
    assert run(f"generate chair.json --seed 0 --server {served_address} -o chair.glb")[0] == 0
    assert Path("chair.glb").read_bytes() == chair.data
    assert json.loads(run(f"info --server {served_address}")[1])["modelVersion"] == chair.model_version


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("generate bad.json -o x.glb", '"bad.json": box "seat": size must be above zero'),
        ("generate missing.json -o x.glb", '"missing.json": No such file'),
        ("generate --category teapot -o x/", 'unknown category "teapot"'),
        ("generate --category chair -o x.fbx", "end it with .glb"),
        ("generate --category chair --format obj -o x.stl", "disagrees"),
        ("generate --category chair --count 2 -o x.glb", "needs a folder"),
        ("generate --category chair --seed -1 -o x.glb", "seed must be"),
        ("generate --category chair --seed one -o x.glb", "--seed"),
        ("generate --category chair --models nowhere -o x.glb", "not a model repository"),
        ("generate --from chair.json -o x.glb", "a layout, not a design"),
        ("generate --category chair", "--out"),
        ("split chair.json --lock wing -o x.json", 'no box has the id "wing"'),
        ("split chair.json -o chair.json/x.json", "chair.json"),
        ("split --category \udcff -o x.json", "not valid utf-8"),
        ("split chair.json -o chair.glb", "a layout is written as JSON"),
        ("abstract chair.json -o x.json", 'cannot read ".json" files'),
    ],
)
def test_bad_input_gets_one_line_and_no_file(run, line, message):
    Path("bad.json").write_text(Path("chair.json").read_text().replace("0.06", "0"))
    status, output, errors = run(line)
    assert (bool(status), output, len(errors.splitlines())) == (True, "", 1)
    assert message in errors
    assert files() == ["bad.json", "chair.json", "table.json"]


@pytest.mark.parametrize("line", ["pivots missing.json", "pivots .", "abstract missing.glb -o x.json"])
def test_a_wrong_input_path_is_bad_input(run, line):
    assert run(line)[0] == 2


def test_generate_imports_nothing_that_it_does_not_need(tmp_path):
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "boxsplitgen",
        "generate",
        "--category",
        "chair",
        "-o",
        "x.glb",
    ]
    log = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "onnxruntime" in imported
    assert not imported & {"torch", "trimesh", "numba", "grpc"}


def test_help_loads_every_command(run):
    status, output, _ = run("")
    assert status == 0
    assert {"generate", "split", "abstract", "serve", "prepare", "train", "evaluate", "export"} <= set(output.split())
