"""What the product's speed is compared with. Each function loads its networks, and returns the work to time."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.frame import Frame
from boxsplitgen.models.inputs import normalised, to_rows
from boxsplitgen.models.manifest import find_repository
from boxsplitgen.stages.mesh import decode_fields
from boxsplitgen.stages.pivot import score_boxes
from boxsplitgen.stages.shape import draw_latents
from boxsplitgen.stages.sizes import draw_root
from boxsplitgen.stages.split import split_boxes
from boxsplitgen_training import eager, families
from boxsplitgen_training.checkpoints import Checkpoint
from boxsplitgen_training.data.solids import union_distance
from boxsplitgen_training.presets import PRESETS, SERVED

RESOLUTION = 128


def _untrained(preset: str, *names: str) -> list[object]:
    return [PRESETS[preset][name].network(**PRESETS[preset][name].settings).eval() for name in names]


def _layout(boxes: int) -> Array:
    """(1, boxes, ROW). The time depends on how many boxes there are, and not on where."""
    parts = Boxes.join(part.box for part in families.draw("chair", 0))
    return normalised(to_rows(parts[np.arange(boxes) % len(parts)])[None])


def paper_split(boxes: int = 8, preset: str = "paper") -> Callable[[], object]:
    """One split of a layout with untrained weights: the pivot classifier, then 50 DDIM steps."""
    splitter, classifier = _untrained(preset, "split", "pivot")
    return partial(eager.split_once, splitter, classifier, _layout(boxes), 0)


def paper_shape(boxes: int = 8, preset: str = "paper", resolution: int = RESOLUTION) -> Callable[[], object]:
    """One shape with untrained weights: 35 calls of the denoiser and its ControlNet, the grid, and marching cubes."""
    diffusion, autoencoder = _untrained(preset, "shape", "autoencoder")
    return partial(eager.draw_shapes, diffusion, autoencoder, _layout(boxes), np.array([0]), resolution)


def eager_shape(
    category: str = "chair", models: Path | None = None, resolution: int = RESOLUTION
) -> Callable[[], object]:
    """A shape from no boxes with our own weights, and a new seed at each call. It has no joints, checks or file.

    Every node of the grid is tested against every part's box, and reads the fields of those that it is in.
    """
    networks = eager.TorchModels({name: Checkpoint.from_repository(name, find_repository(models)) for name in SERVED})
    score, points, seeds = partial(score_boxes, networks, category), eager.grid_points(resolution), count()

    def draw() -> object:
        rng = np.random.default_rng(next(seeds))
        root = draw_root(networks.manifest, category, rng)
        splits = list(split_boxes(networks, score, category, root, rng, steps=None, closed=np.zeros(1, bool)))
        leaves = eager.boxes_after(root, splits)
        fields = decode_fields(networks, leaves, draw_latents(networks, category, leaves, rng))
        return eager.contour(union_distance(Frame.around(root).to_unit(leaves), fields, points), resolution)

    return draw
