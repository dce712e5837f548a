"""From a folder of meshes to served weights, through the real commands."""

import itertools
import json
import socket
import subprocess
import sys

import numpy as np
import pytest
import torch
import trimesh

from boxsplitgen import Local
from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Boxes
from boxsplitgen.geometry.contacts import touching_groups
from boxsplitgen.geometry.field import BOX_DISTANCE, X, Z, pack
from boxsplitgen.geometry.symmetry import find_twins
from boxsplitgen.models.inputs import from_rows, padded, to_rows
from boxsplitgen.models.manifest import Manifest, find_repository
from boxsplitgen_export.cli import teach
from boxsplitgen_export.repository import export
from boxsplitgen_training import families
from boxsplitgen_training.checkpoints import Checkpoint
from boxsplitgen_training.data.batches import field_batches, layout_batches, shape_examples
from boxsplitgen_training.data.cuts import pivot_examples, split_examples
from boxsplitgen_training.data.dataset import Dataset
from boxsplitgen_training.data.roughing import rough_rows
from boxsplitgen_training.data.shards import from_family
from boxsplitgen_training.data.trees import unpadded
from boxsplitgen_training.data.varying import reshaped, shaken, similar_parts
from boxsplitgen_training.networks import flow
from boxsplitgen_training.presets import LATENT_SIZE, RECIPES
from boxsplitgen_training.train import train
from boxsplitgen_training.trainer import Tuning, batch_loss


def stool(height):
    legs = [trimesh.creation.box(bounds=[[x, 0, z], [x + 0.1, height, z + 0.1]]) for x in (0, 0.9) for z in (0, 0.9)]
    return trimesh.util.concatenate([*legs, trimesh.creation.box(bounds=[[0, height, 0], [1, height + 0.1, 1]])])


def prepare(folder):
    command = [sys.executable, "-m", "boxsplitgen", "prepare", "meshes", "--layouts", "8", "--shapes", "8"]
    command += [f"--category={name}" for name in ("chair", "table", "couch", "perch")]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stderr


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    meshes = folder / "meshes" / "Perch"
    meshes.mkdir(parents=True)
    flipped = stool(1.0)
    trimesh.Trimesh(flipped.vertices, flipped.faces[2:, ::-1]).export(meshes / "open.stl")
    stool(1.4).export(meshes / "held.obj")
    (meshes / "broken.glb").write_bytes(b"glTF")
    (folder / "meshes" / "manifest.csv").write_text("\ufefffile,split\r\nPerch/held.obj,val\r\n")
    (folder / "first.log").write_text(prepare(folder))
    return folder


@pytest.fixture(scope="module")
def run(folder):
    teach(folder / "meshes", folder / "models", folder / "run", minutes=0.02, unit="cm", replay=4, seeds=1, workers=1)
    return folder / "run"


def test_prepare_names_what_it_skips_and_resumes(folder):
    assert "broken.glb: the GLB file is damaged" in (folder / "first.log").read_text()
    assert "0 shards written, 5 already there, 1 skipped" in prepare(folder)


def test_held_out_meshes_are_never_drawn_for_training(folder):
    data = Dataset.read(folder / "data", [], with_fields=False)
    tall = data.trees.real & (data.shard == sorted(data.shard[data.trees.real])[0])
    assert data.trees.held_out[tall].all()
    assert data.chances(False, 0.5, np.ones(len(data.category)))[data.trees.held_out].sum() == 0
    assert (data.trees.leaf_counts[data.trees.real] == 5).all()


def test_a_run_goes_on_where_it_stopped(run):
    before = Checkpoint.find("pivot", run, None)
    train(["pivot"], run / "data", run, None, before.minutes + 0.01)
    assert Checkpoint.find("pivot", run, None).resume["step"] > before.resume["step"]
    assert "val_meshes" in json.loads((run / "log.jsonl").read_text().splitlines()[-1])


def test_training_leaves_the_threads_arithmetic_as_it_was(run):
    assert np.nextafter(0, 1) * 2 > 0


def test_a_taught_category_is_served_beside_the_old_ones(folder, run, chair):
    shipped, manifest = Manifest.read(find_repository()), Manifest.read(folder / "models")
    assert manifest.version != shipped.version
    assert all(manifest.categories[name] == old for name, old in shipped.categories.items())
    api = Local(models=folder / "models")
    perch = api.generate(category="perch", seed=0, preview=True)
    assert perch.checks.watertight and np.allclose(np.ptp(perch.bounds, axis=0), 0.01, rtol=0.3)
    assert api.extract(chair.design).data == chair.data
    report = (run / "report.md").read_text()
    assert all(f"| {name} |" in report and (run / f"sheets/{name}-after.png").exists() for name in manifest.categories)


def test_frozen_weights_stay_while_the_rest_learn(folder, tmp_path):
    a_second_a_step = Tuning(frozen=("autoencoder.encoder",), clock=itertools.count().__next__)
    train(["autoencoder"], folder / "data", tmp_path, find_repository(), 2 / 60, tuning=a_second_a_step)
    before, after = (Checkpoint.find("autoencoder", at, find_repository()).weights for at in (folder, tmp_path))
    assert {name.partition(".")[0] for name in before if not torch.equal(before[name], after[name])} == {"decoder"}


def test_a_new_shape_network_takes_its_autoencoders_latent_size(folder, tmp_path):
    Checkpoint.untrained("autoencoder", latent_size=16).save(tmp_path)
    with pytest.raises(InvalidArgument, match="train shape with --fresh"):
        train(["shape"], folder / "data", tmp_path, find_repository(), 0.001)
    train(["shape"], folder / "data", tmp_path, None, 0.001)
    assert Checkpoint.find("shape", tmp_path, None).settings["latent_size"] == 16


