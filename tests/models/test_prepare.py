"""Which files `prepare` reads, how it turns them, and when it does one again."""

import gzip
import json
import shutil

import numpy as np
import pytest
import trimesh

from boxsplitgen.errors import InvalidArgument
from boxsplitgen_training.data.dataset import Dataset
from boxsplitgen_training.data.prepare import prepare
from boxsplitgen_training.data.sources import find_sources
from boxsplitgen_training.data.trees import unpadded

SEAT_AND_BACK = [([0, 0.1, 0], [2, 0.2, 1]), ([0, 0.7, -0.4], [2, 1, 0.2])]
LAYOUT = json.dumps({"boxes": [{"center": center, "size": size} for center, size in SEAT_AND_BACK]})


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def seat(degrees):
    parts = [trimesh.creation.box(size).apply_translation(center) for center, size in SEAT_AND_BACK]
    turn = trimesh.transformations.rotation_matrix(np.radians(degrees), [0, 1, 0])
    return trimesh.util.concatenate(parts).apply_transform(turn).export(file_type="obj")


def test_shapenet_layout_files_and_turned_meshes_all_face_front(tmp_path, capsys):
    source, out = tmp_path / "source", tmp_path / "data"
    write(source / "03001627/v2/models/model_normalized.obj", seat(180))
    write(source / "03001627/v1/model.obj", seat(90))
    write(source / "chair/sideways.obj", seat(-90))
    write(source / "chair/unwanted.obj", seat(30))
    write(source / "chair/drawn.json", LAYOUT)
    (source / "chair-val.jsonl.gz").write_bytes(gzip.compress(f"{LAYOUT}\n{{\n\n{LAYOUT}".encode()))
    fixes = write(tmp_path / "fixes.csv", "file,split,turn\nchair/sideways.obj,,90\nchair/unwanted.obj,skip,\n")
    prepare([source], out, [], 0, 0, 1, fixes)
    assert "chair-val.jsonl.gz: line 2: not valid JSON" in capsys.readouterr().err
    data = Dataset.read(out, [], with_fields=False)
    first = np.unique(data.shard, return_index=True)[1]
    assert data.names == ["chair"] and len(first) == 5
    for leaves in map(unpadded, data.trees.leaves(first)):
        assert np.allclose(leaves.center[leaves.center[:, 1].argmax()], [0, 0.7, -0.4], atol=0.11)
    assert data.trees.held_out[np.bincount(data.shard)[data.shard] == 2].tolist() == [True, True]

    copy = shutil.copytree(source, tmp_path / "copy", copy_function=shutil.copyfile)
    write(fixes, fixes.read_text() + "03001627/v1,skip,\n")
    prepare([copy], out, [], 0, 0, 1, fixes)
    assert "0 shards written, 4 already there" in capsys.readouterr().err
    assert len(list(out.glob("*/*.npz"))) == 4


@pytest.mark.parametrize(
    ("rows", "problem"),
    [
        ("file,split\nseat.obj,val", r"names .seat\.obj."),
        ("file,turn\nchair/saet.obj,90", r"names .chair/saet\.obj."),
        ("file,turn\nchair/seat.obj,left", "not a number of degrees"),
        ("file,split\nchair/seat.obj,drop", "unknown split"),
        ("file;split", "needs the comma-separated columns"),
    ],
)
def test_a_wrong_manifest_is_refused(tmp_path, rows, problem):
    write(tmp_path / "chair/seat.obj")
    write(tmp_path / "manifest.csv", rows)
    with pytest.raises(InvalidArgument, match=problem):
        find_sources([tmp_path])


def test_the_layout_beside_a_held_out_mesh_is_held_out_too(tmp_path):
    for name in ("kept.obj", "kept.json", "held.obj", "held.json"):
        write(tmp_path / "chair" / name)
    write(tmp_path / "manifest.csv", "file,split\nchair/held.obj,val\n")
    assert [source.path.name for _, source in find_sources([tmp_path]) if source.held_out()] == [
        "held.json",
        "held.obj",
    ]
