"""Splitting mirror twins alike. All boxes here are canonical and in the unit frame."""

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.symmetry import MIRRORS, mirror_images

_FITS_WITHIN = 0.004


def mirror_mates(boxes: Boxes, pivot: int) -> dict[int, Array]:
    """The other boxes that split as the pivot does, each with the signs that reflect the pivot onto it.

    Left and right twins always do; front and back ones only if the whole layout is symmetric that way.
    """
    mates = {pivot: np.ones(3)}
    for axis in (0, 2):
        images = mirror_images(boxes, axis)
        if axis == 0 or (images >= 0).all():
            for mate, signs in list(mates.items()):
                mates.setdefault(int(images[mate]), signs * MIRRORS[axis])
    return {mate: signs for mate, signs in mates.items() if mate not in (pivot, -1)}


def carried(children: Boxes, source: Boxes, target: Boxes, signs: Array) -> Boxes:
    """The children of `source`, reflected and fitted into `target`, which may be a slightly different size."""
    image, scale = children.relative_to(source).mirrored(signs), target.half[0] / source.half[0]
    return (image.stretched(scale) if np.abs(scale - 1).max() > 1e-12 else image).placed_in(target)


def lagging_twin(boxes: Boxes) -> tuple[int, Boxes] | None:
    """A box whose mirror image has just been split in two, and the two children that restore the symmetry."""
    lone = np.flatnonzero(mirror_images(boxes, 0) < 0)
    if len(lone) < 3:
        return None
    images = boxes[lone].mirrored(MIRRORS[0])
    for index in lone:
        box = boxes[index]
        corners = images.relative_to(box).corners()
        within = (np.abs(corners) < box.half + _FITS_WITHIN).all((1, 2)) & (lone != index)
        if within.sum() == 2 and (np.ptp(corners[within], axis=(0, 1)) > 2 * (box.half - _FITS_WITHIN)).all():
            return int(index), images[within]
    return None
