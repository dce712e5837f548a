"""Box2Shape: a latent for the part in each leaf box."""

from collections.abc import Mapping

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.field import turned, unpack
from boxsplitgen.geometry.frame import standardised
from boxsplitgen.geometry.symmetry import find_repeats
from boxsplitgen.models.inputs import normalised, padded, to_rows
from boxsplitgen.models.manifest import DEFAULT_PRESET
from boxsplitgen.models.runtime import Models
from boxsplitgen.stages import paper

_TEMPERATURE = 0.8  # of the starting noise: a little under 1 trades rare oddities for clean parts


def draw_latents(
    models: Models, category: str, leaves: Boxes, rng: np.random.Generator, kept: Mapping[int, Array] | None = None
) -> Array:
    """(n, latent size). Leaves that repeat one part get one latent, that of the leaf they repeat.

    `kept` holds the fields of leaves that stay as they are. The others are drawn to suit them, and the rows of
    the kept ones mean nothing.
    """
    if models.manifest.preset != DEFAULT_PRESET:
        return paper.draw_latents(models, category, leaves, rng)
    kept = kept or {}
    frame, unit, order = standardised(leaves)
    sources = find_repeats(unit)[0]
    anchors = np.unique(sources)
    noise = _TEMPERATURE * rng.standard_normal((1, len(anchors), models.manifest.latent_size), np.float32)
    # A part is given only if every repeat of it is kept; else a redrawn leg would come back the same.
    given = np.array([all(leaf in kept for leaf in order[sources == anchor]) for anchor in anchors])
    if given.any():
        turns = frame.to_unit(leaves).canonical_turns()
        fields = np.stack([turned(kept[leaf], turns[leaf]) for leaf in order[anchors[given]]])
        noise[0, given] = models.run("encoder", {"distance": unpack(fields)})["latents"]
    rows = normalised(to_rows(unit)[None])
    per_box = {"anchors": rows[:, anchors], "boxes": rows, "noise": noise, "given": given[None, :, None]}
    inputs = {name: padded(values, len(unit)) for name, values in per_box.items()}
    latents = models.run("shape", inputs | {"category": np.array([[models.manifest.category(category).index]])})
    return latents["latents"][0, np.searchsorted(anchors, sources)][order.argsort()]
