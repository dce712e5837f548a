"""The measures, on cases with known answers."""

import gzip
import json

import numpy as np
import pytest
import trimesh
from PIL import Image

from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Boxes
from boxsplitgen.geometry.mesh import union_of
from boxsplitgen_training.cli import evaluate
from boxsplitgen_training.evaluation.metrics import (
    chamfer,
    chamfer_matrix,
    compare_sets,
    compare_volumes,
    earth_movers,
    earth_movers_matrix,
)


def figures(samples, reference):
    clouds = np.array([[[x, 0, 0]] for x in [*samples, *reference]])
    return compare_sets(earth_movers_matrix(clouds, clouds, 1), *np.split(np.arange(len(clouds)), [len(samples)]))


def rows(capsys):
    return {row["row"]: row for row in map(json.loads, capsys.readouterr().out.splitlines())}


def test_a_shifted_cloud_is_as_far_as_its_shift():
    cloud = np.random.default_rng(0).permutation(np.indices((3, 3, 3)).reshape(3, -1).T)
    assert chamfer(cloud, cloud[::-1] + np.array([0.1, 0, 0])) == pytest.approx(2 * 0.1**2)
    assert earth_movers(cloud, cloud[::-1] + np.array([0.1, 0, 0])) == pytest.approx(0.1)


def test_only_earth_movers_distance_sees_density():
    a, b = np.array([[0, 0, 0]] * 3 + [[1, 0, 0]]), np.array([[0, 0, 0]] + [[1, 0, 0]] * 3)
    assert (chamfer(a, b), earth_movers(a, b)) == (0, 0.5)


def test_the_fast_matrices_find_the_same_nearest_shapes():
    rng = np.random.default_rng(0)
    a, b = rng.random((2, 20, 32, 3)) * rng.random((2, 20, 1, 3))
    assert np.allclose(chamfer_matrix(a, b, 32), [[chamfer(one, other) for other in b] for one in a], atol=1e-6)
    for other in (a, b):
        exact, short = earth_movers_matrix(a, other, 32), earth_movers_matrix(a, other, 32, shortlist=5)
        assert np.isinf(short).mean() > 0.5 and all((short.min(side) == exact.min(side)).all() for side in (0, 1))


def test_copies_collapse_and_a_fair_sample_are_told_apart():
    assert figures([0, 1, 2, 3], [0, 1, 2, 3]) == {"COV": 100, "MMD": 0, "1-NNA": 0}
    assert figures([10] * 4, [0, 1, 2, 3]) == {"COV": 25, "MMD": 8.5, "1-NNA": 100}
    assert figures(*np.random.default_rng(0).random((2, 100)))["1-NNA"] == pytest.approx(50, abs=10)


def test_volumes_of_a_cube_half_out_of_its_box():
    found = compare_volumes(union_of(Boxes.of([1, 0, 0], [1, 1, 1])), union_of(Boxes.of([0, 0, 0], [2, 1, 1])))
    assert found == pytest.approx({"TOV": 1.5, "VIoU": 0.2, "inside": 0.5}, abs=1e-4)


def test_a_folder_of_meshes_is_measured_against_its_boxes(tmp_path, capsys):
    trimesh.creation.icosphere(4, 0.5).export(tmp_path / "ball.glb")
    (tmp_path / "ball.json").write_text('{"unit": "mm", "boxes": [{"center": [0, 0, 0], "size": [1000, 1000, 1000]}]}')
    evaluate(tmp_path, sheet=tmp_path / "sheet.png")
    found = rows(capsys)["samples"]
    assert (found["VIoU"], found["inside"]) == pytest.approx((np.pi / 6, 1), abs=0.005)
    assert np.asarray(Image.open(tmp_path / "sheet.png")).std() > 10


def test_unlike_layouts_score_worse_than_real_against_real(tmp_path, capsys):
    rng = np.random.default_rng(0)
    for name, size in (("rods", [0.1, 1, 0.1]), ("boards", [1, 0.1, 1])):
        layouts = [{"boxes": [{"center": [0, 0, 0], "size": list(size * rng.uniform(0.5, 1, 3))}]} for _ in range(16)]
        (tmp_path / f"{name}.jsonl.gz").write_bytes(gzip.compress("\n".join(map(json.dumps, layouts)).encode()))
    evaluate(tmp_path / "rods.jsonl.gz", tmp_path / "boards.jsonl.gz", points=64, emd_points=32)
    found = rows(capsys)
    assert found["samples"]["1-NNA-CD"] == found["samples"]["1-NNA-EMD"] == 100 > found["real"]["1-NNA-CD"]


def test_a_broken_file_is_named(tmp_path):
    (tmp_path / "bad.json").write_text("{")
    with pytest.raises(InvalidArgument, match=r"bad\.json: not valid JSON"):
        evaluate(tmp_path)
