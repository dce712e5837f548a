"""The networks' sizes, and how each is trained."""

from collections.abc import Callable
from dataclasses import dataclass

from torch import nn

from boxsplitgen.models.manifest import DEFAULT_PRESET
from boxsplitgen_training.networks.autoencoder import TOKENS, Autoencoder
from boxsplitgen_training.networks.paper.autoencoder import SetAutoencoder
from boxsplitgen_training.networks.paper.diffusion import ConditionalDiffusion, InpaintingDiffusion
from boxsplitgen_training.networks.paper.pivot import AdaptivePivotClassifier
from boxsplitgen_training.networks.paper.shape import ControlNet, Gated, Prior
from boxsplitgen_training.networks.paper.tokens import BoxQuantiser, TokenPrediction
from boxsplitgen_training.networks.pivot import PivotClassifier
from boxsplitgen_training.networks.shape import Box2Shape
from boxsplitgen_training.networks.split import ChildDiffusion

LATENT_SIZE = TOKENS * 8
SERVED = ("pivot", "split", "autoencoder", "shape")
ON_LATENTS = ("prior", "shape", "gated")  # these learn what the autoencoder makes of the shapes

Settings = dict[str, int]


@dataclass(frozen=True)
class Recipe:
    """real_share: of examples from real meshes, in a category that also has a family. time_share: of a whole run.

    base: the trained network that this one is built on. rival: a method to compare with, trained only when named.
    """

    network: Callable[..., nn.Module]
    settings: Settings
    batch: int
    learning_rate: float
    real_share: float
    time_share: float
    base: str = ""
    rival: bool = False


# In training order: Box2Shape learns the autoencoder's latents.
RECIPES = {
    "pivot": Recipe(PivotClassifier, {"width": 96, "layers": 3}, 256, 2e-3, 0.05, 0.15),
    "split": Recipe(
        ChildDiffusion,
        {"width": 128, "layers": 3, "denoiser_width": 256, "blocks": 5, "steps": 4},
        512,
        2e-3,
        0.02,
        0.55,
    ),
    "autoencoder": Recipe(
        Autoencoder,
        {"latent_size": LATENT_SIZE, "width": 384, "blocks": 3, "sheets": 4, "rank": 8},
        256,
        2e-3,
        0.6,
        0.15,
    ),
    "shape": Recipe(
        Box2Shape,
        {"latent_size": LATENT_SIZE, "width": 128, "layers": 1, "blocks": 4, "steps": 6},
        128,
        2e-3,
        0.2,
        0.15,
    ),
}


def _paper(
    splitter: Settings,
    vocabulary: int,
    autoencoder: Settings,
    prior: Settings,
    boxes: tuple[int, float, float],
    shapes: tuple[int, float, float],
) -> dict[str, Recipe]:
    """The paper's networks at one size. boxes, shapes: the batch, learning rate and real share of each kind."""
    diffusion, codes = splitter | {"steps": 50}, {"vocabulary": vocabulary}
    prior = prior | {"tokens": autoencoder["tokens"], "channels": autoencoder["channels"], "steps": 18}
    return {
        "pivot": Recipe(AdaptivePivotClassifier, splitter, *boxes, 0.05),
        "split": Recipe(ConditionalDiffusion, diffusion, *boxes, 0.2),
        "inpainting": Recipe(InpaintingDiffusion, diffusion, *boxes, 0.2, rival=True),
        "quantiser": Recipe(BoxQuantiser, {"width": splitter["width"]} | codes, *boxes, 0.02, rival=True),
        "tokens": Recipe(TokenPrediction, splitter | codes, *boxes, 0.18, "quantiser", rival=True),
        "autoencoder": Recipe(SetAutoencoder, autoencoder, *shapes, 0.3),
        "prior": Recipe(Prior, prior, *shapes, 0.2),
        "shape": Recipe(ControlNet, prior | {"copied": prior["layers"] // 2}, *shapes, 0.25, "prior"),
        "gated": Recipe(Gated, prior, *shapes, 0.25, "prior", rival=True),
    }


PRESETS = {
    DEFAULT_PRESET: RECIPES,
    "paper": _paper(
        splitter={"width": 512, "layers": 6},
        vocabulary=16_384,
        autoencoder={"points": 2048, "tokens": 512, "channels": 8, "width": 512, "layers": 24, "heads": 8, "hidden": 0},
        prior={"width": 512, "layers": 24, "heads": 8},
        boxes=(2048, 8e-4, 0.5),
        shapes=(32, 1e-4, 0.5),
    ),
    "paper-small": _paper(
        splitter={"width": 96, "layers": 3},
        vocabulary=1024,
        autoencoder={"points": 384, "tokens": 48, "channels": 8, "width": 64, "layers": 2, "heads": 2, "hidden": 64},
        prior={"width": 64, "layers": 4, "heads": 2},
        boxes=(256, 3e-3, 0.1),
        shapes=(32, 3e-3, 0.1),
    ),
}
