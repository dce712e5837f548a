"""The pivot classifier (paper 3.3). It also says which boxes are single parts, and whether a layout has a fault."""

from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from boxsplitgen_training.networks.blocks import LayoutEncoder, is_box


class PivotClassifier(nn.Module):
    def __init__(self, width: int, layers: int) -> None:
        super().__init__()
        self.encoder = LayoutEncoder(width, layers)
        self.head = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3))

    def forward(self, boxes: Tensor, category: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """(batch, n, 15) and (batch, 1) to logits.

        (batch, n) to be split next; (batch, n) to be a single part; (batch, 1) to be a sound finished layout.
        """
        logits, padding = self.head(self.encoder(boxes, category)), -1e4 * (~is_box(boxes)).float()
        # One odd box spoils a layout, so the boxes' oddness is pooled by a soft maximum.
        sound = -(logits[..., 2] + padding).logsumexp(1, keepdim=True)
        return logits[..., 0] + padding, logits[..., 1], sound

    def loss(self, boxes: Tensor, category: Tensor, pivot: Tensor, single: Tensor, sound: Tensor) -> Tensor:
        """`pivot` is a distribution over the boxes, or all zero. `sound` is -1 where it is not to be judged."""
        pivot_logits, single_logits, sound_logits = self(boxes, category)
        choice = -(pivot * pivot_logits.log_softmax(1)).sum(1).mean()
        parts = binary_cross_entropy_with_logits(single_logits, single, (is_box(boxes) & (sound != 0)[:, None]).float())
        judged = binary_cross_entropy_with_logits(sound_logits[:, 0], sound.clamp(min=0), (sound >= 0).float())
        return 0.3 * choice + 2 * parts + judged
