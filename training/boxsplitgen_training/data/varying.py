"""Variations on real meshes, which are so few that a network would learn them by heart."""

import numpy as np
from scipy.spatial import KDTree

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.field import BOX_DISTANCE, NODES, RESOLUTION, pack, unpack
from boxsplitgen.geometry.mesh import off_zero
from boxsplitgen.models.inputs import ROW, normalised, present

_STRETCH = 0.12
_RESIZE = 0.12
_EVENLY = 0.7
_DROPPED = 0.15  # of the boxes, in half of the layouts
_DONORS = 6
_CROP = 0.25  # the most that a side loses, of the half side
_BEND = 0.2
_PRESS = 0.2
_BLENDED = 0.1


def shaken(rows: Array, which: Array, rng: np.random.Generator) -> Array:
    """The marked (k, n, ROW) layouts stretched, and their boxes resized; mirror twins stay alike."""
    # Equal width and depth are the sign of a round part, so most layouts keep them equal.
    evenly = rng.random((len(rows), 1, 1)) < _EVENLY
    stretch = rng.normal(0, _STRETCH, (len(rows), 1, 3))
    # A smooth function of a box's size, so that equal boxes change equally.
    waves = np.log(np.maximum(rows[..., 3:6], 1e-9)) @ rng.normal(0, 2, (len(rows), 3, 3))
    resize = _RESIZE * np.sin(waves + rng.uniform(0, 2 * np.pi, stretch.shape))
    stretch, resize = (np.where(evenly, each[..., [0, 1, 0]], each) for each in (stretch, resize))
    resize *= rows[..., 3:6] < rows[..., 3:6].max(2, keepdims=True)  # a rod keeps its length, and so its joints
    out = rows.copy()
    out[..., :6] *= np.exp(np.concatenate([stretch + 0 * resize, stretch + resize], axis=2) * which[:, None, None])
    return out


def thinned(rows: Array, which: Array, rng: np.random.Generator) -> Array:
    """(k, n) the boxes to keep: all, or in half of the marked layouts a random most of them."""
    sparse = which & (rng.random(len(rows)) < 0.5)
    luck = rng.random(rows.shape[:2]) * present(rows)
    return present(rows) & ((luck > _DROPPED * sparse[:, None]) | (luck == luck.max(1, keepdims=True)))


def similar_parts(leaves: Array, field_of: Array, category: Array, count: int) -> Array:
    """(count, _DONORS) for each field of these layouts, those of its category in the most similar boxes.

    Other fields, and those of too small a category, get only themselves.
    """
    donors = np.tile(np.arange(count)[:, None], _DONORS)
    fields, first = np.unique(field_of, return_index=True)
    fields, first = fields[fields >= 0], first[fields >= 0]
    rows, kind = normalised(leaves).reshape(-1, ROW)[first], category[first // field_of.shape[1]]
    place = np.column_stack([np.abs(rows[:, 0]), rows[:, 1:3]])
    features = np.column_stack([4 * place, np.log(rows[:, 3:6]), 2 * rows[:, 6:]])
    for own in (np.flatnonzero(kind == each) for each in np.unique(kind)):
        if len(own) > _DONORS:
            points = off_zero(features[own].astype(float))
            donors[fields[own]] = fields[own][KDTree(points).query(points, _DONORS)[1]]
    return donors


def _weights(places: Array) -> Array:
    """(..., R) for each place along an axis, how much each node gives to the value there."""
    index = np.interp(places, NODES, np.arange(RESOLUTION)).astype(np.float32)
    return np.maximum(1 - np.abs(index[..., None] - np.arange(RESOLUTION, dtype=np.float32)), 0)


def _resampling(rng: np.random.Generator) -> Array:
    """(R, R) interpolates one axis of a field at a cropped and unevenly stretched copy of its nodes."""
    low, high = rng.uniform(0, _CROP, 2) * (rng.random(2) < 0.15)
    bent = NODES + rng.uniform(-_BEND, _BEND) * (1 - NODES**2) * (NODES if rng.random() < 0.6 else 1)
    return _weights(np.interp(bent, [-1, 1], [low - 1, 1 - high]))


def _pressed(distance: Array, rng: np.random.Generator) -> Array:
    """Pressed on its last axis between two curves that run along its first: tapered, sheared or bowed."""
    curves = rng.normal(0, _PRESS, (2, 2)) @ [NODES, NODES**2] * (rng.random((2, 1)) < 0.7)
    low, high = np.minimum(curves - curves.min(1, keepdims=True), 0.8)[..., None].astype(np.float32)
    source = (2 * NODES - low + high) / (2 - low - high)
    beyond = np.maximum(np.abs(source) - 1, 0)[:, None]
    return distance @ _weights(source).swapaxes(1, 2) + beyond


def _reoriented(field: Array, rng: np.random.Generator) -> Array:
    field = np.flip(field, tuple(np.flatnonzero(rng.random(3) < 0.5)))
    return field.transpose(rng.permutation(3) if rng.random() < 0.5 else (0, 1, 2))


def reshaped(field: Array, other: Array, rng: np.random.Generator) -> Array:
    """A packed field reflected, often with its axes exchanged, and often cropped, bent or blended with `other` too."""
    field = _reoriented(field, rng)
    if rng.random() < 0.3:
        return field
    distance, pressed = unpack(field), rng.integers(9)
    if rng.random() < _BLENDED:
        distance += np.float32(rng.uniform(0, 0.5)) * (unpack(_reoriented(other, rng)) - distance)
    for axis in range(3):
        distance = distance.transpose(1, 2, 0)
        distance = _pressed(distance, rng) if axis == pressed else distance @ _resampling(rng).T
    return pack(np.maximum(distance, BOX_DISTANCE))
