"""The pivot classifier (paper 3.3), with a second output: whether a box is a single part."""

from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from boxsplitgen_training.networks.blocks import LayoutEncoder, is_box


class PivotClassifier(nn.Module):
    def __init__(self, width: int, layers: int) -> None:
        super().__init__()
        self.encoder = LayoutEncoder(width, layers)
        self.head = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 2))

    def forward(self, boxes: Tensor, category: Tensor) -> tuple[Tensor, Tensor]:
        """(batch, n, 15) and (batch, 1) to two (batch, n) logits: to be split next, and to be a single part."""
        logits = self.head(self.encoder(boxes, category))
        return logits[..., 0] - 1e4 * (~is_box(boxes)).float(), logits[..., 1]

    def loss(self, boxes: Tensor, category: Tensor, pivot: Tensor, single: Tensor) -> Tensor:
        """`pivot` is a distribution over the boxes, or all zero where nothing is left to split."""
        pivot_logits, single_logits = self(boxes, category)
        real = is_box(boxes)
        choice = -(pivot * pivot_logits.log_softmax(1)).sum(1).mean()
        return 0.3 * choice + binary_cross_entropy_with_logits(single_logits[real], single[real])
