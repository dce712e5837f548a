"""Tight oriented boxes around points, and what a box costs."""

from itertools import product

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes

Axes = tuple[int, ...]

PADDING = 0.005  # of the longest side, so that flat things still have a volume
BOX_PRICE = 0.0012
CLEARLY_TIGHTER = 0.8
_COARSE, _FINE = np.radians(np.arange(-45, 45, 3.0)), np.radians(np.linspace(-2, 2, 41))


def padded_volume(half: Array) -> Array:
    return 8 * (half + PADDING).prod(-1)


def price(half: Array) -> Array:
    """What segmentation minimises. The exponent asks large boxes for a larger saving before they are cut."""
    return padded_volume(half) ** 0.9 + BOX_PRICE


def reflections(axes: Axes) -> Array:
    """(2 ** len(axes), 3) signs of every combination of mirrors; the identity is first."""
    return np.array(list(product(*((1.0, -1.0) if axis in axes else (1.0,) for axis in range(3)))))


def unfold(points: Array, axes: Axes) -> Array:
    """Points or triangles, with their mirror images."""
    return np.concatenate([points * signs for signs in reflections(axes)])


def _volume(points: Array, rotation: Array) -> float:
    return float(padded_volume(np.ptp(rotation.T @ points.T, axis=1) / 2))


def _spin(points: Array, rotation: Array, axis: int) -> Array:
    """The rotation, turned about one of its own axes to where the box is tightest."""
    plane = [(axis + 1) % 3, (axis + 2) % 3]
    flat = rotation[:, plane].T @ points.T
    best = 0.0
    for steps in (_COARSE, _FINE):
        angles = np.concatenate([best + steps, best + steps + np.pi / 2])
        widths = np.ptp(np.column_stack([np.cos(angles), np.sin(angles)]) @ flat, axis=1) + 2 * PADDING
        best += steps[widths.reshape(2, -1).prod(0).argmin()]
    turned = rotation.copy()
    turned[:, plane] = rotation[:, plane] @ [[np.cos(best), -np.sin(best)], [np.sin(best), np.cos(best)]]
    return turned


def fit(points: Array, spans: Axes) -> Boxes:
    """A box around points and their images in the mirrors `spans`, turned no more freely than clearly pays."""
    points = unfold(points, spans)
    upright = np.eye(3)
    rotation = upright
    free = [axis for axis in range(3) if set(spans) <= {axis}]
    if free:
        spun = min((_spin(points, upright, axis) for axis in free), key=lambda turn: _volume(points, turn))
        if _volume(points, spun) < CLEARLY_TIGHTER * _volume(points, upright):
            rotation = spun
    if not spans:
        tilted = np.linalg.eigh(np.cov(points.T))[1]
        tilted *= np.sign(np.linalg.det(tilted))
        for axis in (2, 0, 1):
            tilted = _spin(points, tilted, axis)
        if _volume(points, tilted) < CLEARLY_TIGHTER * _volume(points, rotation):
            rotation = tilted
    return Boxes.around(points, rotation[None]).canonical()
