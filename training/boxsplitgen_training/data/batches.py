"""Endless batches for each network."""

from collections.abc import Callable, Iterator

import numpy as np

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.models.inputs import normalised, present
from boxsplitgen_training.data.dataset import Dataset
from boxsplitgen_training.data.trees import Trees

Batch = dict[str, Array]
Examples = Callable[[Trees, Array, np.random.Generator], Batch]

_POOL = 16  # batches made at a time, since each numpy call has a fixed cost
_GROUPS = 4  # a batch is run as groups of similar length, so that little time goes on padding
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


def shape_examples(latents: Array) -> Examples:
    """`latents` has a row for each of the trees' fields."""

    def examples(trees: Trees, chosen: Array, _: np.random.Generator) -> Batch:
        boxes = normalised(trees.leaves(chosen))
        slots = (trees.field_of[chosen] < 0).argsort(1, kind="stable")
        field_of = trees.field_of[chosen[:, None], slots]
        anchors = boxes[np.arange(len(chosen))[:, None], slots] * (field_of >= 0)[..., None]
        return {"anchors": anchors, "boxes": boxes, "latents": latents[field_of]}

    return examples


def field_batches(data: Dataset, chances: Array, size: int, rng: np.random.Generator) -> Iterator[list[Batch]]:
    """Real parts are few, so they are also seen reflected and with their axes exchanged."""
    trees = data.trees
    while True:
        for chosen in rng.choice(len(chances), (_POOL, size), p=chances):
            field_of = trees.field_of[chosen]
            fields = trees.fields[field_of[np.arange(size), ((field_of >= 0) * rng.random(field_of.shape)).argmax(1)]]
            for index in np.flatnonzero(trees.real[chosen] & (rng.random(size) < 0.8)):
                fields[index] = np.flip(fields[index], tuple(np.flatnonzero(rng.random(3) < 0.5))).transpose(
                    rng.permutation(3) if rng.random() < 0.5 else (0, 1, 2)
                )
            yield [{"fields": fields}]
