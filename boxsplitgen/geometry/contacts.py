"""Which boxes touch."""

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes

TOUCHING = 0.01  # of the layout's longest side
_NEXT, _LAST = [1, 2, 0], [2, 0, 1]


def gaps(a: Boxes, b: Boxes) -> Array:
    """(len(a), len(b)) widest separation along the 15 separating axes; negative where two boxes overlap."""
    turn = a.rotation.swapaxes(1, 2)[:, None] @ b.rotation
    spread = np.abs(turn)
    offset = (b.center - a.center[:, None]) @ a.rotation
    half_a, half_b = a.half[:, None, :, None], b.half[None, :, None, :]
    along_a = np.abs(offset) - a.half[:, None] - (spread * half_b).sum(3)
    along_b = np.abs((offset[..., None] * turn).sum(2)) - b.half - (spread * half_a).sum(2)
    widest = np.maximum(along_a, along_b).max(2)
    length = np.sqrt(np.maximum(1 - turn**2, 0))
    skew = (length > 1e-3) & (spread > 1e-6)  # other edge pairs only repeat a face's axis
    if not skew.any():
        return widest
    across = (
        np.abs(offset[..., _LAST, None] * turn[:, :, _NEXT] - offset[..., _NEXT, None] * turn[:, :, _LAST])
        - half_a[:, :, _NEXT] * spread[:, :, _LAST]
        - half_a[:, :, _LAST] * spread[:, :, _NEXT]
        - half_b[..., _NEXT] * spread[..., _LAST]
        - half_b[..., _LAST] * spread[..., _NEXT]
    )
    return np.maximum(widest, np.where(skew, across / np.maximum(length, 1e-3), -np.inf).max((2, 3)))


def label_groups(linked: Array) -> Array:
    """For a symmetric (n, n) relation, the lowest index that each item is connected to."""
    reached = (linked | np.eye(len(linked), dtype=bool)).astype(np.float32)
    for _ in range((len(linked) - 1).bit_length()):
        reached = np.minimum(reached @ reached, 1)
    return reached.argmax(1)


def touching_groups(boxes: Boxes) -> Array:
    """(n,) a label for each box, shared by the boxes that form one piece."""
    return label_groups(gaps(boxes, boxes) <= TOUCHING * np.ptp(boxes.bounds(), axis=0).max() * (1 + 1e-9))
