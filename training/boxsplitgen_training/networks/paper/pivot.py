"""The pivot classifier as published (paper 3.3, A.6)."""

import torch
from torch import Tensor, nn

from boxsplitgen_training.networks.blocks import mlp
from boxsplitgen_training.networks.paper.blocks import (
    AdaptiveLayer,
    CountEmbedding,
    box_embedding,
    padding_bias,
    to_numbers,
)


class AdaptivePivotClassifier(nn.Module):
    def __init__(self, width: int, layers: int) -> None:
        super().__init__()
        self.embed, self.count = box_embedding(width), CountEmbedding(width)
        self.layers = nn.ModuleList(AdaptiveLayer(width) for _ in range(layers))
        self.head = nn.Sequential(nn.LayerNorm(width), mlp(width, width, 1))

    def forward(self, boxes: Tensor, category: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The logits of `PivotClassifier`. The paper judges neither single parts nor faults: those get even odds."""
        tokens, count, bias = self.embed(to_numbers(boxes)), self.count(boxes, category), padding_bias(boxes)
        for layer in self.layers:
            tokens = layer(tokens, count, bias)
        logits = self.head(tokens)[..., 0] + bias[:, 0, 0]
        return logits, torch.zeros_like(logits), torch.zeros_like(logits[:, :1])

    def loss(self, boxes: Tensor, category: Tensor) -> Tensor:
        """The pivot comes first, which a network with no positions cannot see."""
        return -self(boxes, category)[0].log_softmax(1)[:, 0].mean()
