"""Boxes as the networks read them, in training and in serving alike.

A row is the paper's 15 numbers: centre, half sides, rotation matrix. A row of zeros is padding.
"""

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.frame import quantised
from boxsplitgen.geometry.symmetry import MIRRORS

ROW = 15
LENGTHS = (16, 32, 64, 128)  # calls batch only with calls of their own length, so there are few
CONTEXT = 16  # the splitter sees the pivot and its nearest neighbours, so a split costs the same in any layout
CANDIDATES = 4
_THINNEST = 5e-4
_BITS = 21  # any coarser, and rounding would magnify the differences between runtimes from split to split
_MIRROR_ROW = np.concatenate([MIRRORS[0], np.ones(3), np.outer(MIRRORS[0], MIRRORS[0]).ravel()])


def to_rows(boxes: Boxes) -> Array:
    return np.hstack([boxes.center, boxes.half, boxes.rotation.reshape(-1, 9)])


def from_rows(rows: Array) -> Boxes:
    """All the rows of an array of any shape, as one flat set."""
    flat = rows.reshape(-1, ROW)
    return Boxes(flat[:, :3], flat[:, 3:6], flat[:, 6:].reshape(-1, 3, 3))


def present(rows: Array) -> Array:
    return rows[..., 3] > 0


def _reach(rows: Array) -> Array:
    return from_rows(rows).reach.reshape(*rows.shape[:-1], 3)


def normalised(rows: Array) -> Array:
    """(layouts, n, ROW), each layout centred, scaled to a longest side of 1 and rounded."""
    real, reach = present(rows)[..., None], _reach(rows)
    low = np.where(real, rows[..., :3] - reach, np.inf).min(1, keepdims=True)
    high = np.where(real, rows[..., :3] + reach, -np.inf).max(1, keepdims=True)
    scale = (high - low).max(2, keepdims=True)
    center, half = (rows[..., :3] - (low + high) / 2) / scale, np.maximum(rows[..., 3:6] / scale, _THINNEST)
    return (quantised(np.concatenate([center, half, rows[..., 6:]], axis=2), _BITS) * real).astype(np.float32)


def mirrored(rows: Array, which: Array) -> Array:
    """(layouts, n, ROW), with the layouts marked in `which` reflected left to right."""
    return np.where(which[:, None, None], rows * _MIRROR_ROW.astype(rows.dtype), rows)


def around_pivot(rows: Array, pivot: Array) -> tuple[Array, Array]:
    """Each normalised layout as the splitter sees it: the pivot first and on the right, then its neighbours.

    Returns (layouts, at most CONTEXT, ROW), and (layouts,) whether the view is mirrored.
    """
    each, reach = np.arange(len(rows)), _reach(rows)
    apart = np.abs(rows[..., :3] - rows[each, pivot, None, :3]) - reach - reach[each, pivot, None]
    distance = np.where(present(rows), apart.max(2), np.inf)
    distance[each, pivot] = -np.inf
    nearest = distance.argsort(1, kind="stable")[:, :CONTEXT]
    on_left = rows[each, pivot, 0] < -1e-3
    return mirrored(rows[each[:, None], nearest], on_left), on_left


def padded(values: Array, length: int) -> Array:
    """(layouts, n, ...) filled up with zeros to the shortest of LENGTHS that holds `length`."""
    out = np.zeros((len(values), min(n for n in LENGTHS if n >= length), *values.shape[2:]), np.float32)
    out[:, : values.shape[1]] = values
    return out
