"""Finished layouts with one fault of the kinds that splitting drifts into, for the classifier to learn to spot."""

import numpy as np

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.models.inputs import from_rows, present


def _pick(rows: Array, rng: np.random.Generator) -> Array:
    """(k, n) one box of each layout and its mirror images, so that broken symmetry does not give the fault away."""
    one = rows[np.arange(len(rows)), (present(rows) * rng.random(rows.shape[:2])).argmax(1)][:, None]
    same = np.abs(np.abs(rows) - np.abs(one))[..., [0, 1, 3, 4, 5]].max(2) < 2e-3
    return same & ((np.abs(rows[..., 2] - one[..., 2]) < 2e-3) | (rng.random((len(rows), 1)) < 0.6))


def _misplaced(rows: Array, rng: np.random.Generator) -> Array:
    """Every box shifted, or with one face moved, along one axis."""
    count = len(rows)
    axis = np.eye(3)[rng.integers(3, size=count)][:, None]
    amount = rng.choice([-1, 1], (count, 1, 1)) * rng.uniform(0.05, 0.25, (count, 1, 1))
    face = rng.choice([-1, 0, 1, 2], (count, 1, 1))  # the low face, the whole box, the high face, both faces
    outward = np.where(np.abs(rows[..., :3]) > 2e-3, np.sign(rows[..., :3]), 0) * [1, 0, 0] + [0, 1, 1]
    growth = np.maximum(amount * (face != 0) / 2, -0.7 * rows[..., 3:6]) * axis
    shift = np.where(face == 0, amount * axis, np.where(face == 2, 0, face) * growth) * outward
    return np.concatenate([rows[..., :3] + shift, rows[..., 3:6] + growth, rows[..., 6:]], axis=2)


def _bounds(rows: Array) -> Array:
    return (np.abs(rows[..., :3]) + from_rows(rows).reach.reshape(len(rows), -1, 3)).max(1, keepdims=True)


def spoiled(rows: Array, donors: Array, rng: np.random.Generator) -> Array:
    """Normalised (k, n, ROW) layouts, each with a part misplaced, missing, doubled, or taken from its donor."""
    fault = rng.choice(["misplaced", "missing", "doubled", "foreign", "swapped"], (len(rows), 1), p=[0.4, *[0.15] * 4])
    picked = _pick(rows, rng) & present(rows)
    fitted = donors.copy()
    fitted[..., :6] *= np.tile(_bounds(rows) / _bounds(donors), 2)
    borrows = np.isin(fault, ["foreign", "swapped"])
    added = np.where(
        borrows[..., None], fitted * _pick(donors, rng)[..., None], _misplaced(rows, rng) * picked[..., None]
    )
    goes = (
        picked & np.isin(fault, ["misplaced", "missing", "swapped"]) & (picked != present(rows)).any(1, keepdims=True)
    )
    both = np.concatenate([rows * ~goes[..., None], added * (fault != "missing")[..., None]], axis=1)
    order = (~present(both)).argsort(1, kind="stable")[:, : rows.shape[1]]
    return np.take_along_axis(both, order[..., None], 1)
