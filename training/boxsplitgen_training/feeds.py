"""What each network learns from."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import torch

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.field import unpack
from boxsplitgen.models.manifest import DEFAULT_PRESET
from boxsplitgen_training.checkpoints import Checkpoint
from boxsplitgen_training.data import cuts, world
from boxsplitgen_training.data.batches import Batch, Examples, field_batches, layout_batches, shape_examples
from boxsplitgen_training.data.dataset import Dataset
from boxsplitgen_training.data.solids import Solids
from boxsplitgen_training.processes import pick_device

# From the chance of each tree, the size of a batch and a generator, to endless batches.
Feed = Callable[[Array, int, np.random.Generator], Iterator[list[Batch]]]

_OUR_BOXES: dict[str, Examples] = {"pivot": cuts.pivot_examples, "split": cuts.split_examples}
_PAPERS_BOXES: dict[str, Examples] = {
    "pivot": world.pivot_examples,
    "split": world.split_examples,
    "inpainting": world.layout_examples,
    "quantiser": world.layout_examples,
    "tokens": world.split_examples,
}


def box_feed(checkpoint: Checkpoint, data: Dataset) -> tuple[Feed, Array]:
    """For a network that learns only boxes; and (trees,) what each tree is worth to it.

    Every split counts once. Drawing trees evenly would favour the simple ones' first splits.
    """
    if checkpoint.preset == DEFAULT_PRESET:
        examples, worth = _OUR_BOXES[checkpoint.name], np.maximum(data.trees.decisions.sum(1), 1.0)
    else:
        examples, worth = _PAPERS_BOXES[checkpoint.name], data.trees.leaf_counts - 1.0
    return partial(layout_batches, data, examples), worth


@torch.no_grad()
def _encode(autoencoder: Checkpoint, inputs: Callable[[Array], Array], items: Array) -> Array:
    device = pick_device()
    encoder = autoencoder.network().get_submodule("encoder").to(device)
    chunks = np.array_split(items, len(items) // 128 + 1)
    return np.concatenate([encoder(torch.from_numpy(inputs(chunk)).to(device)).cpu().numpy() for chunk in chunks])


def geometry_feed(name: str, autoencoder: Checkpoint, data: Dataset, cache: Path) -> Feed:
    """For the autoencoder, or for a network that learns its latents."""
    if autoencoder.preset == DEFAULT_PRESET:
        if name == "autoencoder":
            return partial(field_batches, data)
        return partial(layout_batches, data, shape_examples(data, _encode(autoencoder, unpack, data.trees.fields)))
    points, tokens, channels = (autoencoder.settings[key] for key in ("points", "tokens", "channels"))
    solids = Solids.of(data.trees, points, tokens, cache)
    if name == "autoencoder":
        return solids.batches
    solid, latents = np.flatnonzero(solids.shape_of >= 0), np.zeros((len(data.shard), tokens, channels), np.float16)
    latents[solid] = _encode(autoencoder, solids.surfaces, solid)
    return partial(layout_batches, data, world.shape_examples(latents))
