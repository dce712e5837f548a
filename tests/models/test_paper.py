"""The paper's networks and samplers, from their mathematics to serving, and the commands for its tables."""

import json
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
import torch

from boxsplitgen import Local
from boxsplitgen.documents.layouts import to_arrays
from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Boxes
from boxsplitgen.geometry.field import BOX_DISTANCE, pack
from boxsplitgen.geometry.tree import merge_tree
from boxsplitgen.models import paper
from boxsplitgen.models.inputs import to_rows
from boxsplitgen.models.manifest import Manifest, find_repository
from boxsplitgen.models.onnx import OnnxModels
from boxsplitgen_export.cli import export
from boxsplitgen_export.graphs import served_graphs
from boxsplitgen_training import baselines, cli, presets
from boxsplitgen_training.checkpoints import Checkpoint
from boxsplitgen_training.data.solids import Solids
from boxsplitgen_training.data.trees import MOST_LEAVES, Trees, unpadded
from boxsplitgen_training.data.world import after_splits
from boxsplitgen_training.networks.paper.blocks import to_numbers
from boxsplitgen_training.tables import shapes, splitters

SMALL = "paper-small"
TINY = {"width": 16, "layers": 2, "copied": 1, "steps": 3, "vocabulary": 16, "points": 32, "tokens": 4, "hidden": 8}


@pytest.fixture(autouse=True, scope="module")
def tiny_networks():
    with pytest.MonkeyPatch.context() as patch:
        for name, recipe in presets.PRESETS[SMALL].items():
            settings = {key: TINY.get(key, value) for key, value in recipe.settings.items()}
            patch.setitem(presets.PRESETS[SMALL], name, replace(recipe, settings=settings, batch=8))
        for name, recipe in presets.RECIPES.items():
            patch.setitem(presets.RECIPES, name, replace(recipe, batch=8))
        yield


def bench(height=0.5, length=2.0):
    feet = [[side * (length - 0.2) / 2, height / 2, 0] for side in (-1, 1)]
    return Boxes.of([[0, height + 0.1, 0], *feet], [[length, 0.2, 1], *[[0.2, height, 1]] * 2])


def trees_of(leaves):
    field_of = np.array([[0, 0, *[-1] * (MOST_LEAVES - 2)]])
    return Trees.of([merge_tree(leaves)], field_of, [pack(BOX_DISTANCE)], real=True, held_out=np.zeros(1, bool))


def network(name):
    torch.manual_seed(0)
    return Checkpoint.untrained(name, SMALL).network()


@pytest.mark.parametrize("name", ["shape", "gated"])
def test_a_conditioned_model_is_its_frozen_prior_until_it_is_fine_tuned(name):
    prior, model = network("prior"), network(name)
    with torch.no_grad():
        for weight in prior.parameters():
            weight += 0.1 * torch.randn_like(weight)
    model.load_state_dict(model.state_dict() | model.taken_from(prior.state_dict(), first_time=True))
    boxes, category = torch.tensor(to_rows(bench())[None]).float(), torch.zeros(1, 1).long()
    inputs = category, torch.randn(1, *prior.set_shape), torch.zeros(1, 1)
    assert torch.equal(model(boxes, *inputs), prior(boxes, *inputs))

    optimiser = torch.optim.Adam(model.parameters(), 0.01)
    for _ in range(3):
        optimiser.zero_grad()
        model.loss(boxes, *inputs[:2]).backward()
        optimiser.step()
    assert not torch.allclose(model(boxes, *inputs), model(boxes[:, :1], *inputs))
    assert all(torch.equal(model.state_dict()[key], weight) for key, weight in prior.state_dict().items())


def test_ddim_and_its_inversion_follow_a_known_distribution():
    mean, deviation, noise = 1.0, 0.5, np.linspace(-2, 2, 9)

    def predict(point, time):
        signal, spread = paper.mixture(time)
        return spread * (point - signal * mean) / ((signal * deviation) ** 2 + spread**2)

    point = paper.ddim(predict, noise, 400)
    assert np.allclose(point, mean + deviation * noise, atol=0.02)
    for time, later in pairwise(paper.ddim_times(400)[::-1]):
        point = paper.ddim_step(point, predict(point, later), time, later)
    assert np.allclose(point, noise, atol=0.05)


