"""The numbers and samplers of the paper's networks. The samplers take numpy arrays or torch tensors alike."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import Any

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes, nearest_rotation
from boxsplitgen.models.inputs import from_rows

UNIT_CUBE = np.array([0, 0, 0, 0.5, 0.5, 0.5, *np.eye(3).flat], np.float32)  # the paper's root, whatever the shape
# The networks draw (row - USUAL) * SPREAD, which is about as wide as the noise.
USUAL = np.array([0, 0, 0, 0.15, 0.15, 0.15, *np.eye(3).flat], np.float32)
SPREAD = np.repeat(np.array([4, 8, 2], np.float32), [3, 3, 9])
_LARGEST = 3  # no box in the unit cube has a number beyond this
_THINNEST = 2e-3

_MOST_NOISE, _LEAST_NOISE, _RHO = 80, 0.002, 7

Denoiser = Callable[[Any, float], Any]


def to_boxes(numbers: Array) -> Boxes:
    """The nearest valid boxes to (..., ROW) drawn numbers."""
    boxes = from_rows(numbers.astype(float) / SPREAD + USUAL)
    handed = np.where(np.linalg.det(boxes.rotation) < 0, -1, 1)[:, None, None]
    return Boxes(boxes.center, np.maximum(boxes.half, _THINNEST), nearest_rotation(boxes.rotation * handed))


def mixture(time: Any) -> tuple[Any, Any]:
    """The weights of data and of noise under DDPM's linear schedule, from clean at time 0 to noise at 1."""
    kept = math.e ** (-0.1 * time - 9.95 * time**2)
    return kept**0.5, (1 - kept) ** 0.5


def ddim_times(steps: int) -> list[float]:
    """From 1 to 0, closer together where the fine detail is settled."""
    return [(step / steps) ** 2 for step in range(steps, -1, -1)]


def ddim_step(point: Any, noise: Any, time: float, to: float) -> Any:
    """One deterministic step, given the predicted noise. A step to a later time is DDIM inversion."""
    (signal, spread), (next_signal, next_spread) = mixture(time), mixture(to)
    clean = (point - spread * noise) / signal
    if to < time:  # early on, dividing by the faint signal magnifies any error 150 times
        clean = clean.clip(-_LARGEST, _LARGEST)
        noise = (point - signal * clean) / spread
    return next_signal * clean + next_spread * noise


def ddim(predict_noise: Denoiser, point: Any, steps: int) -> Any:
    for time, to in pairwise(ddim_times(steps)):
        point = ddim_step(point, predict_noise(point, time), time, to)
    return point


def heun(denoise: Denoiser, noise: Any, steps: int) -> Any:
    """EDM's sampler, as 3DShape2VecSet uses it: 2 * steps - 1 calls of `denoise(point, log deviation)`."""
    levels = (np.linspace(_MOST_NOISE ** (1 / _RHO), _LEAST_NOISE ** (1 / _RHO), steps) ** _RHO).tolist()
    point = noise * levels[0]
    for level, lower in pairwise([*levels, 0]):
        slope = (point - denoise(point, math.log(level))) / level
        if lower:
            ahead = point + (lower - level) * slope
            slope = (slope + (ahead - denoise(ahead, math.log(lower))) / lower) / 2
        point = point + (lower - level) * slope
    return point
