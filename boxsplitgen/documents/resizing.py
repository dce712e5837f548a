"""Boxes carried into a frame of another size, as a carpenter would: boards and legs keep their thickness."""

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes

_THIN = 0.3  # of the frame's side, and of the part's own length
_SMALL = 0.1  # of the frame's side: an overhang, a narrow gap or a knob
_MIN_STRETCH = 0.25


def _warp(low: Array, high: Array, old: float, new: float) -> tuple[Array, Array]:
    """Knots and values of a rising map from [-old, old] to [-new, new] that leaves each [low, high] its length."""
    knots = np.unique(np.clip(np.concatenate([[-old, old], low, high]), -old, old))
    middles, lengths = (knots[1:] + knots[:-1]) / 2, np.diff(knots)
    solid = ((middles[:, None] > low) & (middles[:, None] < high)).any(1)
    # When too little is left to stretch, the narrow gaps give way first, and then the parts.
    for rigid in (solid | (lengths < _SMALL * 2 * old), solid, np.zeros_like(solid)):
        free = lengths[~rigid].sum()
        if free > _SMALL * 2 * old and free + 2 * (new - old) > _MIN_STRETCH * free:
            break
    lengths = np.where(rigid, lengths, lengths * (1 + 2 * (new - old) / free))
    return knots, np.concatenate([[0], lengths.cumsum()]) - new


def carry(boxes: Boxes, parts: Boxes, old: Boxes, new: Boxes) -> Boxes:
    """The boxes, moved from the one box `old` into `new`. The thin ones among `parts` set where nothing stretches.

    Each axis is warped by one rising map, so boxes that touched still do.
    """
    boxes, parts = boxes.relative_to(old), parts.relative_to(old)
    slender = parts.reach < _THIN * np.minimum(old.half, 2 * parts.half.max(1, keepdims=True))
    thin = slender | (parts.reach < _SMALL * old.half)
    ends = np.stack([boxes.center - boxes.reach, boxes.center + boxes.reach])
    for axis in range(3):
        middle, reach = parts.center[thin[:, axis], axis], parts.reach[thin[:, axis], axis]
        knots, values = _warp(middle - reach, middle + reach, old.half[0, axis], new.half[0, axis])
        ends[..., axis] += np.interp(ends[..., axis], knots, values - knots)
    stretched = boxes.stretched((ends[1] - ends[0]) / (2 * boxes.reach))
    tilted = np.abs(boxes.rotation).max(1) < 1 - 1e-6
    across = tilted & (boxes.half < _THIN * boxes.half.max(1, keepdims=True))
    half = np.where(across, np.minimum(boxes.half, stretched.half), stretched.half)
    return Boxes(ends.mean(0), half, stretched.rotation).placed_in(new)