def test_heun_follows_a_known_distribution_in_35_calls():
    noise, levels = np.linspace(-2, 2, 9), []

    def denoise(point, level):
        levels.append(level)
        return point * 0.25 / (0.25 + np.exp(2 * level))

    assert np.allclose(paper.heun(denoise, noise, 18), 0.5 * noise, atol=0.06)
    assert len(levels) == 35


def test_a_box_survives_as_15_numbers():
    rows = to_rows(Boxes.of([0.1, -0.2, 0.3], [0.5, 0.1, 0.2], [0.1, 0.2, 0.3, 1]))
    assert np.allclose(to_rows(paper.to_boxes(to_numbers(torch.tensor(rows)).numpy())), rows)


def test_a_tree_is_undone_from_the_unit_cube_to_its_leaves():
    layouts, children = after_splits(trees_of(bench()), np.zeros(4, int), np.arange(4))
    assert [len(unpadded(rows)) for rows in layouts] == [1, 2, 3, 3]
    assert np.array_equal(layouts[0, 0], paper.UNIT_CUBE)
    for step in (0, 1):
        made = np.concatenate([layouts[step, 1 : step + 1], children[step]])
        assert sorted(made.tolist()) == sorted(layouts[step + 1, : step + 2].tolist())
    assert np.allclose(unpadded(layouts[2]).bounds(), [[-0.5, -0.175, -0.25], [0.5, 0.175, 0.25]])


def test_a_solid_of_full_boxes_is_inside_exactly_those_boxes(tmp_path):
    trees = trees_of(bench())
    solids, leaves = Solids.of(trees, 64, 8, tmp_path), unpadded(after_splits(trees, np.zeros(1, int), 2)[0][0])
    depth, surface = (np.abs(leaves.to_local(at[0])).max(2).min(0) for at in (solids.probes, solids.surface))
    assert solids.inside[0][depth < 0.98].all() and not solids.inside[0][depth > 1.02].any()
    assert np.allclose(surface, 1, atol=0.02)


def test_the_token_loss_does_not_mind_the_childrens_order():
    model, (boxes, children) = (
        network("tokens"),
        map(torch.tensor, after_splits(trees_of(bench()), np.zeros(1, int), 0)),
    )
    model.quantiser.codes[:, :2] = model.quantiser.encoder(to_numbers(children[0]))
    assert model.quantiser.tokens(children)[0, :, 0].tolist() == [0, 1]
    losses = [model.loss(boxes, torch.zeros(1, 1).long(), pair) for pair in (children, children.flip(1))]
    assert losses[0] == losses[1]


def test_the_baselines_do_the_work_that_they_name():
    assert baselines.paper_split(4, SMALL)().shape == (1, 5, 15)
    assert len(baselines.paper_shape(4, SMALL, resolution=8)()) == 1
    assert baselines.eager_shape(next(iter(Manifest.read(find_repository()).categories)), resolution=48)().volume > 0


