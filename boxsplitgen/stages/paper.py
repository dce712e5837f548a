"""The split and shape stages for the paper's networks, which work in the world frame and a step at a time."""

from collections.abc import Iterator

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.frame import standardised
from boxsplitgen.geometry.symmetry import find_repeats
from boxsplitgen.limits import MAX_LEAVES
from boxsplitgen.models.inputs import ROW, normalised, padded, to_rows
from boxsplitgen.models.paper import UNIT_CUBE, ddim, heun, to_boxes
from boxsplitgen.models.runtime import Models
from boxsplitgen.stages.pivot import Scorer

_FINE = 9  # boxes: the paper's finer level, since its networks cannot tell when to stop


def _category(models: Models, name: str) -> Array:
    return np.array([[models.manifest.category(name).index]])


def _fitted(children: Boxes, pivot: Boxes) -> Boxes:
    """Stretched to fill the pivot, as callers expect of a split. The paper's root is a cube, whatever the shape."""
    seen = children.relative_to(pivot)
    low, high = seen.bounds()
    centred = Boxes(seen.center - (low + high) / 2, seen.half, seen.rotation)
    return centred.stretched(2 * pivot.half[0] / (high - low)).placed_in(pivot).canonical()


def _children(models: Models, category: str, boxes: Boxes, pivot: int, rng: np.random.Generator) -> Boxes:
    rows = np.roll(normalised(to_rows(boxes)[None]), -pivot, 1) if len(boxes) > 1 else UNIT_CUBE[None, None]
    fixed = {"boxes": rows, "category": _category(models, category)}

    def noise(noisy: Array, time: float) -> Array:
        return models.run("split", fixed | {"noisy": noisy, "time": np.full((1, 1), time, np.float32)})["noise"]

    drawn = ddim(noise, rng.standard_normal((1, 2, ROW), np.float32), models.manifest.networks["split"]["steps"])
    return _fitted(to_boxes(drawn), boxes[pivot])


def split_boxes(
    models: Models,
    score: Scorer,
    category: str,
    boxes: Boxes,
    rng: np.random.Generator,
    steps: int | None,
    closed: Array,
    named: int | None,
) -> Iterator[tuple[int, Boxes]]:
    """Each split's parent and children, as `split.split_boxes` takes and numbers them."""
    frame, unit, nodes = standardised(boxes)
    free = ~np.asarray(closed, bool)[nodes]
    for step in range(min(_FINE - len(boxes) if steps is None else steps, MAX_LEAVES - len(boxes))):
        if step == 0 and named is not None:
            pivot = int((nodes == named).argmax())
        elif free.any():
            odds = (score(unit).pivot + 1e-9) * free
            pivot = int(rng.choice(len(odds), p=odds / odds.sum()))
        else:
            return
        pair, rest = _children(models, category, unit, pivot, rng), nodes != nodes[pivot]
        yield int(nodes[pivot]), frame.from_unit(pair)
        unit, free = Boxes.join([unit[rest], pair]), np.append(free[rest], [True, True])
        nodes = np.append(nodes[rest], len(boxes) + 2 * step + np.arange(2))


def draw_latents(models: Models, category: str, leaves: Boxes, rng: np.random.Generator) -> Array:
    """For each leaf, the whole shape's latent set and then the box in which the decoder is to read it."""
    _, unit, order = standardised(leaves)
    rows, settings = normalised(to_rows(unit)[None]), models.manifest.networks["shape"]
    fixed = {"boxes": padded(rows, len(unit)), "category": _category(models, category)}

    def denoise(noisy: Array, level: float) -> Array:
        return models.run("shape", fixed | {"noisy": noisy, "level": np.full((1, 1), level, np.float32)})["clean"]

    noise = rng.standard_normal((1, settings["tokens"], settings["channels"]), np.float32)
    latent_set = heun(denoise, noise, settings["steps"]).reshape(1, -1)
    return np.hstack([latent_set.repeat(len(unit), 0), rows[0, find_repeats(unit)[0]]])[order.argsort()]
