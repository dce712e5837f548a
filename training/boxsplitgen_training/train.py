"""Gives each network its data, and trains them in turn."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch

from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.field import unpack
from boxsplitgen_training.checkpoints import Checkpoint, fingerprint
from boxsplitgen_training.data.batches import Batch, Examples, field_batches, layout_batches, shape_examples
from boxsplitgen_training.data.cuts import pivot_examples, split_examples
from boxsplitgen_training.data.dataset import Dataset
from boxsplitgen_training.data.sizes import fit_sizes
from boxsplitgen_training.networks.blocks import MAX_CATEGORIES
from boxsplitgen_training.presets import RECIPES
from boxsplitgen_training.trainer import fit, pick_device


@torch.no_grad()
def _encode(autoencoder: Checkpoint, fields: Array) -> Array:
    device = pick_device()
    encoder = autoencoder.network().get_submodule("encoder").to(device)
    chunks = np.array_split(fields, len(fields) // 128 + 1)
    return np.concatenate([encoder(torch.from_numpy(unpack(chunk)).to(device)).cpu().numpy() for chunk in chunks])


def _train_one(checkpoint: Checkpoint, folder: Path, run: Path, start: Path | None, minutes: float) -> None:
    name, recipe = checkpoint.name, RECIPES[checkpoint.name]
    needs_fields = name in ("autoencoder", "shape")
    data = Dataset.read(folder, list(checkpoint.categories), needs_fields)
    if len(data.names) > MAX_CATEGORIES:
        raise InvalidArgument(f"{len(data.names)} categories; the networks hold at most {MAX_CATEGORIES}")
    trees = data.trees
    # Every split counts once. Drawing trees evenly would favour the simple ones' first splits.
    worth = 1.0 * (trees.field_of.max(1) >= 0) if needs_fields else np.maximum(trees.decisions.sum(1), 1.0)
    chances = data.chances(False, recipe.real_share, worth)
    if not chances.any():
        raise InvalidArgument(f"{folder}: nothing here to train the {name} network on")
    for index, category in enumerate(data.names):
        if (~trees.held_out & (data.category == index)).any():
            checkpoint.categories[category] = fit_sizes(data, index)
        elif category not in checkpoint.categories:
            raise InvalidArgument(f"{folder / category}: every shape is held out; add more, or a manifest.csv")

    examples: dict[str, Examples] = {"pivot": pivot_examples, "split": split_examples}
    if name == "shape":
        autoencoder = Checkpoint.find("autoencoder", run, start)
        checkpoint.latents_of = fingerprint(autoencoder.weights)
        examples[name] = shape_examples(data, _encode(autoencoder, trees.fields))

    def batches(chances: Array, seed: int) -> Iterator[list[Batch]]:
        rng = np.random.default_rng(seed)
        if name == "autoencoder":
            return field_batches(data, chances, recipe.batch, rng)
        return layout_batches(data, examples[name], chances, recipe.batch, rng)

    sources = {"val_families": ~trees.real, "val_meshes": trees.real}
    held_out = {label: data.chances(True, 0.5, worth * source) for label, source in sources.items()}
    validation = {label: batches(held, 0) for label, held in held_out.items() if held.any()}
    seed = 1 + checkpoint.resume.get("step", 0)
    torch.manual_seed(seed)
    fit(checkpoint, batches(chances, seed), validation, minutes, run)


def train(names: Sequence[str], folder: Path, run: Path, start: Path | None, minutes: float) -> None:
    """Share `minutes` among the named networks. `start` is the model repository that a new run begins from."""
    if unknown := sorted(set(names) - set(RECIPES)):
        raise InvalidArgument(f"unknown network {unknown[0]!r}; choose from {', '.join(RECIPES)}")
    shares = {name: recipe.time_share for name, recipe in RECIPES.items() if not names or name in names}
    for name, share in shares.items():
        torch.manual_seed(0)
        checkpoint, budget = Checkpoint.find(name, run, start), minutes * share / sum(shares.values())
        if checkpoint.minutes < budget:
            _train_one(checkpoint, folder, run, start, budget)
        else:
            print(f"{name} has had {checkpoint.minutes:.1f} minutes already; raise --minutes to go on")
