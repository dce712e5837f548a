"""The overall sizes of each category, for layouts that start from no box at all."""

import numpy as np
from scipy.cluster.vq import kmeans, vq

from boxsplitgen.models.inputs import from_rows
from boxsplitgen.models.manifest import Category
from boxsplitgen_training.data.dataset import Dataset

_COMPONENTS = 24
_SHAPES_EACH = 20


def fit_sizes(data: Dataset, index: int, mesh_unit: float | None = None) -> Category:
    """A Gaussian mixture over log sizes.

    Families are in metres, so they decide where a category has one, unless the meshes' unit is given in metres.
    """
    trees = data.trees
    own = (data.category == index) & ~trees.held_out
    by_family = mesh_unit is None and (own & ~trees.real).any()
    chosen = np.flatnonzero(own & (trees.real != by_family))
    roots = from_rows(trees.rows[chosen, 2 * trees.leaf_counts[chosen] - 2].astype(float))
    from_mesh = trees.field_of[chosen].max(1, keepdims=True) >= 0  # a layout file names its own unit
    sizes = np.log(2 * np.where(from_mesh, mesh_unit or 1, 1) * roots.reach)
    # Round and square things have equal width and depth, and must keep them.
    features = np.column_stack([sizes, np.abs(sizes[:, 0] - sizes[:, 2]) < 0.005])
    labels = vq(features, kmeans(features, int(np.clip(len(sizes) // _SHAPES_EACH, 1, _COMPONENTS)), 3, rng=0)[0])[0]
    clusters = [sizes[labels == label] for label in np.unique(labels)]
    return Category(
        index,
        weights=[len(cluster) / len(sizes) for cluster in clusters],
        means=[cluster.mean(0).round(4).tolist() for cluster in clusters],
        # Narrowed, so that the tails hold no proportions that the splitter never saw.
        covariances=[(0.6 * np.cov(cluster.T, bias=True)).round(7).tolist() for cluster in clusters],
    )
