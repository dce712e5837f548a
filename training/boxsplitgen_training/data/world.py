"""The paper's training examples: trees undone in the order that they were merged, from a unit cube (3.1, 3.2)."""

import numpy as np

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.models.inputs import from_rows, mirrored, present
from boxsplitgen.models.paper import UNIT_CUBE
from boxsplitgen_training.data.batches import Batch, Examples
from boxsplitgen_training.data.trees import MOST_LEAVES, NODES, Trees

_FINEST = 0.3  # of the layouts that condition a shape, beyond those that are by chance


def _in_unit_cube(trees: Trees, chosen: Array) -> Array:
    """(k, NODES, ROW) with the leaves centred and scaled to a longest side of 1, and the cube as the root."""
    rows, leaves = trees.rows[chosen], trees.leaves(chosen)
    real, reach = present(leaves)[..., None], from_rows(leaves).reach.reshape(len(chosen), -1, 3)
    low, high = (
        side * np.where(real, side * leaves[..., :3] + reach, -np.inf).max(1, keepdims=True) for side in (-1, 1)
    )
    rows[..., :3] -= (low + high) / 2
    rows[..., :6] /= (high - low).max(2, keepdims=True)
    merges = (trees.steps[chosen] > 0).sum(1)
    rows[merges > 0, 2 * merges[merges > 0]] = UNIT_CUBE
    return rows


def after_splits(trees: Trees, chosen: Array, splits: Array | int) -> tuple[Array, Array]:
    """(k, MOST_LEAVES, ROW) layouts with the next pivot first, and its (k, 2, ROW) children.

    A tree with too few splits gives its leaves, and children that mean nothing.
    """
    rows, each, is_parent = _in_unit_cube(trees, chosen), np.arange(len(chosen))[:, None], trees.steps[chosen] > 0
    merges = is_parent.sum(1, keepdims=True)
    pivot = 2 * merges - np.minimum(np.reshape(splits, (-1, 1)), merges)
    member = np.arange(NODES) == 2 * merges
    tree, opened = np.nonzero(is_parent & (np.arange(NODES) > pivot))
    member[tree[:, None], trees.children[chosen[tree], opened]] = True
    nodes = -np.sort(-np.where(member & (np.arange(NODES) <= pivot), np.arange(NODES), -1))[:, :MOST_LEAVES]
    return rows[each, nodes] * (nodes >= 0)[..., None], rows[each, trees.children[chosen, pivot[:, 0]]]


def split_examples(trees: Trees, chosen: Array, rng: np.random.Generator) -> Batch:
    boxes, children = after_splits(trees, chosen, rng.integers(trees.leaf_counts[chosen] - 1))
    flip = rng.random(len(chosen)) < 0.5
    children = mirrored(children, flip)
    # In a steady order, so that a network need not also learn which of its two outputs becomes which.
    order = (children[..., :3] @ [1.0, 1.3, 0.8]).argsort(1)
    return {"boxes": mirrored(boxes, flip), "children": np.take_along_axis(children, order[..., None], 1)}


def pivot_examples(trees: Trees, chosen: Array, rng: np.random.Generator) -> Batch:
    return {"boxes": split_examples(trees, chosen, rng)["boxes"]}


def layout_examples(trees: Trees, chosen: Array, rng: np.random.Generator) -> Batch:
    """Whole layouts, after one split or more."""
    boxes = after_splits(trees, chosen, rng.integers(1, trees.leaf_counts[chosen]))[0]
    return {"boxes": mirrored(boxes, rng.random(len(chosen)) < 0.5)}


def shape_examples(latents: Array) -> Examples:
    """`latents` has a latent set for each tree."""

    def examples(trees: Trees, chosen: Array, rng: np.random.Generator) -> Batch:
        splits = np.where(rng.random(len(chosen)) < _FINEST, MOST_LEAVES, rng.integers(trees.leaf_counts[chosen]))
        return {"boxes": after_splits(trees, chosen, splits)[0], "latent_set": latents[chosen]}

    return examples
