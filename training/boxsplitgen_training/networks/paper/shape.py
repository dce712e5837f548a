"""3DShape2VecSet's diffusion prior, and the paper's two ways to condition it on boxes (4, 5.2).

Both keep the prior's weights frozen under their own names, and start out computing exactly what it does.
"""

import torch
from torch import Tensor, nn

from boxsplitgen.models.paper import heun
from boxsplitgen_training.networks.blocks import MAX_CATEGORIES, Layer
from boxsplitgen_training.networks.paper.autoencoder import EXPANSION
from boxsplitgen_training.networks.paper.blocks import (
    AdaptiveLayer,
    TimeEmbedding,
    box_embedding,
    embedding,
    padding_bias,
    to_numbers,
    zeroed,
)

_USUAL_LEVEL, _LEVEL_SPREAD = -0.4, 1.2  # of the log noise in training: EDM's, for data of unit deviation


class Prior(nn.Module):
    """Knows the category, and ignores the boxes."""

    def __init__(self, tokens: int, channels: int, width: int, layers: int, heads: int, steps: int) -> None:
        super().__init__()
        self.steps, self.set_shape = steps, (tokens, channels)
        self.time, self.category = TimeEmbedding(width), embedding(MAX_CATEGORIES, width)
        self.enter = nn.Linear(channels, width)
        self.layers = nn.ModuleList(AdaptiveLayer(width, heads, EXPANSION) for _ in range(layers))
        self.leave = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, channels))

    def _trunk(self, tokens: Tensor, condition: Tensor, boxes: Tensor) -> Tensor:
        for layer in self.layers:
            tokens = layer(tokens, condition)
        return tokens

    def forward(self, boxes: Tensor, category: Tensor, noisy: Tensor, level: Tensor) -> Tensor:
        """(batch, tokens, channels) latents without their noise, whose log deviation is (batch, 1) `level`."""
        deviation = level.exp()[..., None]
        scale = (1 + deviation.square()).rsqrt()
        tokens = self._trunk(self.enter(scale * noisy), self.time(level / 8) + self.category(category), boxes)
        return scale.square() * noisy + deviation * scale * self.leave(tokens)

    def loss(self, boxes: Tensor, category: Tensor, latent_set: Tensor) -> Tensor:
        level = _USUAL_LEVEL + _LEVEL_SPREAD * torch.randn_like(latent_set[:, 0, :1])
        deviation = level.exp()[..., None]
        error = self(boxes, category, latent_set + deviation * torch.randn_like(latent_set), level) - latent_set
        return ((1 + deviation**-2) * error.square()).mean()

    def draw(self, boxes: Tensor, category: Tensor) -> Tensor:
        start = torch.randn(len(boxes), *self.set_shape, device=boxes.device)
        return heun(lambda noisy, level: self(boxes, category, noisy, boxes.new_full((1, 1), level)), start, self.steps)


class _Conditioned(Prior):
    def __init__(self, width: int, **prior: int) -> None:
        super().__init__(width=width, **prior)
        self.requires_grad_(False)
        self.embed = nn.Sequential(box_embedding(width), nn.LayerNorm(width))

    def taken_from(self, base: dict[str, Tensor], first_time: bool) -> dict[str, Tensor]:
        """Those of its weights that come from the trained prior."""
        return base


class ControlNet(_Conditioned):
    """A trained copy of the prior's first layers reads the boxes as a latent set, and joins through zeros."""

    def __init__(self, copied: int, tokens: int, width: int, heads: int, **prior: int) -> None:
        super().__init__(tokens=tokens, width=width, heads=heads, **prior)
        self.slots, self.gather = nn.Parameter(torch.randn(tokens, width)), Layer(width, heads)
        self.branch = nn.ModuleList(AdaptiveLayer(width, heads, EXPANSION) for _ in range(copied))
        self.entry = zeroed(nn.Linear(width, width))
        self.joins = nn.ModuleList(zeroed(nn.Linear(width, width)) for _ in range(copied))

    def taken_from(self, base: dict[str, Tensor], first_time: bool) -> dict[str, Tensor]:
        return base | {f"branch.{name}": base[f"layers.{name}"] for name in self.branch.state_dict() if first_time}

    def _trunk(self, tokens: Tensor, condition: Tensor, boxes: Tensor) -> Tensor:
        slots = self.slots.expand(boxes.shape[0], -1, -1)
        control = tokens + self.entry(self.gather(slots, padding_bias(boxes), self.embed(to_numbers(boxes))))
        for index, layer in enumerate(self.layers):
            tokens = layer(tokens, condition)
            if index < len(self.branch):
                control = self.branch[index](control, condition)
                tokens = tokens + self.joins[index](control)
        return tokens


class Gated(_Conditioned):
    """After each of the prior's layers, cross-attention to the boxes, behind a gate that starts shut."""

    def __init__(self, width: int, layers: int, heads: int, **prior: int) -> None:
        super().__init__(width=width, layers=layers, heads=heads, **prior)
        self.across = nn.ModuleList(Layer(width, heads) for _ in range(layers))
        self.gates = nn.Parameter(torch.zeros(layers))

    def _trunk(self, tokens: Tensor, condition: Tensor, boxes: Tensor) -> Tensor:
        layout, bias = self.embed(to_numbers(boxes)), padding_bias(boxes)
        for layer, across, gate in zip(self.layers, self.across, self.gates.tanh(), strict=True):
            tokens = layer(tokens, condition)
            tokens = tokens + gate * (across(tokens, bias, layout) - tokens)
        return tokens
