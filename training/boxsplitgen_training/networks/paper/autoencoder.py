"""3DShape2VecSet's autoencoder: points on a whole shape to a set of latents, and those to occupancy anywhere."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, scaled_dot_product_attention

from boxsplitgen.geometry.field import RESOLUTION, X, Y, Z
from boxsplitgen.models.inputs import ROW
from boxsplitgen_training.networks.blocks import OCTAVES, Layer, mlp, unpack_rows, waves

EXPANSION = 6  # as many weights and operations as the published gated layers, which expand by 4
_POINT = 3 * (1 + 2 * OCTAVES)
_KL_WEIGHT = 1e-3
_DISTANCE_PER_LOGIT = -0.03


class PointEncoder(nn.Module):
    def __init__(self, tokens: int, channels: int, width: int) -> None:
        super().__init__()
        self.tokens = tokens
        self.embed, self.gather = nn.Linear(_POINT, width), Layer(width, 1, EXPANSION)
        self.leave = nn.Linear(width, 2 * channels)

    def posterior(self, surface: Tensor) -> tuple[Tensor, Tensor]:
        points = self.embed(waves(surface))
        mean, deviation = self.leave(self.gather(points[:, : self.tokens], context=points)).chunk(2, -1)
        return mean, deviation - 3

    def forward(self, surface: Tensor) -> Tensor:
        """(batch, points, 3), of which the first are the farthest apart, to (batch, tokens, channels)."""
        return self.posterior(surface)[0]


class OccupancyDecoder(nn.Module):
    """hidden: the width of a hidden layer after each query's attention, which a narrow network needs; 0 for none."""

    nodes: Tensor

    def __init__(self, tokens: int, channels: int, width: int, layers: int, heads: int, hidden: int) -> None:
        super().__init__()
        self.set_shape = tokens, channels
        nodes = np.stack(np.broadcast_arrays(X, Y, Z), -1).reshape(-1, 3)
        self.register_buffer("nodes", torch.tensor(nodes), persistent=False)
        trunk = [Layer(width, heads, EXPANSION) for _ in range(layers)]
        self.trunk = nn.Sequential(nn.Linear(channels, width), *trunk, nn.LayerNorm(width))
        self.embed = nn.Sequential(nn.Linear(_POINT, width), nn.LayerNorm(width))
        self.query, self.key, self.value, self.out = (nn.Linear(width, width) for _ in range(4))
        self.head = mlp(width, hidden, 1) if hidden else nn.Linear(width, 1)

    def occupancy(self, tokens: Tensor, points: Tensor) -> Tensor:
        """(batch, k) logits at (batch, k, 3) points, from the trunk's tokens."""
        asking = self.embed(waves(points))
        one_head = self.query(asking)[:, None], self.key(tokens)[:, None], self.value(tokens)[:, None]
        return self.head(asking + self.out(scaled_dot_product_attention(*one_head)[:, 0]))[..., 0]

    def forward(self, latents: Tensor) -> Tensor:
        """A flat latent set followed by a box's row, to the (batch, R, R, R) field of the shape in that box."""
        center, half, rotation = unpack_rows(latents[:, None, -ROW:])
        points = center + (self.nodes * half) @ rotation[:, 0].transpose(1, 2)
        logits = self.occupancy(self.trunk(latents[:, :-ROW].reshape(-1, *self.set_shape)), points)
        return _DISTANCE_PER_LOGIT * logits.reshape(-1, RESOLUTION, RESOLUTION, RESOLUTION)


class SetAutoencoder(nn.Module):
    def __init__(
        self, points: int, tokens: int, channels: int, width: int, layers: int, heads: int, hidden: int
    ) -> None:
        super().__init__()
        self.points = points
        self.encoder = PointEncoder(tokens, channels, width)
        self.decoder = OccupancyDecoder(tokens, channels, width, layers, heads, hidden)

    def loss(self, surface: Tensor, probes: Tensor, inside: Tensor) -> Tensor:
        mean, deviation = self.encoder.posterior(surface)
        tokens = self.decoder.trunk(mean + deviation.exp() * torch.randn_like(mean))
        divergence = (mean.square() + (2 * deviation).exp() - 1 - 2 * deviation).mean() / 2
        return (
            binary_cross_entropy_with_logits(self.decoder.occupancy(tokens, probes), inside) + _KL_WEIGHT * divergence
        )
