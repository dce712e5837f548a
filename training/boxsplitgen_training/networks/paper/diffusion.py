"""The paper's two diffusion splitters: conditional (3.4), and unconditional with inpainting (3.5, A.5)."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from boxsplitgen.models.inputs import ROW
from boxsplitgen.models.paper import ddim, ddim_step, ddim_times, mixture
from boxsplitgen_training.networks.blocks import is_box
from boxsplitgen_training.networks.paper.blocks import PairDecoder, SetEncoder, TimeEmbedding, box_embedding, to_numbers


def _noised(rows: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """The boxes' numbers with noise in them, the (batch, 1) time, and that noise."""
    time, noise = torch.rand_like(rows[:, 0, :1]), torch.randn_like(rows)
    signal, spread = mixture(time[..., None])
    return signal * to_numbers(rows) + spread * noise, time, noise


def _as_noise(output: Tensor, noisy: Tensor, time: Tensor) -> Tensor:
    """Early on the noise is nearly all of the input. A small network cannot copy that exactly, so it is handed on."""
    signal, spread = mixture(time[..., None])
    return spread * noisy + signal * output


class ConditionalDiffusion(nn.Module):
    def __init__(self, width: int, layers: int, steps: int) -> None:
        super().__init__()
        self.steps = steps
        self.embed, self.enter, self.time = box_embedding(width), nn.Linear(ROW, width), TimeEmbedding(width)
        self.decoder, self.leave = PairDecoder(width, layers), nn.Linear(width, ROW)

    def _read(self, boxes: Tensor, category: Tensor) -> tuple[Tensor, Tensor]:
        return self.decoder.read(self.embed(to_numbers(boxes)), boxes, category)

    def _noise(self, noisy: Tensor, time: Tensor, layout: tuple[Tensor, Tensor]) -> Tensor:
        return _as_noise(self.leave(self.decoder(self.enter(noisy), self.time(time.sqrt()), *layout)), noisy, time)

    def forward(self, boxes: Tensor, category: Tensor, noisy: Tensor, time: Tensor) -> Tensor:
        """The noise in (batch, 2, ROW) children of the first of the (batch, n, ROW) boxes, at a (batch, 1) time."""
        return self._noise(noisy, time, self._read(boxes, category))

    def loss(self, boxes: Tensor, category: Tensor, children: Tensor) -> Tensor:
        noisy, time, noise = _noised(children)
        return (self(boxes, category, noisy, time) - noise).square().mean()

    def draw(self, boxes: Tensor, category: Tensor) -> Tensor:
        """(batch, 2, ROW) numbers of the first box's children. Every splitter of the paper has this method."""
        layout, start = self._read(boxes, category), torch.randn(len(boxes), 2, ROW, device=boxes.device)
        return ddim(lambda noisy, time: self._noise(noisy, boxes.new_full((1, 1), time), layout), start, self.steps)


class InpaintingDiffusion(nn.Module):
    """Learns whole layouts, given only how many boxes they have."""

    def __init__(self, width: int, layers: int, steps: int) -> None:
        super().__init__()
        self.steps = steps
        self.enter, self.time, self.encoder = nn.Linear(ROW, width), TimeEmbedding(width), SetEncoder(width, layers)
        self.leave = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, ROW))

    def forward(self, boxes: Tensor, category: Tensor, noisy: Tensor, time: Tensor) -> Tensor:
        """Of `boxes` it reads only which rows are padding."""
        tokens = self.encoder(self.enter(noisy), boxes, category, self.time(time.sqrt()))
        return _as_noise(self.leave(tokens), noisy, time)

    def loss(self, boxes: Tensor, category: Tensor) -> Tensor:
        noisy, time, noise = _noised(boxes)
        return (self(boxes, category, noisy, time) - noise)[is_box(boxes)].square().mean()

    def draw(self, boxes: Tensor, category: Tensor) -> Tensor:
        """Invert the layout with its pivot doubled, then draw that pair afresh as the rest retrace their path."""
        doubled, steps = torch.cat([boxes[:, :1], boxes], 1), list(pairwise(ddim_times(self.steps)))

        def noise(noisy: Tensor, time: float) -> Tensor:
            return self(doubled, category, noisy, boxes.new_full((1, 1), time))

        path = [to_numbers(doubled)]
        for later, time in reversed(steps):
            path.append(ddim_step(path[-1], noise(path[-1], later), time, later))
        pair = torch.randn_like(doubled[:, :2])
        for time, to in steps:
            pair = ddim_step(pair, noise(torch.cat([pair, path.pop()[:, 2:]], 1), time)[:, :2], time, to)
        return pair
