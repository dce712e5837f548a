"""The networks run straight from PyTorch, with no export: ours behind `Models`, and the paper's by its protocol."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
import trimesh
from skimage.measure import marching_cubes

from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.models.inputs import CANDIDATES, ROW, to_rows
from boxsplitgen.models.manifest import Manifest
from boxsplitgen.models.paper import to_boxes
from boxsplitgen.stages.split import Split
from boxsplitgen_training.checkpoints import GRAPHS, Checkpoint
from boxsplitgen_training.presets import LATENT_SIZE

_OUTPUTS = {"pivot": ("pivot", "single", "sound"), "split": ("codes",), "decoder": ("distance",)}
_GRID_REACH = 0.53  # a little beyond the unit cube
_CHUNK = 4096  # queries at a time, which stay in the processor's cache


class TorchModels:
    """Some or all of the default preset's networks."""

    def __init__(self, checkpoints: Mapping[str, Checkpoint]) -> None:
        settings = {name: checkpoint.settings for name, checkpoint in checkpoints.items()}
        latent_size = settings.get("shape", {}).get("latent_size", LATENT_SIZE)
        self.manifest = Manifest("eager", checkpoints["split"].categories, latent_size, settings, candidates=CANDIDATES)
        self._modules = {
            graph: checkpoint.network().get_submodule(prefix.rstrip("."))
            for name, checkpoint in checkpoints.items()
            for graph, prefix in GRAPHS[name].items()
        }

    @torch.inference_mode()
    def run(self, name: str, inputs: Mapping[str, Array]) -> dict[str, Array]:
        found = self._modules[name](**{key: torch.tensor(values) for key, values in inputs.items()})
        outputs = found if isinstance(found, tuple) else (found,)
        return {key: value.numpy() for key, value in zip(_OUTPUTS.get(name, ("latents",)), outputs, strict=True)}


def boxes_after(start: Boxes, splits: Sequence[Split]) -> Boxes:
    nodes = Boxes.join([start, *(split.children for split in splits)])
    return nodes[np.setdiff1d(np.arange(len(nodes)), [split.parent for split in splits])]


@torch.inference_mode()
def split_once(splitter: Any, classifier: Any | None, rows: Array, category: int) -> Array:
    """(layouts, n, ROW) to n + 1 boxes each. Without a classifier the pivot is drawn evenly."""
    boxes, categories = torch.tensor(rows, dtype=torch.float32), torch.full((len(rows), 1), category)
    logits = classifier(boxes, categories)[0] if classifier else torch.zeros(boxes.shape[:2])
    order = (logits.softmax(1).multinomial(1) + torch.arange(boxes.shape[1])) % boxes.shape[1]
    boxes = boxes.take_along_dim(order[..., None], 1)
    children = to_rows(to_boxes(splitter.draw(boxes, categories).numpy()))
    return np.concatenate([boxes[:, 1:].numpy(), children.reshape(-1, 2, ROW)], axis=1)


def grid_points(resolution: int) -> Array:
    """(resolution^3, 3) over the unit cube."""
    line = np.linspace(-_GRID_REACH, _GRID_REACH, resolution, dtype=np.float32)
    return np.stack(np.meshgrid(line, line, line, indexing="ij"), -1).reshape(-1, 3)


def contour(distance: Array, resolution: int) -> trimesh.Trimesh | None:
    """Marching cubes around the negative values at `grid_points`, if there are any."""
    if distance.min() >= 0:
        return None
    indices, faces, *_ = marching_cubes(np.pad(distance.reshape((resolution,) * 3), 1, constant_values=1), 0)
    return trimesh.Trimesh((2 * (indices - 1) / (resolution - 1) - 1) * _GRID_REACH, faces, process=False)


@torch.inference_mode()
def draw_shapes(
    diffusion: Any, autoencoder: Any, rows: Array, category: Array, resolution: int
) -> list[trimesh.Trimesh | None]:
    """A mesh for each of (layouts, n, ROW) and their (layouts,) categories, from a dense grid of occupancies."""
    latents = diffusion.draw(torch.tensor(rows, dtype=torch.float32), torch.tensor(category)[:, None])
    decoder, chunks = autoencoder.decoder, torch.from_numpy(grid_points(resolution))[None].split(_CHUNK, 1)
    return [
        contour(-torch.cat([decoder.occupancy(tokens[None], chunk)[0] for chunk in chunks]).numpy(), resolution)
        for tokens in decoder.trunk(latents)
    ]
