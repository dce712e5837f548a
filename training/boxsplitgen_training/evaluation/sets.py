"""A reference set, whose own distances are found once however many sets of samples meet it."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from boxsplitgen.geometry.boxes import Array
from boxsplitgen_training.evaluation.items import Item
from boxsplitgen_training.evaluation.metrics import chamfer_matrix, compare_sets, earth_movers_matrix


class Reference:
    """shortlist: as `earth_movers_matrix` takes it."""

    def __init__(self, items: Sequence[Item], points: int, emd_points: int, shortlist: int | None = None) -> None:
        self._points = max(points, emd_points)
        self._clouds = self._sampled(items, first_seed=0)
        self._matrices: dict[str, Callable[[Array, Array], Array]] = {
            "CD": partial(chamfer_matrix, points=points),
            "EMD": partial(earth_movers_matrix, points=emd_points, shortlist=shortlist),
        }
        self._own = {name: matrix(self._clouds, self._clouds) for name, matrix in self._matrices.items()}

    def _sampled(self, items: Sequence[Item], first_seed: int) -> Array:
        """Each with a seed of its own, or shapes whose triangles are in the same order would seem closer."""
        return np.stack([item.cloud(self._points, seed=seed) for seed, item in enumerate(items, first_seed)])

    def compare(self, samples: Sequence[Item]) -> dict[str, float]:
        """COV, MMD and 1-NNA by both distances."""
        clouds, figures = self._sampled(samples, len(self._clouds)), dict[str, float]()
        sides = np.split(np.arange(len(clouds) + len(self._clouds)), [len(clouds)])
        for name, matrix in self._matrices.items():
            across = matrix(clouds, self._clouds)
            whole = np.block([[matrix(clouds, clouds), across], [across.T, self._own[name]]])
            figures |= {f"{key}-{name}": value for key, value in compare_sets(whole, *sides).items()}
        return figures
