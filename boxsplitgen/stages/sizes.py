"""The first box, when the caller gives none."""

import numpy as np

from boxsplitgen.geometry.boxes import Boxes
from boxsplitgen.models.manifest import Manifest


def draw_root(manifest: Manifest, category: str, rng: np.random.Generator) -> Boxes:
    """One box of a usual size for the category, in metres, standing on y = 0."""
    sizes = manifest.category(category)
    component = rng.choice(len(sizes.weights), p=sizes.weights)
    # Cholesky, since the signs of eigenvectors differ between machines.
    spread = np.linalg.cholesky(np.array(sizes.covariances[component]) + 1e-6 * np.eye(3))
    size = np.exp(sizes.means[component] + spread @ rng.standard_normal(3).clip(-2, 2))
    return Boxes.of([0, size[1] / 2, 0], size)
