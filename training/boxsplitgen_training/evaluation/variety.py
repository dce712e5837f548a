"""How much samples differ from each other, and from what the networks were trained on."""

from itertools import combinations

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.models.inputs import from_rows, normalised, present
from boxsplitgen_training.evaluation.metrics import chamfer

_SLENDER = 3


def structure(leaves: Boxes) -> tuple[int, ...]:
    """How many rods run along each axis, how many boards face each, and how many blocks there are."""
    half = leaves.canonical().half
    thin, middle, long = np.sort(half, axis=1).T
    is_rod = long / middle > np.maximum(middle / thin, _SLENDER)
    kind = np.where(is_rod, half.argmax(1), np.where(middle / thin > _SLENDER, 3 + half.argmin(1), 6))
    return tuple(np.bincount(kind, minlength=7).tolist())


def count_structures(layouts: list[Boxes]) -> int:
    """Layouts count as one unless they differ by two parts or more, or in the kinds of more than two."""
    found: list[Array] = []
    for counts in map(np.array, sorted(map(structure, layouts))):
        if all(abs(counts.sum() - other.sum()) > 1 or np.abs(counts - other).sum() > 4 for other in found):
            found.append(counts)
    return len(found)


def spread(clouds: list[Array]) -> float:
    """The mean Chamfer distance between any two."""
    return float(np.mean([chamfer(a, b) for a, b in combinations(clouds, 2)]))


def _faces(rows: Array) -> Array:
    boxes = from_rows(normalised(rows))
    return np.hstack([boxes.center - boxes.reach, boxes.center + boxes.reach]).reshape(*rows.shape[:2], 6)


def nearest_layouts(layouts: Array, known: Array) -> Array:
    """For padded (k, n, ROW) layouts, the Chamfer distance between sets of boxes to the nearest of `known`."""
    theirs, counts = _faces(known)[present(known)], present(known).sum(1)
    starts, nearest = counts.cumsum() - counts, []
    for faces, real in zip(_faces(layouts), present(layouts), strict=True):
        ours = faces[real]
        squared = np.square(ours).sum(1)[:, None] - 2 * ours @ theirs.T + np.square(theirs).sum(1)
        both = np.minimum.reduceat(squared, starts, axis=1).mean(0) + np.add.reduceat(squared.min(0), starts) / counts
        nearest.append(np.sqrt(max(both.min(), 0)))
    return np.array(nearest)
