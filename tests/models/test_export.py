"""The shipped ONNX files against torch, TorchScript and their own configs."""

import shutil

import numpy as np
import onnx
import pytest
import torch
from google.protobuf import text_format
from tritonclient.grpc.model_config_pb2 import ModelConfig

from boxsplitgen.errors import InvalidArgument
from boxsplitgen.models.manifest import find_repository
from boxsplitgen.models.onnx import OnnxModels
from boxsplitgen_export.graphs import served_graphs
from boxsplitgen_export.repository import export
from boxsplitgen_training.checkpoints import Checkpoint
from boxsplitgen_training.presets import SERVED

NAMES = ["pivot", "split", "shape", "encoder", "decoder"]
SIZES = [(1, 1), (1, 16), (3, 7), (8, 32), (2, 128)]


@pytest.fixture(scope="module")
def shipped():
    return OnnxModels()


@pytest.fixture(scope="module")
def graphs(shipped):
    return served_graphs({name: Checkpoint.from_repository(name, shipped.repository) for name in SERVED})


@pytest.fixture(scope="module")
def torchscript(tmp_path_factory):
    folder = tmp_path_factory.mktemp("torchscript")
    export(folder / "no-run", find_repository(), folder / "repository", torchscript=True)
    return folder / "repository"


@torch.no_grad()
def assert_parity(module, models, name, graph):
    for batch, boxes in SIZES:
        inputs = graph.example(batch, boxes)
        expected = module(*inputs)
        found = models.run(name, {key: value.numpy() for key, value in zip(graph.inputs, inputs, strict=True)})
        for ours, theirs in zip(found.values(), expected if isinstance(expected, tuple) else [expected], strict=True):
            np.testing.assert_allclose(ours, theirs, atol=2e-3, rtol=1e-3)


@pytest.mark.parametrize("name", NAMES)
def test_onnx_matches_torch(shipped, graphs, name):
    assert_parity(graphs[name].module, shipped, name, graphs[name])


@pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::FutureWarning")
@pytest.mark.parametrize("name", NAMES)
def test_torchscript_loads_and_matches_onnx(shipped, graphs, torchscript, name):
    assert_parity(torch.jit.load(torchscript / name / "1" / "model.pt"), shipped, name, graphs[name])
    assert text_format.Parse((torchscript / name / "config.pbtxt").read_text(), ModelConfig()).backend == "pytorch"


@pytest.mark.parametrize("name", NAMES)
def test_a_config_agrees_with_its_graph(shipped, name):
    model = onnx.load(shipped.repository / name / "1" / "model.onnx")
    config = text_format.Parse((shipped.repository / name / "config.pbtxt").read_text(), ModelConfig())
    assert (model.ir_version, model.opset_import[0].version) == (10, 18)
    for declared, actual in zip(
        [*config.input, *config.output], [*model.graph.input, *model.graph.output], strict=True
    ):
        assert declared.name == actual.name
        assert [-1, *declared.dims] == [side.dim_value or -1 for side in actual.type.tensor_type.shape.dim]


def test_padding_changes_nothing(shipped, graphs):
    boxes, category = (value.numpy() for value in graphs["pivot"].example(2, 6))
    short = shipped.run("pivot", {"boxes": boxes[:, :5], "category": category})
    long = shipped.run("pivot", {"boxes": np.pad(boxes, ((0, 0), (0, 26), (0, 0))), "category": category})
    np.testing.assert_allclose(long["single"][:, :5], short["single"], atol=1e-4)


def test_the_shipped_models_fit_in_30_megabytes(shipped):
    assert sum(path.stat().st_size for path in shipped.repository.rglob("*")) < 30e6


def test_torchscript_does_not_replace_onnx_models(shipped, tmp_path):
    copy = shutil.copytree(shipped.repository, tmp_path / "models")
    with pytest.raises(InvalidArgument, match="holds ONNX models"):
        export(tmp_path / "no-run", copy, copy, torchscript=True)


@pytest.mark.parametrize("file", ["manifest.json", "pivot/1/model.onnx"])
def test_a_damaged_repository_gets_a_clear_error(shipped, tmp_path, file):
    copy = shutil.copytree(shipped.repository, tmp_path / "models")
    (copy / file).write_bytes((copy / file).read_bytes()[:500])
    with pytest.raises(InvalidArgument, match=r"damaged|cannot load the pivot model"):
        OnnxModels(copy).session("pivot")


def test_export_leaves_a_strange_folder_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InvalidArgument, match="holds other files"):
        export(tmp_path / "no-run", find_repository(), tmp_path)
