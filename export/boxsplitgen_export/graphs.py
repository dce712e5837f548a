"""The five served models: which module each one is, and what goes in and out."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from boxsplitgen.geometry.field import RESOLUTION
from boxsplitgen.models.children import CODE_SIZE
from boxsplitgen.models.inputs import CANDIDATES, CONTEXT, ROW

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


def served_graphs(networks: dict[str, nn.Module], latent_size: int) -> dict[str, Graph]:
    rows: Shape = (BOXES, ROW)
    grid, latents = (RESOLUTION,) * 3, (BOXES, latent_size)
    codes, part = (CANDIDATES, CODE_SIZE), networks["autoencoder"].get_submodule
    return {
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