def test_teaching_again_needs_the_meshes_of_a_category_with_no_family(folder, run, tmp_path):
    (tmp_path / "chair").mkdir()
    stool(1).export(tmp_path / "chair" / "ours.stl")
    with pytest.raises(InvalidArgument, match="add the meshes of perch"):
        teach(tmp_path, tmp_path / "out", tmp_path / "run", models=folder / "models")


def test_two_processes_train_one_network(folder, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    launcher = ["torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1", f"--master-port={port}"]
    command = ["--", "boxsplitgen", "train", "pivot", "--fresh", "--minutes=0.01", f"--data={folder / 'data'}"]
    printed = subprocess.check_output([sys.executable, "-m", *launcher, "-m", *command, f"--run={tmp_path}"], text=True)
    (line,) = printed.splitlines()
    assert json.loads(line)["step"] == Checkpoint.find("pivot", tmp_path, None).resume["step"] > 0


def test_latents_of_another_autoencoder_are_refused(run, tmp_path):
    checkpoint = Checkpoint.find("autoencoder", run, None)
    checkpoint.weights["decoder.head.bias"] += 1
    checkpoint.save(tmp_path / "run")
    with pytest.raises(InvalidArgument, match="autoencoder changed"):
        export(tmp_path / "run", find_repository(), tmp_path / "out")


@pytest.mark.parametrize("name", RECIPES)
def test_a_loss_reaches_every_weight_and_falls(folder, name):
    data, rng = Dataset.read(folder / "data", [], with_fields=True), np.random.default_rng(0)
    latents = rng.normal(size=(len(data.trees.fields), LATENT_SIZE))
    examples = {"pivot": pivot_examples, "split": split_examples, "shape": shape_examples(data, latents)}.get(name)
    chances = data.chances(False, 0.2, 1.0 * (data.trees.field_of.max(1) >= 0))
    batches = layout_batches(data, examples, chances, 32, rng) if examples else field_batches(data, chances, 8, rng)
    torch.manual_seed(0)
    network, batch, losses = Checkpoint.untrained(name).network(), next(batches), []
    optimiser = torch.optim.Adam(network.parameters(), 3e-4)
    for _ in range(8):
        torch.manual_seed(0)
        optimiser.zero_grad()
        losses.append(batch_loss(network, batch, torch.device("cpu")))
        losses[-1].backward()
        optimiser.step()
    assert losses[-1] < losses[0]
    assert all(weight.grad is not None and weight.grad.isfinite().all() for weight in network.parameters())


def test_the_sampler_follows_a_known_flow():
    mean, spread, noise = 2.0, 0.5, torch.linspace(-2, 2, 9)

    def velocity(point, time):
        gain = (time * spread**2 - (1 - time)) / (time**2 * spread**2 + (1 - time) ** 2)
        return mean + gain * (point - time * mean)

    assert np.allclose(flow.integrate(velocity, noise, 400), mean + spread * noise, atol=0.01)


def test_a_shaken_layout_keeps_its_twins_and_its_padding():
    leaves = Boxes.join(part.box for part in families.draw("chair", 3))
    rows = np.repeat(padded(to_rows(leaves)[None], 32), 2, axis=0)
    kept, changed = shaken(rows, np.array([False, True]), np.random.default_rng(0))
    assert np.array_equal(kept, rows[0]) and not np.allclose(changed, rows[0]) and not changed[len(leaves) :].any()
    assert np.array_equal(find_twins(from_rows(changed[: len(leaves)].astype(float))), find_twins(leaves))


def test_a_rough_object_keeps_its_root_its_twins_and_nearly_always_its_joints():
    trees, chosen = from_family("table", range(10), with_fields=False), np.arange(200) % 10
    rows, joined = rough_rows(trees, chosen, np.random.default_rng(0)), []
    for tree, own in zip(chosen, rows, strict=True):
        count = trees.leaf_counts[tree]
        assert np.array_equal(own[2 * count - 2 :], trees.rows[tree, 2 * count - 2 :])
        if not np.array_equal(own, trees.rows[tree]):
            before, after = unpadded(trees.rows[tree, :count]), unpadded(own[:count])
            assert np.array_equal(find_twins(after), find_twins(before))
            joined.append(not touching_groups(after).any())
    assert 30 < len(joined) < 70 and np.mean(joined) > 0.9


def test_a_reshaped_part_stays_in_its_box_and_keeps_much_of_its_volume():
    rod, rng = pack(np.maximum(np.hypot(X, Z) - 1, BOX_DISTANCE)), np.random.default_rng(0)
    parts = np.array([reshaped(rod, rod, rng) for _ in range(50)])
    assert (parts >= pack(BOX_DISTANCE)).all() and len(np.unique(parts, axis=0)) > 25
    assert (parts < 0).sum((1, 2, 3)).min() > 0.4 * (rod < 0).sum()


def test_real_meshes_lend_parts_only_to_similar_boxes_of_their_category():
    rng = np.random.default_rng(0)
    top_and_leg = to_rows(Boxes.of([[0, 0.7, 0], [0, 0.35, 0]], [[1, 0.04, 1], [0.05, 0.7, 0.05]]))
    leaves = shaken(np.tile(top_and_leg, (20, 1, 1)), np.ones(20, bool), rng)
    donors = similar_parts(leaves, np.arange(40).reshape(20, 2), np.arange(20) // 10, 41)
    own = np.arange(41)[:, None]
    assert (donors[:, :1] == own).all() and (donors[:40, 1:] != own[:40]).all() and (donors[40] == 40).all()
    assert (donors % 2 == own % 2).all() and (donors // 20 == own // 20).all()
