"""The pieces that the box networks share."""

import math

import torch
from torch import Tensor, nn

MAX_CATEGORIES = 32
HEADS = 4
OCTAVES = 4


def waves(values: Tensor) -> Tensor:
    """(..., k) to (..., k * (1 + 2 * OCTAVES)): the values and their Fourier features."""
    angles = torch.cat([values * (math.pi * 2**octave) for octave in range(OCTAVES)], -1)
    return torch.cat([values, angles.sin(), angles.cos()], -1)


def signed_log(values: Tensor) -> Tensor:
    return values.sign() * (values.abs() + 1).log()


def unpack_rows(rows: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """(batch, n, 15) to centres, half sides (never zero, even for padding) and (batch, n, 3, 3) rotations."""
    rotation = torch.stack([rows[..., 6:9], rows[..., 9:12], rows[..., 12:15]], -2)
    return rows[..., :3], rows[..., 3:6].clamp(min=1e-4), rotation


def reach_of(half: Tensor, rotation: Tensor) -> Tensor:
    return (rotation.abs() * half.unsqueeze(-2)).sum(-1)


def is_box(rows: Tensor) -> Tensor:
    return rows[..., 3] > 0


def mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.SiLU(), nn.Linear(hidden, outputs))


class BoxEmbedding(nn.Module):
    """One token a box, from its place in the layout, the layout's proportions and the category."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.category = nn.Embedding(MAX_CATEGORIES, width)
        nn.init.normal_(self.category.weight, std=0.3)
        self.box = mlp(6 * (1 + 2 * OCTAVES) + 24, width, width)

    def forward(self, rows: Tensor, layout: Tensor, category: Tensor) -> Tensor:
        center, half, rotation = unpack_rows(rows)
        reach = reach_of(half, rotation)
        others, *shape = unpack_rows(layout)
        whole = (others.abs() + reach_of(*shape)).amax(1, keepdim=True)
        faces = torch.cat([(center - reach) / whole, (center + reach) / whole], -1)
        size = half.log()
        tilt = signed_log(8 * torch.cat([rows[..., 7:10], rows[..., 11:14]], -1))
        aspect = signed_log(5 * (size - size.roll(1, -1)))
        proportions = (2 * (2 * whole).log() + 1).expand_as(half)
        features = [waves(faces), size + 2.5, 4 * half, 3 * center, 3 * center.abs(), tilt, aspect, proportions]
        return self.box(torch.cat(features, -1)) + self.category(category)


class Closeness(nn.Module):
    """Attention biases from how near and how alike two boxes are; padding gets no attention."""

    def __init__(self) -> None:
        super().__init__()
        self.heads = nn.Linear(7, HEADS, bias=False)

    def forward(self, askers: Tensor, rows: Tensor) -> Tensor:
        """(batch, HEADS, len(askers), len(rows))."""
        center, half, rotation = unpack_rows(askers)
        others, other_half, other_rotation = unpack_rows(rows)
        apart = (center.unsqueeze(2) - others.unsqueeze(1)).abs()
        gap = apart - reach_of(half, rotation).unsqueeze(2) - reach_of(other_half, other_rotation).unsqueeze(1)
        unlike = (half.log().unsqueeze(2) - other_half.log().unsqueeze(1)).abs().sum(-1, keepdim=True)
        features = torch.cat([(1 + 100 * gap.clamp(min=0)).log(), (1 + 20 * apart).log(), unlike], -1)
        return (self.heads(features) - 1e4 * (~is_box(rows))[:, None, :, None].float()).permute(0, 3, 1, 2)


class Layer(nn.Module):
    """A pre-norm transformer layer. Tokens attend to each other, or to `context` if there is one."""

    def __init__(self, width: int, heads: int = HEADS, expansion: int = 2) -> None:
        super().__init__()
        self.heads, self.head_width = heads, width // heads
        self.norm, self.mix_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.query, self.key, self.value, self.out = (nn.Linear(width, width) for _ in range(4))
        self.mix = mlp(width, expansion * width, width)

    def _heads(self, tokens: Tensor) -> Tensor:
        return tokens.reshape(tokens.shape[0], -1, self.heads, self.head_width).transpose(1, 2)

    def attend(self, asking: Tensor, source: Tensor, bias: Tensor | float) -> Tensor:
        scores = self._heads(self.query(asking)) @ self._heads(self.key(source)).transpose(2, 3)
        read = (scores * self.head_width**-0.5 + bias).softmax(-1) @ self._heads(self.value(source))
        return self.out(read.transpose(1, 2).flatten(2))

    def forward(self, tokens: Tensor, bias: Tensor | float = 0.0, context: Tensor | None = None) -> Tensor:
        asking = self.norm(tokens)
        tokens = tokens + self.attend(asking, asking if context is None else self.norm(context), bias)
        return tokens + self.mix(self.mix_norm(tokens))


class LayoutEncoder(nn.Module):
    """A token for each box that knows the whole layout."""

    def __init__(self, width: int, layers: int) -> None:
        super().__init__()
        self.embed, self.closeness = BoxEmbedding(width), Closeness()
        self.layers = nn.ModuleList(Layer(width) for _ in range(layers))

    def forward(self, rows: Tensor, category: Tensor, extra: Tensor | float = 0.0) -> Tensor:
        tokens, bias = self.embed(rows, rows, category) + extra, self.closeness(rows, rows)
        for layer in self.layers:
            tokens = layer(tokens, bias)
        return tokens
