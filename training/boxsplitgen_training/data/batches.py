"""Endless batches for each network."""

from collections.abc import Callable, Iterator

import numpy as np

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.models.inputs import normalised, present
from boxsplitgen_training.data.dataset import Dataset
from boxsplitgen_training.data.trees import Trees
from boxsplitgen_training.data.varying import reshaped, shaken, similar_parts, thinned

Batch = dict[str, Array]
Examples = Callable[[Trees, Array, np.random.Generator], Batch]

_POOL = 16  # batches made at a time, since each numpy call has a fixed cost
_GROUPS = 4  # a batch is run as groups of similar length, so that little time goes on padding
_SWAPPED = 0.6
_PER_BOX = {"boxes": "boxes", "pivot": "boxes", "single": "boxes", "anchors": "anchors", "latents": "anchors"}


def _trimmed(examples: Batch, index: Array) -> Batch:
    group = {name: values[index] for name, values in examples.items()}
    lengths = {rows: present(group[rows]).sum(1).max() for rows in set(_PER_BOX.values()) & set(group)}
    return {
        name: values[:, : lengths[_PER_BOX[name]]] if name in _PER_BOX else values for name, values in group.items()
    }


def layout_batches(
    data: Dataset, examples: Examples, chances: Array, size: int, rng: np.random.Generator
) -> Iterator[list[Batch]]:
    while True:
        chosen = rng.choice(len(chances), _POOL * size, p=chances)
        pool = examples(data.trees, chosen, rng) | {"category": data.category[chosen, None]}
        lengths = present(pool["boxes"]).sum(1)
        for batch in np.arange(len(chosen)).reshape(_POOL, size):
            yield [_trimmed(pool, group) for group in np.array_split(batch[lengths[batch].argsort()], _GROUPS)]


def shape_examples(data: Dataset, latents: Array) -> Examples:
    """`latents` has a row for each of the trees' fields. Real meshes lend each other their parts."""
    lenders = np.flatnonzero(data.trees.real & ~data.trees.held_out)
    field_of = data.trees.field_of[lenders]
    donors = similar_parts(data.trees.leaves(lenders), field_of, data.category[lenders], len(latents))

    def examples(trees: Trees, chosen: Array, rng: np.random.Generator) -> Batch:
        each, real = np.arange(len(chosen))[:, None], trees.real[chosen]
        boxes = normalised(shaken(trees.leaves(chosen), real, rng))
        field_of = np.where(
            thinned(boxes * (trees.field_of[chosen, :, None] >= 0), real, rng), trees.field_of[chosen], -1
        )
        slots = (field_of < 0).argsort(1, kind="stable")
        field_of = field_of[each, slots]
        anchors = boxes[each, slots] * (field_of >= 0)[..., None]
        donor = rng.integers(donors.shape[1], size=field_of.shape) * (rng.random(field_of.shape) < _SWAPPED)
        return {"anchors": anchors, "boxes": boxes, "latents": latents[donors[field_of, donor]]}

    return examples


def field_batches(data: Dataset, chances: Array, size: int, rng: np.random.Generator) -> Iterator[list[Batch]]:
    trees = data.trees
    # A part that is all of its box teaches little.
    interest = np.where((trees.fields[:, ::2, ::2, ::2] > 0).any((1, 2, 3)), 0, -2)
    while True:
        for chosen in rng.choice(len(chances), (_POOL, size), p=chances):
            field_of, real, half = trees.field_of[chosen], trees.real[chosen], trees.leaves(chosen)[..., 3:6]
            # Most parts are small, and their faults hardly show.
            visible = 0.6 * np.log((half * np.roll(half, 1, 2)).sum(2) + 1e-12)
            luck = np.where(field_of >= 0, interest[field_of] + visible + rng.gumbel(size=field_of.shape), -np.inf)
            fields = trees.fields[field_of[np.arange(size), luck.argmax(1)]]
            for index in np.flatnonzero(rng.random(size) < np.where(real, 0.9, 0.08)):
                fields[index] = reshaped(fields[index], fields[index - 1], rng)
            yield [{"fields": fields}]
