"""The five served models: which module each one is, and what goes in and out."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from boxsplitgen.geometry.field import RESOLUTION
from boxsplitgen.models.children import CODE_SIZE
from boxsplitgen.models.inputs import CONTEXT, ROW
from boxsplitgen.models.manifest import DEFAULT_PRESET
from boxsplitgen_training.checkpoints import Checkpoint

BOXES = "boxes"  # an axis whose length is the padded number of boxes
Shape = tuple[int | str, ...]


@dataclass(frozen=True)
class Graph:
    """Shapes leave out the batch axis."""

    module: nn.Module
    inputs: dict[str, Shape]
    outputs: dict[str, Shape]

    def example(self, batch: int, boxes: int) -> tuple[Tensor, ...]:
        """Seeded inputs of the right kind, with the last box left as padding."""
        generator = torch.Generator().manual_seed(batch * 1000 + boxes)

        def make(name: str, shape: Shape) -> Tensor:
            size = [batch, *(boxes if isinstance(side, str) else side for side in shape)]
            values = torch.rand(size, generator=generator)
            if name == "category":
                return (3 * values).long()
            if name == "time":
                return values
            if name == "given":
                return (values < 0.2).float()
            if shape[-1] != ROW:
                return torch.randn(size, generator=generator) * (0.1 if name == "distance" else 1)
            values[..., :3] = 0.6 * values[..., :3] - 0.3
            values[..., 3:6] = 0.2 * values[..., 3:6] + 0.01
            values[..., 6:] = torch.eye(3).flatten()
            values[:, max(size[1] - 1, 1) :] = 0
            return values

        return tuple(make(name, shape) for name, shape in self.inputs.items())


def latent_size_of(checkpoints: dict[str, Checkpoint]) -> int:
    """Of one leaf. The paper's networks give each the whole latent set, and the box to read it in."""
    settings = checkpoints["shape"].settings
    return settings.get("latent_size") or settings["tokens"] * settings["channels"] + ROW


def _papers_graphs(ours: dict[str, Graph], settings: dict[str, int]) -> dict[str, Graph]:
    """The three that take other inputs than ours. The diffusion models are one step of their samplers."""
    layout: dict[str, Shape] = {"boxes": (BOXES, ROW), "category": (1,)}
    pair, latent_set = (2, ROW), (settings["tokens"], settings["channels"])
    return {
        "split": Graph(ours["split"].module, layout | {"noisy": pair, "time": (1,)}, {"noise": pair}),
        "shape": Graph(ours["shape"].module, layout | {"noisy": latent_set, "level": (1,)}, {"clean": latent_set}),
        "encoder": Graph(ours["encoder"].module, {"surface": (settings["points"], 3)}, {"latents": latent_set}),
    }


def served_graphs(checkpoints: dict[str, Checkpoint]) -> dict[str, Graph]:
    networks, latent_size = {name: each.network() for name, each in checkpoints.items()}, latent_size_of(checkpoints)
    rows: Shape = (BOXES, ROW)
    grid, latents = (RESOLUTION,) * 3, (BOXES, latent_size)
    codes, part = ("candidates", CODE_SIZE), networks["autoencoder"].get_submodule
    graphs = {
        "pivot": Graph(
            networks["pivot"], {"boxes": rows, "category": (1,)}, {"pivot": (BOXES,), "single": (BOXES,), "sound": (1,)}
        ),
        "split": Graph(
            networks["split"], {"boxes": (CONTEXT, ROW), "category": (1,), "noise": codes}, {"codes": codes}
        ),
        "shape": Graph(
            networks["shape"],
            {"anchors": rows, "boxes": rows, "category": (1,), "noise": latents, "given": (BOXES, 1)},
            {"latents": latents},
        ),
        "encoder": Graph(part("encoder"), {"distance": grid}, {"latents": (latent_size,)}),
        "decoder": Graph(part("decoder"), {"latents": (latent_size,)}, {"distance": grid}),
    }
    autoencoder = checkpoints["autoencoder"]
    return graphs if autoencoder.preset == DEFAULT_PRESET else graphs | _papers_graphs(graphs, autoencoder.settings)
