"""The frame that the networks work in: centred, facing front, longest side 1."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes


@dataclass(frozen=True)
class Frame:
    """pose: one box, the layout's overall bounds."""

    pose: Boxes

    @classmethod
    def around(cls, boxes: Boxes) -> Self:
        """A layout that is turned as a whole about the vertical is seen from its own front."""
        largest = int(boxes.half.prod(1).argmax())
        if boxes.rotation[largest, 0, 0] == 1:  # at most leaning back, which is the usual case and much quicker
            low, high = boxes.bounds()[:, None]
            return cls(Boxes((low + high) / 2, (high - low) / 2, np.eye(3)[None]))
        front = boxes[largest].canonical().rotation[0, :, 2]
        cos, sin = np.array([front[2], front[0]]) / np.hypot(front[2], front[0])
        yaw = np.array([[cos, 0, sin], [0, 1, 0], [-sin, 0, cos]])
        poses = Boxes.around(boxes.corners().reshape(-1, 3), np.array([np.eye(3), yaw]))
        return cls(poses[int(poses.volume[1] < 0.95 * poses.volume[0])])

    @property
    def scale(self) -> float:
        return 2 * float(self.pose.half.max())

    def to_unit(self, boxes: Boxes) -> Boxes:
        """Each box keeps its form: call `canonical` on the result where the form must not matter."""
        seen = boxes.relative_to(self.pose)
        return Boxes(seen.center / self.scale, seen.half / self.scale, seen.rotation)

    def from_unit(self, boxes: Boxes) -> Boxes:
        return Boxes(boxes.center * self.scale, boxes.half * self.scale, boxes.rotation).placed_in(self.pose)


def quantised(values: Array, bits: int) -> Array:
    """Rounded, so that a layout gives the same numbers in any unit and at any distance from the origin."""
    return np.rint(values * 2.0**bits + 0.0137) / 2.0**bits  # the offset keeps round numbers off the ties


def standardised(boxes: Boxes) -> tuple[Frame, Boxes, Array]:
    """The layout's frame, its boxes there in canonical form and order, and the index that each one had."""
    frame = Frame.around(boxes)
    unit = frame.to_unit(boxes).canonical()
    order = np.lexsort(quantised(np.hstack([unit.rotation.reshape(-1, 9), unit.half, -unit.center]), 16).T)
    return frame, unit[order], order
