"""Oriented boxes, held as arrays."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations, product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial.transform import Rotation

Array = NDArray[Any]

CORNER_SIGNS = np.array(list(product((-1.0, 1.0), repeat=3)))
_SIGNED_PERMUTATIONS = np.array([np.eye(3)[:, p] * s for p in permutations(range(3)) for s in CORNER_SIGNS[::-1]])
# The 24 ways to relabel a box's axes without changing the box; the identity is first.
TURNS = _SIGNED_PERMUTATIONS[np.linalg.det(_SIGNED_PERMUTATIONS) > 0]
# A tiny fixed preference, so that a box turned by exactly 45 degrees still has one canonical form.
_UPRIGHT = np.eye(3) + 1e-4 * np.array([[1.0, 2.0, 3.0], [5.0, 7.0, 11.0], [13.0, 17.0, 19.0]])
_NEARLY_UPRIGHT = 0.85  # with a diagonal above this, no other form is less rotated


def nearest_rotation(matrices: Array) -> Array:
    """(n, 3, 3) matrices of positive determinant, made orthonormal."""
    left, _, right = np.linalg.svd(matrices)
    return left @ right


@dataclass(frozen=True, eq=False)
class Boxes:
    """Any number of boxes. A point `p` of [-1, 1]^3 lies at `center + rotation @ (half * p)`.

    center: (n, 3). half: (n, 3) half side lengths. rotation: (n, 3, 3), the box's axes as columns.
    """

    center: Array
    half: Array
    rotation: Array

    @classmethod
    def of(cls, center: ArrayLike, size: ArrayLike, quaternion: ArrayLike | None = None) -> Boxes:
        """Boxes as a layout gives them: full side lengths, and xyzw quaternions of any length."""
        centers = np.asarray(center, float).reshape(-1, 3)
        if quaternion is None or not len(centers):
            rotation = np.tile(np.eye(3), (len(centers), 1, 1))
        else:
            rotation = Rotation.from_quat(np.asarray(quaternion, float).reshape(-1, 4)).as_matrix()
        return cls(centers, np.asarray(size, float).reshape(-1, 3) / 2, rotation)

    @classmethod
    def join(cls, groups: Iterable[Boxes]) -> Boxes:
        return cls(*map(np.concatenate, zip(*((g.center, g.half, g.rotation) for g in groups), strict=True)))

    @classmethod
    def around(cls, points: Array, rotation: Array) -> Boxes:
        """The tightest box with each (n, 3, 3) rotation around its (n, k, 3) points, or around shared (k, 3) ones."""
        local = points @ rotation
        low, high = local.min(1), local.max(1)
        return cls(np.einsum("nij,nj->ni", rotation, (low + high) / 2), (high - low) / 2, rotation)

    def __len__(self) -> int:
        return len(self.center)

    def __getitem__(self, index: Any) -> Boxes:
        """A subset. One index gives a set of one."""
        index = np.array([index]) if isinstance(index, int | np.integer) else index
        return Boxes(self.center[index], self.half[index], self.rotation[index])

    @property
    def volume(self) -> Array:
        return 8 * self.half.prod(-1)

    @property
    def reach(self) -> Array:
        """(n, 3) half sides of each box's axis-aligned bounds."""
        return np.einsum("...ij,...j->...i", np.abs(self.rotation), self.half)

    def quaternions(self) -> Array:
        """(n, 4), xyzw with w >= 0."""
        return Rotation.from_matrix(self.rotation).as_quat(canonical=True)

    def corners(self) -> Array:
        """(n, 8, 3)."""
        return self.from_local(CORNER_SIGNS)

    def bounds(self) -> Array:
        """(2, 3) lowest and highest corner of the whole set."""
        reach = self.reach
        return np.array([(self.center - reach).min(0), (self.center + reach).max(0)])

    def from_local(self, points: Array) -> Array:
        """(k, 3) or (n, k, 3) points of [-1, 1]^3, placed in each box: (n, k, 3)."""
        return (points * self.half[:, None]) @ self.rotation.swapaxes(1, 2) + self.center[:, None]

    def to_local(self, points: Array) -> Array:
        """(k, 3) or (n, k, 3) points in each box's own frame, where the box is [-1, 1]^3: (n, k, 3)."""
        return (points - self.center[:, None]) @ self.rotation / self.half[:, None]

    def mirrored(self, signs: Array) -> Boxes:
        """Reflected through the origin along each axis whose sign is -1; the same local axes flip with it."""
        return Boxes(self.center * signs, self.half, self.rotation * signs[..., :, None] * signs[..., None, :])

    def stretched(self, scale: Array) -> Boxes:
        """Scaled about the origin by a factor for each axis. A tilted box would shear, so it gets the nearest box."""
        axes = scale[..., :, None] * self.rotation
        length = np.linalg.norm(axes, axis=1)
        # Weighting by size keeps a rod pointing at its ends, and a board in its plane.
        weight = self.half / self.half.max(1, keepdims=True) + 1e-3
        return Boxes(self.center * scale, self.half * length, nearest_rotation(axes * weight[:, None] ** 2))

    def relative_to(self, frames: Boxes) -> Boxes:
        """Seen from the centre and axes of one box, or of one box each. Lengths do not change."""
        center = ((self.center - frames.center)[:, None] @ frames.rotation)[:, 0]
        return Boxes(center, self.half, frames.rotation.swapaxes(1, 2) @ self.rotation)

    def placed_in(self, frames: Boxes) -> Boxes:
        """The inverse of `relative_to`."""
        center = (frames.rotation @ self.center[..., None])[..., 0] + frames.center
        return Boxes(center, self.half, frames.rotation @ self.rotation)

    def canonical_turns(self) -> Array:
        """(n, 3, 3) the turn that brings each box's axes nearest to the world's."""
        return TURNS[(self.rotation.swapaxes(1, 2) @ _UPRIGHT).reshape(-1, 9).dot(TURNS.reshape(-1, 9).T).argmax(1)]

    def canonical(self) -> Boxes:
        """The same boxes, each in the one of its 24 forms that is least rotated."""
        if (self.rotation.diagonal(0, 1, 2) > _NEARLY_UPRIGHT).all():
            return self
        turns = self.canonical_turns()
        return Boxes(self.center, np.einsum("ni,nij->nj", self.half, np.abs(turns)), self.rotation @ turns)
