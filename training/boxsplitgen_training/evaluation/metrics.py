"""Distances between point clouds, and what they say about two sets of shapes."""

from collections.abc import Callable

import numpy as np
from manifold3d import Manifold
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from boxsplitgen.geometry.boxes import Array

Distance = Callable[[Array, Array], float]


def chamfer(a: Array, b: Array) -> float:
    """The mean squared distance to the nearest point of the other cloud, summed over both directions."""
    squared = cdist(a, b, "sqeuclidean")
    return float(squared.min(0).mean() + squared.min(1).mean())


def earth_movers(a: Array, b: Array) -> float:
    """The mean distance under the best one-to-one matching, exactly."""
    lengths = cdist(a, b)
    return float(lengths[linear_sum_assignment(lengths)].mean())


def distance_matrix(clouds: list[Array], distance: Distance) -> Array:
    """Symmetric, with an infinite diagonal so that no shape is its own neighbour."""
    matrix = np.full((len(clouds),) * 2, np.inf)
    for a, b in zip(*np.triu_indices(len(clouds), 1), strict=True):
        matrix[a, b] = matrix[b, a] = distance(clouds[a], clouds[b])
    return matrix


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
