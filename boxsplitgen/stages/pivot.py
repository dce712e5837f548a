"""Which box to split next."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.frame import standardised
from boxsplitgen.models.inputs import normalised, padded, to_rows
from boxsplitgen.models.runtime import Models


@dataclass(frozen=True)
class Scores:
    """pivot: (n,) the chance that each box splits next. single: (n,) the chance that it is one part.

    plausibility: the chance that these boxes, taken as single parts, are a whole object with no fault.
    """

    pivot: Array
    single: Array
    plausibility: float


Scorer = Callable[[Boxes], Scores]


def score_boxes(models: Models, category: str, boxes: Boxes) -> Scores:
    _, unit, order = standardised(boxes)
    rows = padded(normalised(to_rows(unit)[None]), len(unit))
    logits = models.run("pivot", {"boxes": rows, "category": np.array([[models.manifest.category(category).index]])})
    pivot, single = (logits[name][0, order.argsort()].astype(float) for name in ("pivot", "single"))
    odds = np.exp(pivot - pivot.max())
    return Scores(odds / odds.sum(), expit(single), float(expit(logits["sound"][0, 0])))
