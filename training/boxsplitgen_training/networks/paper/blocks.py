"""What the paper's networks add to the shared blocks."""

import torch
from torch import Tensor, nn

from boxsplitgen.limits import MAX_LEAVES
from boxsplitgen.models.inputs import ROW
from boxsplitgen.models.paper import SPREAD, USUAL
from boxsplitgen_training.networks.blocks import HEADS, MAX_CATEGORIES, OCTAVES, Layer, is_box, mlp, waves

EXPANSION = 4


def to_numbers(rows: Tensor) -> Tensor:
    """The inverse of `models.paper.to_boxes`."""
    return (rows - rows.new_tensor(USUAL)) * rows.new_tensor(SPREAD)


def padding_bias(rows: Tensor) -> Tensor:
    return -1e4 * (~is_box(rows))[:, None, None].float()


def box_embedding(width: int) -> nn.Module:
    return mlp(ROW, width, width)


def embedding(count: int, width: int, spread: float = 0.1) -> nn.Embedding:
    table = nn.Embedding(count, width)
    nn.init.normal_(table.weight, std=spread)
    return table


def zeroed(layer: nn.Linear) -> nn.Linear:
    for weight in layer.parameters():
        nn.init.zeros_(weight)
    return layer


class TimeEmbedding(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.inner = mlp(1 + 2 * OCTAVES, width, width)

    def forward(self, time: Tensor) -> Tensor:
        """(batch, 1), within about 1 of zero, to (batch, 1, width)."""
        return self.inner(waves(time))[:, None]


class CountEmbedding(nn.Module):
    """The number of boxes. The category is added, so that one network can serve what the paper trains apart."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.count, self.category = embedding(MAX_LEAVES + 1, width), embedding(MAX_CATEGORIES, width)

    def forward(self, rows: Tensor, category: Tensor) -> Tensor:
        return self.count(is_box(rows).long().sum(1, keepdim=True)) + self.category(category)


class AdaptiveLayer(nn.Module):
    """A layer whose two norms are scaled and shifted by a (batch, 1, width) condition: adaLN."""

    def __init__(self, width: int, heads: int = HEADS, expansion: int = EXPANSION) -> None:
        super().__init__()
        self.layer, self.modulation = Layer(width, heads, expansion), zeroed(nn.Linear(width, 4 * width))

    def forward(self, tokens: Tensor, condition: Tensor, bias: Tensor | float = 0.0) -> Tensor:
        scale, shift, mix_scale, mix_shift = self.modulation(condition).split(self.modulation.in_features, -1)
        asking = self.layer.norm(tokens) * (1 + scale) + shift
        tokens = tokens + self.layer.attend(asking, asking, bias)
        return tokens + self.layer.mix(self.layer.mix_norm(tokens) * (1 + mix_scale) + mix_shift)


class SetEncoder(nn.Module):
    """Self-attention over boxes, with embeddings added to the output of each layer (paper A.6)."""

    def __init__(self, width: int, layers: int) -> None:
        super().__init__()
        self.count = CountEmbedding(width)
        self.layers = nn.ModuleList(Layer(width, expansion=EXPANSION) for _ in range(layers))

    def forward(self, tokens: Tensor, rows: Tensor, category: Tensor, extra: Tensor) -> Tensor:
        added, bias = self.count(rows, category) + extra, padding_bias(rows)
        tokens = tokens + added
        for layer in self.layers:
            tokens = layer(tokens, bias) + added
        return tokens


class PairDecoder(nn.Module):
    """The paper's encoder and cross-attention decoder: two tokens read a layout whose first box is the pivot."""

    def __init__(self, width: int, layers: int) -> None:
        super().__init__()
        self.is_pivot, self.encoder = embedding(2, width, 0.3), SetEncoder(width, layers)
        self.among, self.across = (nn.ModuleList(Layer(width) for _ in range(layers)) for _ in range(2))
        self.slots, self.norm = nn.Parameter(0.3 * torch.randn(2, width)), nn.LayerNorm(width)

    def read(self, tokens: Tensor, rows: Tensor, category: Tensor) -> tuple[Tensor, Tensor]:
        first = (torch.ones_like(rows[..., 0]).cumsum(1) < 1.5).long()
        return self.encoder(tokens, rows, category, self.is_pivot(first)), padding_bias(rows)

    def forward(self, pair: Tensor, added: Tensor | float, layout: Tensor, bias: Tensor) -> Tensor:
        pair = pair + self.slots
        for among, across in zip(self.among, self.across, strict=True):
            pair = across(among(pair + added), bias, layout)
        return self.norm(pair)
