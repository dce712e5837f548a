"""Box2Shape (paper 4): diffusion over the latent set, conditioned on boxes.

Latents sit on anchors, and the conditioning boxes are a separate input. The anchors are one leaf of each
repeated part and the boxes are all the leaves.
"""

import torch
from torch import Tensor, nn

from boxsplitgen_training.networks import flow
from boxsplitgen_training.networks.blocks import OCTAVES, Closeness, Layer, LayoutEncoder, is_box, waves

_DRAWS = 3
_EDITS = 0.15  # the share of training layouts in which some parts are given, as when a user redraws the others


class Box2Shape(nn.Module):
    def __init__(self, latent_size: int, width: int, layers: int, blocks: int, steps: int) -> None:
        super().__init__()
        self.steps, self.latent_size = steps, latent_size
        self.encoder = LayoutEncoder(width, layers)
        self.reading_bias, self.read = Closeness(), Layer(width)
        self.enter = nn.Linear(latent_size + 1 + 2 * OCTAVES, width)
        self.bias = Closeness()
        self.blocks = nn.ModuleList(Layer(width) for _ in range(blocks))
        self.leave = nn.Linear(width, 2 * latent_size)
        nn.init.zeros_(self.leave.weight)

    def _condition(self, anchors: Tensor, boxes: Tensor, category: Tensor) -> tuple[Tensor, Tensor]:
        tokens = self.encoder.embed(anchors, boxes, category)
        tokens = self.read(tokens, self.reading_bias(anchors, boxes), self.encoder(boxes, category))
        return tokens, self.bias(anchors, anchors)

    def _velocity(self, latents: Tensor, time: Tensor, condition: Tensor, bias: Tensor) -> Tensor:
        tokens = self.enter(torch.cat([latents, waves(time)], -1)) + condition
        for block in self.blocks:
            tokens = block(tokens, bias)
        return flow.gated_velocity(self.leave(tokens), latents, time)

    def forward(self, anchors: Tensor, boxes: Tensor, category: Tensor, noise: Tensor, given: Tensor) -> Tensor:
        """(batch, m, latent_size) latents. Where (batch, m, 1) `given` is 1, `noise` holds a latent to keep."""
        condition, free = self._condition(anchors, boxes, category), 1 - given
        return flow.integrate(
            lambda latents, time: free * self._velocity(latents, given + free * time, *condition), noise, self.steps
        )

    def loss(self, anchors: Tensor, boxes: Tensor, category: Tensor, latents: Tensor) -> Tensor:
        condition = [part.repeat_interleave(_DRAWS, 0) for part in self._condition(anchors, boxes, category)]
        data, real = latents.repeat_interleave(_DRAWS, 0), is_box(anchors).repeat_interleave(_DRAWS, 0)
        given = (torch.rand_like(data[:, :1, :1]) < _EDITS) & (torch.rand_like(data[..., :1]) < 0.6)
        time = torch.where(given, 1.0, flow.last_time(self.steps) * torch.rand_like(data[:, :1, :1]))
        point, velocity = flow.noised(data, time)
        return (self._velocity(point, time, *condition) - velocity)[real & ~given[..., 0]].square().mean()
