"""Distances between point clouds, and what they say about two sets of shapes."""

from collections.abc import Callable

import numpy as np
from manifold3d import Manifold
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from boxsplitgen.geometry.boxes import Array

# The axes, and the diagonals of a cube's faces.
_DIRECTIONS = np.vstack([np.eye(3), *((np.eye(3) + side * np.roll(np.eye(3), 1, 1)) / 2**0.5 for side in (1, -1))])


def chamfer(a: Array, b: Array) -> float:
    """The mean squared distance to the nearest point of the other cloud, summed over both directions."""
    squared = cdist(a, b, "sqeuclidean")
    return float(squared.min(0).mean() + squared.min(1).mean())


def earth_movers(a: Array, b: Array) -> float:
    """The mean distance under the best one-to-one matching, exactly."""
    lengths = cdist(a, b)
    return float(lengths[linear_sum_assignment(lengths)].mean())


def _filled(wanted: Array, within: bool, distance: Callable[[int, int], float]) -> Array:
    """Infinite where no distance is wanted. Within one set it is symmetric, and no shape is its own neighbour."""
    matrix = np.full(wanted.shape, np.inf)
    for row, column in np.argwhere(np.triu(wanted, 1) if within else wanted).tolist():
        matrix[row, column] = distance(row, column)
    return np.minimum(matrix, matrix.T) if within else matrix


def chamfer_matrix(a: Array, b: Array, points: int) -> Array:
    """`chamfer` between the first `points` of each of two sets of clouds, (shapes, k, 3). `b` may be `a` itself."""
    # With two more numbers a point, a pair's squared distances are one matrix product that stays in the cache.
    left = np.dstack([a, np.square(a).sum(2), np.ones(a.shape[:2])])[:, :points].astype(np.float32)
    right = np.dstack([-2 * b, np.ones(b.shape[:2]), np.square(b).sum(2)])[:, :points].mT.astype(np.float32, "C")
    squared = np.empty((points, points), np.float32)

    def distance(row: int, column: int) -> float:
        np.matmul(left[row], right[column], out=squared)
        return max((squared.min(0) + squared.min(1)).sum() / points, 0)

    return _filled(np.ones((len(a), len(b)), bool), a is b, distance)


def earth_movers_matrix(a: Array, b: Array, points: int, shortlist: int | None = None) -> Array:
    """As `chamfer_matrix`. With a shortlist, only between each cloud and that many of the likeliest to be nearest.

    The set figures need only nearest neighbours, and the same distance along lines ranks them at almost no cost.
    """
    wanted = np.ones((len(a), len(b)), bool)
    if shortlist:
        rough = cdist(
            *(np.sort(each[:, :points] @ _DIRECTIONS.T, 1).reshape(len(each), -1) for each in (a, b)), "cityblock"
        )
        wanted = np.minimum(rough.argsort(0).argsort(0), rough.argsort(1).argsort(1)) < shortlist + (a is b)
    return _filled(wanted, a is b, lambda row, column: earth_movers(a[row, :points], b[column, :points]))


def compare_sets(matrix: Array, samples: Array, reference: Array) -> dict[str, float]:
    """For two lists of indices into a distance matrix. COV and 1-NNA are percentages; a 1-NNA of 50 is ideal."""
    across, both = matrix[np.ix_(samples, reference)], np.concatenate([samples, reference])
    is_sample = np.arange(len(both)) < len(samples)
    return {
        "COV": 100 * len(np.unique(across.argmin(1))) / len(reference),
        "MMD": float(across.min(0).mean()),
        "1-NNA": 100 * float(np.mean(is_sample[matrix[np.ix_(both, both)].argmin(1)] == is_sample)),
    }


def compare_volumes(shape: Manifold, boxes: Manifold) -> dict[str, float]:
    """The paper's equation 4, and the share of the shape that is inside the boxes."""
    own, room, both = shape.volume(), boxes.volume(), (shape ^ boxes).volume()
    return {"TOV": (room - both) / own, "VIoU": both / (own + room - both), "inside": both / own}
