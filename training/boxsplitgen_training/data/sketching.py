"""Layouts as people draw them, so that the networks do not read a style into a size or a tilt that means nothing."""

import numpy as np

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.models.inputs import from_rows, normalised, present

_SLOP = 0.005
_SQUARED = 0.25  # of the coarse layouts
_COARSE = 6  # boxes
_SLIGHT_TILT = np.cos(np.radians(16))
_THIN = 0.07  # half side
_PULL = 0.1  # the furthest that a face moves to line up with the outside


def _squared(rows: Array, rng: np.random.Generator) -> Array:
    """Slight tilts dropped, boards a little thicker or thinner, and faces near the outside made flush with it."""
    real, rows = present(rows)[..., None], rows.copy()
    slight = rows[..., 6::4].min(2) > _SLIGHT_TILT
    rows[slight, 6:] = np.eye(3).ravel()
    center, half = rows[..., :3], rows[..., 3:6]
    thin = half < _THIN
    half *= np.where(thin, rng.lognormal(0, 0.25, (len(rows), 1, 3)), 1)
    reach = from_rows(rows).reach.reshape(center.shape)
    pull = rng.uniform(0, _PULL, (len(rows), 1, 3)) * [1, 0, 1]  # upright parts keep their heights
    moves = []
    for side in (-1, 1):
        face = side * center + reach
        gap = np.where(real, face, -np.inf).max(1, keepdims=True) - face
        moves.append(gap * (gap < pull) * slight[..., None])
    center += (moves[1] - moves[0]) * np.where(thin, 1, 0.5)
    half += (moves[1] + moves[0]) / 2 * ~thin
    return rows * real


def as_drawn(rows: Array, sloppy: float, rng: np.random.Generator, may_square: Array | bool = True) -> Array:
    """Normalised layouts: some coarse ones squared up, and a share `sloppy` with every face a little out of place."""
    rows = normalised(rows)
    squared = may_square & (present(rows).sum(1) <= _COARSE) & (rng.random(len(rows)) < _SQUARED)
    rows = np.where(squared[:, None, None], _squared(rows, rng), rows)
    amount = (rng.random((len(rows), 1, 1)) < sloppy) * rng.random((len(rows), 1, 1))
    slop = amount * np.minimum(_SLOP, 0.15 * rows[..., 3:6])
    rows[..., :6] += np.tile(slop, 2) * rng.standard_normal((*rows.shape[:2], 6), np.float32)
    return normalised(rows)
