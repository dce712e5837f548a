"""Mirror twins and repeated parts."""

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.frame import Frame

MIRRORS = 1 - 2 * np.eye(3)  # row k holds the signs that reflect axis k
_SLACK = 0.004  # of the layout's longest side: nobody draws twins exactly
_SAME_SIZE = 0.12
_SAME_TILT = 0.15


def mirror_images(boxes: Boxes, axis: int) -> Array:
    """For canonical boxes in the unit frame: the index of each one's mirror image, its own if centred, or -1."""
    image = boxes.mirrored(MIRRORS[axis])
    error = (
        np.abs(image.center[:, None] - boxes.center)
        + np.abs(image.half[:, None] - boxes.half)
        + (np.abs(image.rotation[:, None] - boxes.rotation) * boxes.half[:, None]).sum(3)
    ).max(2)
    own = np.arange(len(boxes))
    best = (error - 1e-9 * np.eye(len(boxes))).argmin(1)
    return np.where((error[own, best] < np.minimum(_SLACK, boxes.half.min(1))) & (best[best] == own), best, -1)


def find_twins(boxes: Boxes) -> Array:
    """The index of each box's left-right twin, or -1."""
    images = mirror_images(Frame.around(boxes).to_unit(boxes).canonical(), 0)
    return np.where(images == np.arange(len(boxes)), -1, images)


def find_repeats(boxes: Boxes) -> tuple[Array, Array]:
    """Boxes of one size and tilt, such as four legs, hold one part. For canonical boxes in the unit frame.

    Returns (n,) the box whose part each one takes, and (n, 3) the signs that reflect that part into it.
    """
    side = np.where(np.abs(boxes.center) > _SLACK, np.sign(boxes.center), 0) * [1, 0, 1]
    signs = np.where(side[:, None] * side < 0, -1.0, 1.0)
    same_size = np.abs(np.log(boxes.half[:, None] / boxes.half)).max(2) < _SAME_SIZE

    def same_tilt(signs: Array) -> Array:
        reflected = boxes.rotation * signs[..., :, None] * signs[..., None, :]
        return np.abs(reflected - boxes.rotation[:, None]).max((2, 3)) < _SAME_TILT

    # A row of tilted slats is shifted, not reflected, where it crosses the middle.
    signs = np.where(same_tilt(signs)[..., None], signs, signs * [1, 1, 0] + [0, 0, 1])
    alike = same_size & same_tilt(signs)
    sources = np.full(len(boxes), -1)
    place = np.round(boxes.center, 3)
    for index in np.lexsort((-place[:, 1], -place[:, 2], -place[:, 0])):
        if sources[index] < 0:
            sources[alike[:, index] & (sources < 0)] = index
    return sources, signs[np.arange(len(boxes)), sources]
