"""Whole shapes as the paper's autoencoder learns them: points on the surface, and probes inside and outside."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

import numpy as np
import trimesh
from scipy.ndimage import map_coordinates

from boxsplitgen.abstraction import part_mesh
from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.field import NODES, RESOLUTION, TRUNCATION, Part, turned, unpack
from boxsplitgen.geometry.frame import Frame
from boxsplitgen.geometry.symmetry import find_repeats
from boxsplitgen.models.inputs import normalised
from boxsplitgen_training.data.batches import Batch
from boxsplitgen_training.data.trees import Trees, unpadded

_PROBES = 2  # of each of three kinds, for each surface point
_ROOM = 0.6
_NEAR = 0.02
_STRETCH = 0.08


def parts_of(trees: Trees, tree: int) -> tuple[Boxes, list[Array]]:
    """A tree's leaves, centred with a longest side of 1, and the packed field of each."""
    leaves, field_of = unpadded(normalised(trees.leaves(np.array([tree])))[0]), trees.field_of[tree]
    sources, signs = find_repeats(Frame.around(leaves).to_unit(leaves))
    # Rounding may group the leaves differently than `prepare` did, so the most similar stored part stands in.
    stored = np.flatnonzero(field_of >= 0)
    similar = stored[np.abs(np.log(leaves.half[:, None] / leaves.half[stored])).sum(2).argmin(1)]
    sources = np.where(field_of[sources] >= 0, sources, similar)
    return leaves, [
        turned(trees.fields[field_of[source]], np.diag(sign)) for source, sign in zip(sources, signs, strict=True)
    ]


def union_distance(leaves: Boxes, fields: Sequence[Array], points: Array) -> Array:
    """(k,) the least of the parts' fields at (k, 3) points: negative inside the shape."""
    least = np.full(len(points), TRUNCATION, np.float32)
    for leaf, field in enumerate(fields):
        to_local = (leaves.rotation[leaf] / leaves.half[leaf]).T.astype(points.dtype)
        local = to_local @ points.T - (to_local @ leaves.center[leaf].astype(points.dtype))[:, None]
        within = np.flatnonzero(np.abs(local).max(0) < 1)
        nodes = np.interp(local[:, within], NODES, np.arange(RESOLUTION))
        least[within] = np.minimum(least[within], map_coordinates(unpack(field), nodes, order=1))
    return least


def _farthest_first(points: Array, count: int) -> Array:
    """Reordered so that the first `count` are spread evenly, starting from the lowest corner."""
    chosen, apart = [int(points.sum(1).argmin())], np.full(len(points), np.inf)
    while len(chosen) < count:
        apart = np.minimum(apart, np.square(points - points[chosen[-1]]).sum(1))
        chosen.append(int(apart.argmax()))
    return points[np.concatenate([chosen, np.delete(np.arange(len(points)), chosen)])[: len(points)]]


def _sample(trees: Trees, tree: int, points: int, tokens: int) -> tuple[Array, Array, Array]:
    (leaves, fields), rng, count = parts_of(trees, tree), np.random.default_rng(tree), _PROBES * points
    parts = [part_mesh(Part(leaves[leaf], partial(unpack, field))) for leaf, field in enumerate(fields)]
    offsets = np.cumsum([0, *(len(part.vertices) for part in parts)])
    faces = np.concatenate([part.faces + offset for part, offset in zip(parts, offsets, strict=False)])
    whole = trimesh.Trimesh(np.concatenate([part.vertices for part in parts]), faces, process=False)
    surface = trimesh.sample.sample_surface(whole, count, seed=tree)[0]
    # Thin parts would get next to no probes inside them by chance.
    in_boxes = leaves[rng.integers(len(leaves), size=count)].from_local(rng.uniform(-1.2, 1.2, (count, 1, 3)))[:, 0]
    probes = np.concatenate([rng.uniform(-_ROOM, _ROOM, (count, 3)), rng.normal(surface, _NEAR), in_boxes])
    inside = union_distance(leaves, fields, probes) < 0
    return _farthest_first(surface[:points], tokens).astype(np.float16), probes.astype(np.float16), inside


@dataclass(frozen=True)
class Solids:
    """surface: (shapes, points, 3). probes: (shapes, k, 3). inside: (shapes, k).

    shape_of: (trees,), or -1 without fields. stretch: (trees, 3), since a mesh's trees are one shape stretched.
    """

    surface: Array
    probes: Array
    inside: Array
    shape_of: Array
    stretch: Array

    @classmethod
    def of(cls, trees: Trees, points: int, tokens: int, cache: Path) -> Self:
        """Sampling takes minutes and several networks need it, so the result is kept in the folder `cache`."""
        digest = hashlib.sha256(trees.rows.tobytes() + trees.field_of.tobytes() + f"{points} {tokens}".encode())
        path = cache / f"solids-{digest.hexdigest()[:12]}.npz"
        if not path.exists():
            solid = np.flatnonzero(trees.field_of.max(1) >= 0)
            _, first, which = np.unique(trees.field_of[solid].max(1), return_index=True, return_inverse=True)
            sizes = np.array([np.ptp(unpadded(rows).bounds(), axis=0) for rows in trees.leaves(solid)])
            sizes /= sizes.max(1, keepdims=True)
            shape_of, stretch = np.full(len(trees.rows), -1), np.ones((len(trees.rows), 3), np.float32)
            shape_of[solid], stretch[solid] = which, sizes / sizes[first[which]]
            samples = zip(*(_sample(trees, tree, points, tokens) for tree in solid[first]), strict=True)
            cache.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(f".{os.getpid()}.partial")
            with draft.open("wb") as file:
                np.savez(file, *map(np.stack, samples), shape_of, stretch)
            draft.replace(path)
        with np.load(path) as stored:
            return cls(*stored.values())

    def surfaces(self, trees: Array) -> Array:
        return self.surface[self.shape_of[trees]] * self.stretch[trees, None]

    def batches(self, chances: Array, size: int, rng: np.random.Generator) -> Iterator[list[Batch]]:
        while True:
            chosen = rng.choice(len(chances), size, p=chances)
            at = self.shape_of[chosen, None], rng.integers(self.inside.shape[1], size=(size, self.surface.shape[1]))
            varied = rng.lognormal(0, _STRETCH, (size, 1, 3))
            probes = self.probes[at] * self.stretch[chosen, None]
            yield [{"surface": self.surfaces(chosen) * varied, "probes": probes * varied, "inside": self.inside[at]}]
