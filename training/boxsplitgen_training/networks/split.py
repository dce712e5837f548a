"""Child-boxes diffusion (paper 3.4) in the pivot's frame. The layout is read once, however many steps follow."""

import torch
from torch import Tensor, nn
from torch.nn.functional import linear, silu

from boxsplitgen.models.children import CODE_SIZE
from boxsplitgen_training.networks import flow
from boxsplitgen_training.networks.blocks import (
    OCTAVES,
    Closeness,
    Layer,
    LayoutEncoder,
    reach_of,
    signed_log,
    unpack_rows,
    waves,
)

_DRAWS = 4  # of noise for each layout in training: reading the layout is the dear part


def _seen_from_pivot(rows: Tensor) -> Tensor:
    """Features of each box in the frame of the first."""
    center, half, rotation = unpack_rows(rows)
    pivot_half, axes = half[:, :1], rotation[:, :1]
    offset = ((center - center[:, :1]).unsqueeze(-1) * axes).sum(-2)
    turn = axes.transpose(2, 3) @ rotation
    reach = reach_of(half, turn)
    faces = torch.cat([offset - reach, offset + reach], -1)
    sides = torch.cat([pivot_half, pivot_half], -1)
    # The same warp as the children's own faces, so that lining up with a neighbour is a copy.
    # Flush faces land just past the clamp, since the arcsine would magnify their rounding errors.
    inside = (1.003 * faces / sides).clamp(-1, 1).asin() / 1.6
    beyond = [signed_log(100 * (faces - sides)) / 2, signed_log(100 * (faces + sides)) / 2]
    is_pivot = (torch.ones_like(center[..., :1]).cumsum(1) < 1.5).float()
    return torch.cat([waves(inside), *beyond, (half / pivot_half).log(), 2 * turn.flatten(2), 3 * is_pivot], -1)


class _Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm, self.up, self.down = nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.Linear(width, width)

    def forward(self, hidden: Tensor, shift: Tensor) -> Tensor:
        """`shift` includes the first layer's bias, which would otherwise be added again at every step."""
        value, gate = torch.addmm(shift, self.norm(hidden), self.up.weight.T).split(self.down.in_features, -1)
        return hidden + self.down(value * silu(gate))


class ChildDiffusion(nn.Module):
    one: Tensor

    def __init__(self, width: int, layers: int, denoiser_width: int, blocks: int, steps: int) -> None:
        super().__init__()
        self.steps = steps
        self.register_buffer("one", torch.ones(1, 1), persistent=False)
        self.relative = nn.Linear(6 * (1 + 2 * OCTAVES) + 25, width)
        self.encoder = LayoutEncoder(width, layers)
        self.closeness, self.gather = Closeness(), Layer(width)
        self.summary = nn.Sequential(nn.Linear(3 * width, denoiser_width), nn.LayerNorm(denoiser_width))
        self.think = nn.Sequential(nn.Linear(denoiser_width, denoiser_width), nn.SiLU())
        self.enter = nn.Linear(CODE_SIZE + 1 + 2 * OCTAVES, denoiser_width)
        self.blocks = nn.ModuleList(_Block(denoiser_width) for _ in range(blocks))
        self.shift_size = 2 * denoiser_width
        self.shifts = nn.Linear(denoiser_width, blocks * self.shift_size)
        self.leave = nn.Linear(denoiser_width, 2 * CODE_SIZE)
        nn.init.zeros_(self.leave.weight)

    def _condition(self, boxes: Tensor, category: Tensor, draws: Tensor) -> tuple[Tensor, tuple[Tensor, ...]]:
        """A row for each of the (batch, k, CODE_SIZE) draws. Flat rows take the fewest operations a step."""
        tokens = self.encoder(boxes, category, self.relative(_seen_from_pivot(boxes)))
        pivot = boxes[:, :1]
        gathered = self.gather(tokens[:, :1], self.closeness(pivot, boxes), tokens)
        summary = self.summary(torch.cat([gathered, tokens[:, :1], self.encoder.embed(pivot, boxes, category)], -1))
        summary = summary + self.think(summary)
        shifts = self.shifts(summary) + torch.cat([block.get_parameter("up.bias") for block in self.blocks])
        summary, shifts = (each.expand(-1, draws.shape[1], -1).flatten(0, 1) for each in (0.5 * summary, shifts))
        return summary, shifts.split(self.shift_size, -1)

    def _velocity(self, codes: Tensor, time: Tensor, summary: Tensor, shifts: tuple[Tensor, ...]) -> Tensor:
        timing = linear(waves(time), self.enter.weight[:, CODE_SIZE:], self.enter.bias)  # a constant in a sampler
        hidden = torch.addmm(summary + timing, codes, self.enter.weight[:, :CODE_SIZE].T)
        for block, shift in zip(self.blocks, shifts, strict=True):
            hidden = block(hidden, shift)
        return flow.gated_velocity(self.leave(hidden), codes, time)

    def forward(self, boxes: Tensor, category: Tensor, noise: Tensor) -> Tensor:
        """(batch, n, 15) with the pivot first, (batch, 1), and (batch, k, CODE_SIZE) noise to as many splits."""
        condition, start = self._condition(boxes, category, noise), noise.flatten(0, 1)
        drawn = flow.integrate(
            lambda codes, time: self._velocity(codes, time * self.one, *condition), start, self.steps
        )
        return drawn.reshape_as(noise)

    def loss(self, boxes: Tensor, category: Tensor, codes: Tensor) -> Tensor:
        data = codes[:, None].expand(-1, _DRAWS, -1)
        strata = torch.arange(_DRAWS, device=codes.device)[:, None]
        time = (flow.last_time(self.steps) * (strata + torch.rand_like(data[..., :1])) / _DRAWS).flatten(0, 1)
        point, velocity = flow.noised(data.flatten(0, 1), time)
        return (self._velocity(point, time, *self._condition(boxes, category, data)) - velocity).square().mean()
