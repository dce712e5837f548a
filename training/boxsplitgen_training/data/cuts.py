"""Layouts part-way down a tree: the training examples of the pivot classifier and the splitter."""

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.models import children
from boxsplitgen.models.inputs import around_pivot, from_rows, mirrored, normalised, present, to_rows
from boxsplitgen_training.data.roughing import rough_rows
from boxsplitgen_training.data.sketching import as_drawn
from boxsplitgen_training.data.spoiling import spoiled
from boxsplitgen_training.data.trees import MOST_LEAVES, NODES, Trees
from boxsplitgen_training.data.varying import shaken

_OUT_OF_ORDER = 0.6  # refining goes breadth first, and people refine one corner and leave the rest coarse
_TWINS_APART = 0.08
_SLOPPY = 0.2  # and they leave small gaps and overlaps
_SLOPPY_TO_JUDGE = 0.7  # so does the splitter, and that is not a fault
_FINISHED = 0.5  # of the classifier's examples show only leaves; half of those are spoiled
_SPLIT_A_LEAF = 0.12  # they may also ask to split a single part, which then falls in halves


def _lifetimes(trees: Trees, chosen: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """(k, NODES) when each node appears and when it splits, in one random unfolding of each tree."""
    steps, below = trees.steps[chosen].astype(int), trees.children[chosen]
    each = np.arange(len(chosen))
    waits = rng.exponential(1, steps.shape)
    waits = np.where(rng.random((len(each), 1)) < _TWINS_APART / _OUT_OF_ORDER, waits, waits[each[:, None], steps])
    shuffled = rng.random(len(each)) < _OUT_OF_ORDER
    born, splits = np.full(steps.shape, np.inf), np.full(steps.shape, np.inf)
    born[each, 2 * (steps > 0).sum(1)] = 0
    for node in reversed(range(NODES)):
        at = np.flatnonzero(steps[:, node])
        splits[at, node] = np.where(shuffled[at], born[at, node] + waits[at, node], NODES - steps[at, node])
        born[at[:, None], below[at, node]] = splits[at, node, None]
    return born, splits


def _cut(trees: Trees, chosen: Array, finest: float, rng: np.random.Generator) -> tuple[Array, Array, Array, Array]:
    """One cut of each tree, just before a random split or, with a weight of `finest` splits, after the last.

    Returns the (k, MOST_LEAVES) nodes in it, their rows, the slot of the node that splits next, and which
    layouts were mirrored.
    """
    born, splits = _lifetimes(trees, chosen, rng)
    each, steps = np.arange(len(chosen)), trees.steps[chosen]
    # Mirror images are one decision, so a step is drawn first and then one of its nodes.
    distinct = trees.decisions[chosen].astype(float)
    distinct[:, 0] = finest
    step = steps[each, (distinct.cumsum(1) > rng.random((len(each), 1)) * distinct.sum(1, keepdims=True)).argmax(1)]
    node = ((steps == step[:, None]) * present(trees.rows[chosen]) * rng.random(steps.shape)).argmax(1)
    now = np.where(step > 0, splits[each, node], 1e9)[:, None]
    member = (born < now) & (splits >= now)
    nodes = (~member).argsort(1, kind="stable")[:, :MOST_LEAVES]
    rows = rough_rows(trees, chosen, rng)[each[:, None], nodes] * member[each[:, None], nodes, None]
    flip = rng.random(len(each)) < 0.5
    return nodes, mirrored(rows, flip), (nodes == node[:, None]).argmax(1), flip


def pivot_examples(trees: Trees, chosen: Array, rng: np.random.Generator) -> dict[str, Array]:
    """`sound` is 1 for a finished layout, 0 for a spoiled one and -1 for one that is still coarse."""
    nodes, rows, _, _ = _cut(trees, chosen, 1e-3, rng)
    steps = trees.steps[chosen[:, None], nodes] * present(rows)
    sound = np.where(rng.random(len(chosen)) < _FINISHED, rng.integers(2, size=len(chosen)), -1)
    leaves = normalised(rough_rows(trees, chosen, rng)[:, :MOST_LEAVES] * present(trees.leaves(chosen))[..., None])
    # A family's shard holds one category, so the tree before is nearly always a donor of the same kind.
    wrong = spoiled(leaves, normalised(trees.leaves(chosen - 1)), rng)
    rows = np.choose(sound[:, None, None] + 1, [rows, wrong, leaves])
    steps[sound >= 0] = 0
    pivot = (steps == steps.max(1, keepdims=True)) & (steps > 0)
    return {
        "boxes": as_drawn(shaken(rows, trees.real[chosen], rng), _SLOPPY_TO_JUDGE, rng, may_square=sound < 0),
        "pivot": pivot / np.maximum(pivot.sum(1, keepdims=True), 1),
        "single": (steps == 0).astype(np.float32),
        "sound": sound.astype(np.float32),
    }


def _halved(rows: Array) -> Array:
    """(k, ROW) to (k, 2, ROW): each box cut in two across its longest side."""
    boxes = from_rows(rows)
    along = boxes.half * np.eye(3)[boxes.half.argmax(1)] / 2
    shift = (boxes.rotation @ along[..., None])[..., 0]
    return np.stack([to_rows(Boxes(boxes.center + s * shift, boxes.half - along, boxes.rotation)) for s in (1, -1)], 1)


def split_examples(trees: Trees, chosen: Array, rng: np.random.Generator) -> dict[str, Array]:
    nodes, rows, slot, flip = _cut(trees, chosen, _SPLIT_A_LEAF, rng)
    view, on_left = around_pivot(as_drawn(shaken(rows, trees.real[chosen], rng), _SLOPPY, rng), slot)
    pivot = nodes[np.arange(len(chosen)), slot]
    pair, is_leaf = trees.children[chosen, pivot], trees.steps[chosen, pivot] == 0
    family = trees.rows[chosen[:, None], np.column_stack([pivot, pair])].astype(float)
    family[is_leaf, 1:] = _halved(family[is_leaf, 0])
    parent, first, second = map(from_rows, mirrored(family, flip ^ on_left).swapaxes(0, 1))
    single = np.where(is_leaf[:, None], children.WHOLE, np.where(trees.steps[chosen[:, None], pair] == 0, 1, -1))
    return {"boxes": view, "codes": children.encode(parent, first, second, single)}
