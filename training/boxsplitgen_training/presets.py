"""The networks' sizes, and how each is trained."""

from collections.abc import Callable
from dataclasses import dataclass

from torch import nn

from boxsplitgen_training.networks.autoencoder import TOKENS, Autoencoder
from boxsplitgen_training.networks.pivot import PivotClassifier
from boxsplitgen_training.networks.shape import Box2Shape
from boxsplitgen_training.networks.split import ChildDiffusion

LATENT_SIZE = TOKENS * 4


@dataclass(frozen=True)
class Recipe:
    """real_share: of examples from real meshes, in a category that also has a family. time_share: of a whole run."""

    network: Callable[..., nn.Module]
    settings: dict[str, int]
    batch: int
    learning_rate: float
    real_share: float
    time_share: float


# In training order: Box2Shape learns the autoencoder's latents.
RECIPES = {
    "pivot": Recipe(PivotClassifier, {"width": 96, "layers": 3}, 256, 2e-3, 0.05, 0.15),
    "split": Recipe(
        ChildDiffusion,
        {"width": 128, "layers": 3, "denoiser_width": 256, "blocks": 5, "steps": 10},
        512,
        2e-3,
        0.02,
        0.55,
    ),
    "autoencoder": Recipe(
        Autoencoder,
        {"latent_size": LATENT_SIZE, "width": 256, "blocks": 3, "sheets": 4, "rank": 6},
        192,
        2e-3,
        0.3,
        0.15,
    ),
    "shape": Recipe(
        Box2Shape,
        {"latent_size": LATENT_SIZE, "width": 128, "layers": 1, "blocks": 4, "steps": 8},
        128,
        2e-3,
        0.06,
        0.15,
    ),
}
