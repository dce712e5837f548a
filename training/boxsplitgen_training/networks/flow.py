"""Diffusion as a straight flow from noise at time 0 to data at time 1, learned by velocity prediction."""

from collections.abc import Callable

import torch
from torch import Tensor

_NEAREST = 0.06  # in time to the data; keeps the velocity finite for latents that are given


def last_time(steps: int) -> float:
    """Just past the sampler's last step. Nearer the data the velocity is hardest to learn, and never asked for."""
    return 1 - max(0.8 / steps, _NEAREST)


def noised(data: Tensor, time: Tensor) -> tuple[Tensor, Tensor]:
    """A point on the way from fresh noise to `data`, and the velocity there."""
    noise = torch.randn_like(data)
    return torch.lerp(noise, data, time), data - noise


def gated_velocity(output: Tensor, point: Tensor, time: Tensor) -> Tensor:
    """The velocity from a network's (..., 2k) output: a guess at the data, and how far to trust it over `point`.

    Many numbers are certain once the kind of thing is, and the gate lets a small network name them outright.
    """
    guess, trust = output.chunk(2, -1)
    return trust.sigmoid() * (guess - point) / (1 - time).clamp(min=_NEAREST)


def integrate(velocity: Callable[[Tensor, float], Tensor], noise: Tensor, steps: int) -> Tensor:
    """Euler steps from noise to data. The last one lands on the network's own estimate of the data."""
    point = noise
    for step in range(steps):
        point = point + velocity(point, step / steps) / steps
    return point
