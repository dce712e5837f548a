"""The latent-set autoencoder: a part's field to eight tokens, one for each octant of its box, and back."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import silu

from boxsplitgen.geometry.field import BOX_DISTANCE, NODES, RESOLUTION, TRUNCATION

TOKENS = 8
_PATCH, _PATCHES = 4, 3  # an octant is 3 patches of 4 nodes a side
_FLUSH_WITHIN = 1e-3
_FLUSH_MARGIN = 0.03
_NEAR = 0.13  # a little over the widest cell: only these nodes place the surface
_KL_WEIGHT = 6e-5


def _patches(grid: Tensor, count: int, side: int, channels: int) -> Tensor:
    """A grid of count * side cells a side, regrouped as (batch, count^3, side^3 * channels)."""
    blocks = grid.reshape(-1, count, side, count, side, count, side * channels)
    return blocks.permute(0, 1, 3, 5, 2, 4, 6).reshape(-1, count**3, side**3 * channels)


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.inner = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, width), nn.SiLU(), nn.Linear(width, width))

    def forward(self, hidden: Tensor) -> Tensor:
        return hidden + self.inner(hidden)


class Encoder(nn.Module):
    box: Tensor

    def __init__(self, latent_size: int, width: int) -> None:
        super().__init__()
        self.register_buffer("box", torch.tensor(BOX_DISTANCE), persistent=False)
        self.patch = nn.Linear(_PATCH**3, 16)
        self.octant = nn.Linear(_PATCHES**3 * 16, 96)
        self.mix = nn.Sequential(nn.Linear(TOKENS * 96, width), _Residual(width), nn.Linear(width, 2 * latent_size))

    def posterior(self, distance: Tensor) -> tuple[Tensor, Tensor]:
        """The mean and log deviation of the latents. The input is what the part cuts away from its box."""
        cut = ((distance - self.box).clamp(min=0) / TRUNCATION + 0.01).sqrt() - 0.1
        patches = silu(self.patch(_patches(2 * cut, 2 * _PATCHES, _PATCH, 1)))
        mean, deviation = self.mix(silu(self.octant(_patches(patches, 2, _PATCHES, 16))).flatten(1)).chunk(2, -1)
        return mean, deviation - 3

    def forward(self, distance: Tensor) -> Tensor:
        """(batch, R, R, R) to (batch, latent_size)."""
        return self.posterior(distance)[0]


class Decoder(nn.Module):
    """The field is the maximum of a few smooth sheets, each a sum of products of one curve an axis.

    Sheets meet in sharp edges, a part that is constant along an axis is exactly so, and a whole grid costs
    one small matrix product.
    """

    curves: Tensor

    def __init__(self, latent_size: int, width: int, blocks: int, sheets: int, rank: int) -> None:
        super().__init__()
        self.sheets, self.rank = sheets, rank
        degrees = np.arange(RESOLUTION)
        # Damping the high degrees makes smooth curves the easiest to learn, which keeps ripples out.
        curves = np.cos(degrees[:, None] * np.arccos(NODES.clip(-1, 1))) / (1 + degrees[:, None] / 2)
        self.register_buffer("curves", torch.tensor(curves, dtype=torch.float32), persistent=False)
        self.trunk = nn.Sequential(nn.Linear(latent_size, width), *(_Residual(width) for _ in range(blocks)))
        self.head = nn.Linear(width, 3 * sheets * rank * RESOLUTION)
        start = 0.15 * torch.randn(3, sheets, rank, RESOLUTION) * torch.tensor(degrees < 3)
        for term in range(rank):  # each term starts as a curve along one axis only
            start[[axis for axis in range(3) if axis != term % 3], :, term] *= 0.3
            start[[axis for axis in range(3) if axis != term % 3], :, term, 0] = 0.7
        with torch.no_grad():
            self.head.weight *= 0.03
            self.head.bias.copy_(start.flatten())

    def forward(self, latents: Tensor) -> Tensor:
        """(batch, latent_size) to (batch, R, R, R)."""
        weights = self.head(self.trunk(latents)).reshape(-1, 3, self.sheets, self.rank, RESOLUTION)
        x, y, z = (weights @ self.curves).unbind(1)
        planes = (y.unsqueeze(-1) * z.unsqueeze(-2)).flatten(3)
        return (x.transpose(2, 3) @ planes).amax(1).reshape(-1, RESOLUTION, RESOLUTION, RESOLUTION)


class Autoencoder(nn.Module):
    def __init__(self, latent_size: int, width: int, blocks: int, sheets: int, rank: int) -> None:
        super().__init__()
        self.encoder, self.decoder = Encoder(latent_size, width), Decoder(latent_size, width, blocks, sheets, rank)

    def loss(self, fields: Tensor) -> Tensor:
        with torch.no_grad():
            root = fields / 127
            target = root * root.abs() * TRUNCATION
            # Where the box itself is the surface, or the surface is far, the field need only stay out of the way.
            flush = (target - self.encoder.box < _FLUSH_WITHIN).float()
            far = (target > _NEAR).float()
            deep = torch.maximum(flush, (target < -_NEAR).float())
            goal = (target - _FLUSH_MARGIN * flush).clamp(-_NEAR, _NEAR)
            exact = 1 - deep - far
        mean, deviation = self.encoder.posterior(target)
        error = self.decoder(mean + deviation.exp() * torch.randn_like(mean)).float() - goal
        placed = error * exact
        wrong = placed + (error * (deep - far)).relu()
        # Neighbouring nodes that are off by different amounts tilt the surface: a loss on normals.
        tilt = sum(
            (placed.diff(dim=axis) * (exact.narrow(axis, 1, RESOLUTION - 1) * exact.narrow(axis, 0, RESOLUTION - 1)))
            .abs()
            .mean()
            for axis in (1, 2, 3)
        )
        divergence = (mean.square() + (2 * deviation).exp() - 1 - 2 * deviation).sum(1).mean() / 2
        return 100 * (wrong.abs().mean() + tilt + _KL_WEIGHT * divergence)
