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
_KL_WEIGHT = 3e-6  # at 2e-5, most of the latents go unused
_SIZE_WEIGHT = 1e-3
_PLANES = 12  # of the grid, along each axis, that one step checks: an eighth of the work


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

    def on_planes(self, latents: Tensor, planes: Tensor | None = None) -> Tensor:
        """The field where the (3, k) chosen planes of the grid meet, or at all its nodes."""
        weights = self.head(self.trunk(latents)).reshape(-1, 3, self.sheets * self.rank, RESOLUTION)
        side = RESOLUTION if planes is None else planes.shape[1]
        curves = weights @ (self.curves if planes is None else self.curves[:, planes].transpose(0, 1))
        x, y, z = curves.reshape(-1, 3, self.sheets, self.rank, side).unbind(1)
        return (
            (x.transpose(2, 3) @ (y.unsqueeze(-1) * z.unsqueeze(-2)).flatten(3)).amax(1).reshape(-1, side, side, side)
        )

    def forward(self, latents: Tensor) -> Tensor:
        """(batch, latent_size) to (batch, R, R, R)."""
        return self.on_planes(latents)


def _distances(fields: Tensor) -> Tensor:
    return fields * fields.abs() * (TRUNCATION / 127**2)


def _highest_neighbour(distance: Tensor, at: tuple[Tensor, ...]) -> Tensor:
    moves = [(axis, step) for axis in range(3) for step in (-1, 1)]
    beside = [(*at[:axis], (at[axis] + step).clamp(0, RESOLUTION - 1), *at[axis + 1 :]) for axis, step in moves]
    return torch.stack([distance[..., x, y, z] for x, y, z in beside]).amax(0)


class Autoencoder(nn.Module):
    def __init__(self, latent_size: int, width: int, blocks: int, sheets: int, rank: int) -> None:
        super().__init__()
        self.encoder, self.decoder = Encoder(latent_size, width), Decoder(latent_size, width, blocks, sheets, rank)

    def loss(self, fields: Tensor) -> Tensor:
        distance = _distances(fields)
        mean, deviation = self.encoder.posterior(distance)
        planes = torch.rand(3, RESOLUTION, device=fields.device).argsort(1)[:, :_PLANES].sort(1).values
        at = planes[0, :, None, None], planes[1, :, None], planes[2]
        target = distance[..., at[0], at[1], at[2]]
        # Where the box itself is the surface, or the surface is far, the field need only stay out of the way.
        flush = (target - self.encoder.box[at] < _FLUSH_WITHIN).float()
        far, deep = (target > _NEAR).float(), torch.maximum(flush, (target < -_NEAR).float())
        margin = _FLUSH_MARGIN * flush * (_highest_neighbour(distance, at) < _FLUSH_WITHIN)  # none at a face's rim
        goal, exact = (target - margin).clamp(-_NEAR, _NEAR), 1 - deep - far
        error = self.decoder.on_planes(mean + deviation.exp() * torch.randn_like(mean), planes).float() - goal
        wrong = (error * exact).abs() + (error * (deep - far)).relu()
        # Neighbouring nodes that are off by different amounts tilt the surface: a loss on normals.
        both = [exact.narrow(axis, 1, _PLANES - 1) * exact.narrow(axis, 0, _PLANES - 1) for axis in (1, 2, 3)]
        tilt = sum((error.diff(dim=axis + 1) * both[axis]).abs().mean() for axis in range(3))
        divergence = (mean.square() + (2 * deviation).exp() - 1 - 2 * deviation).sum(1).mean() / 2
        # So weak a prior would leave the latents small, and Box2Shape draws them from noise of size 1.
        size = (mean.float().square().mean(0) - 1).square().mean()
        return 100 * (wrong.mean() + 0.5 * tilt + _KL_WEIGHT * divergence + _SIZE_WEIGHT * size)
