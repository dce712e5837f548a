"""Box trees and their parts' fields as padded arrays: the form that `prepare` writes and `train` reads."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.field import RESOLUTION
from boxsplitgen.geometry.tree import Tree
from boxsplitgen.models.inputs import ROW, from_rows, present, to_rows

MOST_LEAVES = 32
NODES = 2 * MOST_LEAVES - 1


def unpadded(rows: Array) -> Boxes:
    """One layout's (n, ROW) rows as boxes."""
    return from_rows(rows[present(rows)].astype(float))


@dataclass(frozen=True)
class Trees:
    """Nodes are numbered as in `Tree`: leaves first, the root last, then padding.

    rows: (trees, NODES, ROW). children: (trees, NODES, 2). steps: (trees, NODES), 0 for leaves and padding.
    field_of: (trees, MOST_LEAVES) indices into `fields`, or -1 for a leaf that repeats another or has none.
    real: (trees,) from a mesh file, not a family. held_out: (trees,) never trained on.
    """

    rows: Array
    children: Array
    steps: Array
    field_of: Array
    real: Array
    held_out: Array
    fields: Array

    @classmethod
    def of(
        cls, trees: Sequence[Tree], field_of: Array, part_fields: Sequence[Array], real: bool, held_out: Array
    ) -> Self:
        rows = np.zeros((len(trees), NODES, ROW), np.float32)
        children, steps = np.zeros((len(trees), NODES, 2), np.int8), np.zeros((len(trees), NODES), np.int8)
        for index, tree in enumerate(trees):
            parents = slice(len(tree.children) + 1, len(tree.boxes))
            rows[index, : len(tree.boxes)] = to_rows(tree.boxes.canonical())
            children[index, parents], steps[index, parents] = tree.children, tree.steps
        grids = np.array(part_fields, np.int8).reshape(-1, *(RESOLUTION,) * 3)
        return cls(rows, children, steps, field_of, np.full(len(trees), real), held_out, grids)

    @classmethod
    def read(cls, paths: Sequence[Path], with_fields: bool) -> tuple[Self, Array]:
        """Several shards as one, and (trees,) the shard that each tree came from."""
        columns: dict[str, list[Array]] = {field.name: [] for field in fields(cls)}
        earlier = 0
        for path in paths:
            with np.load(path) as shard:
                for name, column in columns.items():
                    column.append(shard[name] if with_fields or name != "fields" else np.zeros(0, np.int8))
            columns["field_of"][-1][columns["field_of"][-1] >= 0] += earlier
            earlier += len(columns["fields"][-1])
        origin = np.repeat(np.arange(len(paths)), [len(rows) for rows in columns["rows"]])
        return cls(**{name: np.concatenate(column) for name, column in columns.items()}), origin

    def write(self, path: Path) -> None:
        """All or nothing, so that a shard that exists is whole."""
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        with partial.open("wb") as file:
            np.savez_compressed(file, **{field.name: getattr(self, field.name) for field in fields(self)})
        partial.replace(path)

    def leaves(self, chosen: Array) -> Array:
        """(k, MOST_LEAVES, ROW)."""
        return self.rows[chosen, :MOST_LEAVES] * (self.steps[chosen, :MOST_LEAVES, None] == 0)

    @cached_property
    def decisions(self) -> Array:
        """(trees, NODES) marks one parent of each merge step, since mirror images split as one."""
        return (self.steps > 0) & (self.steps != np.roll(self.steps, 1, 1))

    @cached_property
    def leaf_counts(self) -> Array:
        return (self.steps > 0).sum(1) + 1