@pytest.fixture(scope="module")
def table2(tmp_path_factory):
    folder = tmp_path_factory.mktemp("table2")
    (meshes := folder / "meshes" / "perch").mkdir(parents=True)
    for index in range(5):
        shapes.Item.of_layout(bench(0.4 + 0.1 * index)).surface.export(meshes / f"{index}.stl")
    (meshes.parent / "manifest.csv").write_text("file,split\n" + "".join(f"perch/{i}.stl,val\n" for i in range(4)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shapes, "_RESOLUTIONS", {SMALL: 16})
        patch.setattr("boxsplitgen_training.evaluation.report._ALIGNMENT_POINTS", 128)
        patch.setattr("boxsplitgen.operations.shape.MAX_DRAWS", 1)
        patch.setattr("boxsplitgen.stages.split._MOST_NEW_PARTS", 1)  # untrained networks never stop splitting
        cli.table2(meshes.parent, folder / "run", minutes=0.001)
    return folder / "run"


def test_table_2_has_a_row_for_each_method(table2):
    rows = json.loads(next(table2.glob("rows-*.json")).read_text())
    assert list(rows) == ["Real meshes", "Bare boxes", "Gated", "ControlNet", "Ours"]
    assert (rows["Bare boxes"]["VIoU"], rows["Bare boxes"]["TOV"]) == pytest.approx((1, 0), abs=1e-4)
    assert rows["Real meshes"]["Shapes"] == 8 and "| Bare boxes |" in (table2 / "table.md").read_text()


def test_the_paper_preset_trains_exports_and_serves(table2, tmp_path):
    run, data, out = tmp_path / "run", table2 / "data", tmp_path / "models"
    with pytest.raises(InvalidArgument, match="train the prior network before"):
        cli.train(["shape"], data, run, 0.001, preset=SMALL)
    # So that every box holds something, which a moment's training does not ensure.
    autoencoder = Checkpoint.untrained("autoencoder", SMALL)
    autoencoder.weights["decoder.head.2.bias"] += 3
    autoencoder.save(run)
    cli.train([], data, run, 0.001, preset=SMALL)
    with pytest.raises(InvalidArgument, match="holds a run of the paper-small preset"):
        cli.train([], data, run, 0.001, preset="default")
    export(run, out)

    models = OnnxModels(out)
    for name, graph in served_graphs({name: Checkpoint.from_repository(name, out) for name in presets.SERVED}).items():
        inputs = graph.example(3, 7)
        found = models.run(name, {key: value.numpy() for key, value in zip(graph.inputs, inputs, strict=True)})
        expected = graph.module(*inputs)[0] if name == "pivot" else graph.module(*inputs)
        np.testing.assert_allclose(next(iter(found.values())), expected.detach(), atol=2e-3, rtol=1e-3)

    cli.train(["prior", "shape"], data, tmp_path / "further", 0.001, models=out)
    assert Checkpoint.find("prior", tmp_path / "further", None).settings == Checkpoint.find("prior", run, None).settings

    api = Local(models=out)
    assert len(to_arrays(api.split(category="perch", steps=3, seed=0).layout.boxes)) == 4
    shape = api.generate(category="perch", seed=0, preview=True)
    assert shape.checks.watertight and len(shape.design.leaves) == 9
    assert Local().extract(shape.design, preview=True).face_count == shape.face_count


def test_table_1_keeps_its_rows_when_run_again_and_refuses_other_budgets_or_data(tmp_path, monkeypatch):
    for split, heights in (("train", (0.3, 0.5, 0.7)), ("val", (0.4, 0.6, 0.8))):
        rows = [zip(bench(h).center.tolist(), (2 * bench(h).half).tolist(), strict=True) for h in heights]
        lines = [json.dumps({"boxes": [{"center": c, "size": s} for c, s in boxes]}) for boxes in rows]
        (tmp_path / f"perch-{split}.jsonl").write_text("\n".join(lines))
    monkeypatch.setattr(splitters, "LEVELS", (1, 2))
    cli.table1(tmp_path, ["perch"], tmp_path / "run", minutes=0.001, count=3)
    table = (tmp_path / "run" / "table.md").read_text()
    assert [table.count(name) for name in ("| Real layouts |", ", random |", ", classifier |")] == [1, 5, 5]
    monkeypatch.setattr(splitters, "Reference", None)
    cli.table1(tmp_path, ["perch"], tmp_path / "run", minutes=0.001, count=3)
    assert (tmp_path / "run" / "table.md").read_text() == table
    with pytest.raises(InvalidArgument, match="trained with other minutes"):
        cli.table1(tmp_path, ["perch"], tmp_path / "run", minutes=0.0005, count=3)
    (tmp_path / "perch-val.jsonl").write_text("\n".join(reversed(lines)))
    with pytest.raises(InvalidArgument, match="trained with other data"):
        cli.table1(tmp_path, ["perch"], tmp_path / "run", minutes=0.001, count=3)
