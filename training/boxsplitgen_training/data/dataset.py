"""A prepared folder, loaded for training."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Array
from boxsplitgen_training.data.trees import Trees

_ENOUGH_TREES = 800  # as many as 50 meshes give


@dataclass(frozen=True)
class Dataset:
    """category: (trees,) indices into `names`. shard: (trees,) the file that each tree came from."""

    trees: Trees
    names: list[str]
    category: Array
    shard: Array

    @classmethod
    def read(cls, folder: Path, known: list[str], with_fields: bool) -> Self:
        """Categories that the networks already know keep their numbers."""
        paths = sorted(folder.glob("*/*.npz"))
        if not paths:
            raise InvalidArgument(f"{folder}: no training data here; run `boxsplitgen prepare` first")
        names = known + sorted({path.parent.name for path in paths} - set(known))
        trees, shard = Trees.read(paths, with_fields)
        return cls(trees, names, np.array([names.index(path.parent.name) for path in paths])[shard], shard)

    def chances(self, held_out: bool, real_share: float, worth: Array) -> Array:
        """(trees,) how often to draw each. Categories, and the trees in each, count by their mean and own `worth`.

        Real meshes get `real_share` of a category that has a family, or less if they are only a few.
        """
        chosen = (self.trees.held_out == held_out) & (worth > 0)
        chances = np.zeros(len(chosen))
        for category in np.unique(self.category[chosen]):
            own = chosen & (self.category == category)
            real, share = own & self.trees.real, np.zeros(len(chosen))
            wanted = real_share * min(real.sum() / _ENOUGH_TREES, 1)
            for kind, weight in ((real, wanted), (own & ~real, 1 - wanted)):
                share[kind] = (weight + 1e-9) * worth[kind] / max(worth[kind].sum(), 1e-9)
            chances += share / share.sum() * worth[own].mean()
        return chances / max(chances.sum(), 1e-9)

    def with_mesh_share(self, chances: Array, share: float) -> Array:
        """The same chances, but with `share` of them all on real meshes, if there are both kinds."""
        kind = self.trees.real.astype(int)
        chances = chances * (np.array([1 - share, share]) / np.bincount(kind, chances, 2).clip(1e-30))[kind]
        return chances / max(chances.sum(), 1e-9)
