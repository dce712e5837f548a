"""A prepared folder, loaded for training."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Array
from boxsplitgen_training.data.trees import Trees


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

    def chances(self, held_out: bool, real_share: float, usable: Array | bool = True) -> Array:
        """(trees,) how often to draw each: categories equally, with `real_share` of each from real meshes."""
        chosen = (self.trees.held_out == held_out) & usable
        chances = np.zeros(len(chosen))
        for category in np.unique(self.category[chosen]):
            own = chosen & (self.category == category)
            share = np.zeros(len(chosen))
            for kind, weight in ((own & self.trees.real, real_share), (own & ~self.trees.real, 1 - real_share)):
                share[kind] = (weight + 1e-9) / max(kind.sum(), 1)
            chances += share / share.sum()
        return chances / max(chances.sum(), 1e-9)
