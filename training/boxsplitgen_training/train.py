"""Gives each network its data, and trains them in turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch

from boxsplitgen.errors import InvalidArgument
from boxsplitgen_training import processes
from boxsplitgen_training.checkpoints import Checkpoint, choose_preset, fingerprint
from boxsplitgen_training.data.dataset import Dataset
from boxsplitgen_training.data.sizes import fit_sizes
from boxsplitgen_training.feeds import box_feed, geometry_feed
from boxsplitgen_training.networks.blocks import MAX_CATEGORIES
from boxsplitgen_training.presets import ON_LATENTS, PRESETS
from boxsplitgen_training.trainer import Tuning, fit

_SMALLEST_BATCH = 8  # of one process


@dataclass(frozen=True)
class _Run:
    data: Path
    folder: Path
    start: Path | None
    preset: str
    tuning: Tuning

    def find(self, name: str) -> Checkpoint:
        return Checkpoint.find(name, self.folder, self.start, self.preset)

    def _sized_for(self, autoencoder: Checkpoint, checkpoint: Checkpoint) -> Checkpoint:
        """An autoencoder from an earlier run or repository may have another latent size than the preset."""
        size = autoencoder.settings.get("latent_size", 0)
        if size == checkpoint.settings.get("latent_size", 0):
            return checkpoint
        if checkpoint.categories:
            raise InvalidArgument(
                f"{self.folder}: its autoencoder's latents are not the size that the shape network learned; "
                "train shape with --fresh, and remove any shape.pt first"
            )
        return Checkpoint.untrained(checkpoint.name, self.preset, latent_size=size)

    def _build_on_base(self, checkpoint: Checkpoint) -> None:
        base = self.find(checkpoint.recipe.base)
        if not base.categories or base.latents_of != checkpoint.latents_of:
            raise InvalidArgument(f"{self.folder}: train the {base.name} network before the {checkpoint.name} network")
        network: Any = checkpoint.network()
        taken = network.taken_from(base.weights, first_time=not checkpoint.categories)
        checkpoint.weights.update(taken)
        checkpoint.resume.get("weights", {}).update(taken)
        checkpoint.categories = dict(base.categories)

    def _read(self, checkpoint: Checkpoint, with_fields: bool) -> Dataset:
        """The data, whose categories and their sizes the checkpoint takes on."""
        data = Dataset.read(self.data, list(checkpoint.categories), with_fields)
        if len(data.names) > MAX_CATEGORIES:
            raise InvalidArgument(f"{len(data.names)} categories; the networks hold at most {MAX_CATEGORIES}")
        for index, category in enumerate(data.names):
            if (~data.trees.held_out & (data.category == index)).any():
                checkpoint.categories[category] = fit_sizes(data, index)
            elif category not in checkpoint.categories:
                raise InvalidArgument(f"{self.data / category}: every shape is held out; add more, or a manifest.csv")
        return data

    def train(self, checkpoint: Checkpoint, minutes: float) -> None:
        name, recipe, autoencoder = checkpoint.name, checkpoint.recipe, checkpoint
        if name in ON_LATENTS:
            autoencoder = self.find("autoencoder")
            checkpoint = self._sized_for(autoencoder, checkpoint)
            checkpoint.latents_of = fingerprint(autoencoder.weights)
        if recipe.base:
            self._build_on_base(checkpoint)
        data = self._read(checkpoint, with_fields=autoencoder.name == "autoencoder")
        if autoencoder.name != "autoencoder":
            feed, worth = box_feed(checkpoint, data)
        elif (worth := 1.0 * (data.trees.field_of.max(1) >= 0)).any():
            feed = geometry_feed(name, autoencoder, data, self.folder)
        chances = data.chances(False, recipe.real_share, worth)
        if not chances.any():
            raise InvalidArgument(f"{self.data}: nothing here to train the {name} network on")
        if self.tuning.mesh_share is not None:
            chances = data.with_mesh_share(chances, self.tuning.mesh_share)

        size = max(recipe.batch // processes.count(), _SMALLEST_BATCH)
        sources = {"val_families": ~data.trees.real, "val_meshes": data.trees.real}
        held_out = {label: data.chances(True, 0.5, worth * source) for label, source in sources.items()}
        validation = {
            label: feed(held, size, np.random.default_rng(0)) for label, held in held_out.items() if held.any()
        }
        seed = 1 + checkpoint.resume.get("step", 0) * processes.count() + processes.rank()
        torch.manual_seed(seed)
        fit(checkpoint, feed(chances, size, np.random.default_rng(seed)), validation, minutes, self.folder, self.tuning)


def train(
    names: Sequence[str],
    folder: Path,
    run: Path,
    start: Path | None,
    minutes: float,
    preset: str | None = None,
    tuning: Tuning | None = None,
) -> None:
    """Share `minutes` among the named networks. `start` is the model repository that a new run begins from."""
    preset, start = choose_preset(run, start, preset)
    recipes, going = PRESETS[preset], _Run(folder, run, start, preset, tuning or Tuning())
    if unknown := sorted(set(names) - set(recipes)):
        raise InvalidArgument(f"unknown network {unknown[0]!r}; choose from {', '.join(recipes)}")
    shares = {name: each.time_share for name, each in recipes.items() if name in names or not (names or each.rival)}
    with processes.joined():
        for name, share in shares.items():
            torch.manual_seed(0)
            checkpoint, budget = going.find(name), minutes * share / sum(shares.values())
            if checkpoint.minutes < budget:
                going.train(checkpoint, budget)
            elif processes.rank() == 0:
                print(f"{name} has had {checkpoint.minutes:.1f} minutes already; raise --minutes to go on")
