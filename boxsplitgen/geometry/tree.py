"""Box trees: leaves merged bottom-up by tightness to one root (paper 3.2), keeping mirror symmetry."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes, nearest_rotation
from boxsplitgen.geometry.frame import Frame
from boxsplitgen.geometry.symmetry import mirror_images

_TILT_GAIN = 0.7  # a parent tilts only if that leaves less than this share of its upright volume
_PADDING = 0.01  # gives thin boxes some volume, so that distance counts between them too
_OTHER_GROUP = 100.0


@dataclass(frozen=True)
class Tree:
    """boxes: the n leaves, then the n - 1 parents in the order they were merged; the root is last.

    children: (n - 1, 2) for each parent. steps: (n - 1,) counts merges from 1; mirror images share a step.
    """

    boxes: Boxes
    children: Array
    steps: Array


def _tightest(points: Array, tilts: Array) -> Boxes:
    """For (n, k, 3) points and (n, m, 3, 3) tilts to try, the upright box or a clearly tighter one."""
    count = len(points)
    frames = np.concatenate([np.broadcast_to(np.eye(3), (count, 1, 3, 3)), tilts], axis=1)
    volume = (np.ptp(points[:, None] @ frames, axis=2) + _PADDING * np.ptp(points, axis=1).max()).prod(2)
    volume[:, 0] *= _TILT_GAIN
    return Boxes.around(points, frames[np.arange(count), volume.argmin(1)])


def enclose(boxes: Boxes) -> Boxes:
    """One tight box around all of them."""
    return _tightest(boxes.corners().reshape(1, -1, 3), boxes.canonical().rotation[None])


def _parents(a: Boxes, b: Boxes, twins: Array) -> Boxes:
    """A tight box around each pair. Twins may only take their mean tilt, which is itself symmetric."""
    points = np.concatenate([a.corners(), b.corners()], axis=1)
    if (a.rotation == np.eye(3)).all() and (b.rotation == np.eye(3)).all():
        return Boxes.around(points, a.rotation)
    mean = nearest_rotation(a.rotation + b.rotation)
    own = [np.where(twins[:, None, None], mean, side.rotation) for side in (a, b)]
    return _tightest(points, np.stack([mean, *own], axis=1))


def _symmetries(leaves: Boxes) -> Array:
    """(g, n) where each reflection that leaves the whole layout unchanged sends each leaf; the identity is first."""
    maps = [np.arange(len(leaves))]
    for axis in (0, 2):
        images = mirror_images(leaves, axis)
        if (images >= 0).all():
            maps += [images[earlier] for earlier in maps]
    return np.array(maps)


def merge_tree(
    leaves: Boxes, groups: Sequence[str] | None = None, rng: np.random.Generator | None = None, noise: float = 0.2
) -> Tree:
    """Merge the pair that adds the least empty volume, along with its mirror images, until one box is left.

    Leaves of one group merge before any two groups do. With `rng`, costs are shaken by `noise`.
    """
    frame, count = Frame.around(leaves), len(leaves)
    total = 2 * count - 1
    unit = frame.to_unit(leaves).canonical()
    nodes = unit[np.minimum(np.arange(total), count - 1)]
    images = np.pad(_symmetries(unit), ((0, 0), (0, count - 1)))
    group = np.pad(np.unique(groups or [""] * count, return_inverse=True)[1], (0, count - 1))
    cost = np.full((total, total), np.inf)
    alive = np.arange(total) < count
    children: list[Array] = []
    steps: list[int] = []

    def parents_of(a: Array, b: Array) -> Boxes:
        return _parents(nodes[a], nodes[b], (images[:, a] == b).any(0))

    def price(first_new: int) -> None:
        a, b = np.nonzero(np.triu(alive[:, None] & (alive & (np.arange(total) >= first_new)), 1))
        # A pair can merge only if no mirror image of it shares just one box with it.
        allowed = ((images[:, a] == a) | (images[:, a] == b)) == ((images[:, b] == a) | (images[:, b] == b))
        a, b = a[allowed.all(0)], b[allowed.all(0)]
        if len(a):
            whole, volume = (parents_of(a, b).half + _PADDING).prod(1), (nodes.half + _PADDING).prod(1)
            added = np.maximum(whole - volume[a] - volume[b], 0) + 0.1 * whole
            shake = rng.lognormal(0, noise, len(a)) if rng else 1
            cost[a, b] = added * shake + _OTHER_GROUP * (group[a] != group[b])

    price(0)
    while len(children) < count - 1:
        best = np.unravel_index(cost.argmin(), cost.shape)
        pairs = np.array(sorted({tuple(sorted(pair)) for pair in images[:, best].tolist()}))
        new = count + len(children) + np.arange(len(pairs))
        merged = parents_of(*pairs.T)
        nodes.center[new], nodes.half[new], nodes.rotation[new] = merged.center, merged.half, merged.rotation
        parent = np.zeros(total, int)
        parent[pairs] = new[:, None]
        images[:, new] = parent[images[:, pairs[:, 0]]]
        group[new] = np.where(group[best[0]] == group[best[1]], group[best[0]], total + new[0])
        alive[pairs], alive[new] = False, True
        cost[pairs], cost[:, pairs] = np.inf, np.inf
        children += list(pairs)
        steps += [len(children)] * len(pairs)
        price(new[0])
    boxes = Boxes.join([leaves, frame.from_unit(nodes[count:])])
    return Tree(boxes, np.array(children, int).reshape(-1, 2), np.array(steps, int))
