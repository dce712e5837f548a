"""Places shapes in boxes, and makes the random choices for one object."""

from collections.abc import Mapping
from functools import partial
from itertools import product
from math import atan2, cos, degrees, hypot, radians, sin
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.field import Part, turned
from boxsplitgen_training.families.implicit import Shape, distance_field

T = TypeVar("T")
Span = tuple[float, float]
Point = tuple[float, float, float]

_MOST_PARTS = 20


def thinnest(size: float) -> float:
    """The least thickness that a layout of this overall size can hold."""
    return 0.0135 * size


def clearance(size: float) -> float:
    """The least gap that stays open in an object of this overall size: the mesher closes narrower ones."""
    return 0.017 * size


def about(middle: float, size: float) -> Span:
    return middle - size / 2, middle + size / 2


def centred(size: float) -> Span:
    return about(0, size)


def under(high: float, size: float) -> Span:
    return high - size, high


def over(low: float, size: float) -> Span:
    return low, low + size


def shrunk(span: Span, margin: float) -> Span:
    return span[0] + margin, span[1] - margin


def divided(span: Span, count: int) -> list[Span]:
    size = (span[1] - span[0]) / count
    return [over(span[0] + index * size, size) for index in range(count)]


def spaced(span: Span, count: int, size: float) -> list[Span]:
    """Equal bars with equal gaps between them and at both ends."""
    gap = (span[1] - span[0] - count * size) / (count + 1)
    return [over(span[0] + gap + index * (gap + size), size) for index in range(count)]


def parted(span: Span, count: int, gap: float) -> list[Span]:
    """Equal bars that reach both ends, with this gap between them."""
    return [shrunk(cell, gap / 2) for cell in divided(shrunk(span, -gap / 2), count)]


def rotation_about(axis: str, degrees: float) -> Array:
    first, second = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
    rotation = np.eye(3)
    rotation[first, first] = rotation[second, second] = cos(radians(degrees))
    rotation[second, first], rotation[first, second] = sin(radians(degrees)), -sin(radians(degrees))
    return rotation


class Frame(NamedTuple):
    """Axes in which several parts are laid out together, such as those of a reclined back."""

    origin: Point = (0, 0, 0)
    rotation: Array = np.eye(3)


WORLD = Frame()


def reclined(y: float, z: float, degrees: float) -> Frame:
    return Frame((0, y, z), rotation_about("x", -degrees))


class _Placed(NamedTuple):
    group: str
    shape: Shape
    center: Array
    half: tuple[float, ...]
    rotation: Array
    signs: tuple[int, ...]


def _field(placed: _Placed, signs: Array, turn: Array) -> Array:
    distance = distance_field(placed.shape, placed.half)
    return np.ascontiguousarray(turned(np.flip(distance, tuple(np.flatnonzero(signs < 0))), turn))


class Assembly:
    """One object under construction."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed)
        self._placed: list[_Placed] = []
        self.left_handed = False  # mirrors the finished object
        self.settles = False  # moves the finished object onto the floor, for one that is laid out about its own axis

    @property
    def spare(self) -> int:
        """How many more parts the object can take."""
        return _MOST_PARTS - len(self._placed)

    def between(self, low: float, high: float) -> float:
        return self._random.uniform(low, high)

    def chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def pick(self, *options: T) -> T:
        return self._random.choice(options)

    def weighted(self, options: Mapping[T, float]) -> T:
        return self._random.choices(list(options), list(options.values()))[0]

    def maybe(self, probability: float, low: float, high: float) -> float:
        """A size in the range, or else exactly zero."""
        return self.between(low, high) if self.chance(probability) else 0

    def add(self, group: str, shape: Shape, x: Span, y: Span, z: Span, mirror: str = "", frame: Frame = WORLD) -> None:
        """A part between these faces of the frame, with its images in each world axis that `mirror` names.

        After a minus sign, as in "-x", only the image is kept.
        """
        center = frame.rotation @ [sum(span) / 2 for span in (x, y, z)] + frame.origin
        half = tuple(float(high - low) / 2 for low, high in (x, y, z))
        images = (-1,) if "-" in mirror else (1, -1)
        for signs in product(*(images if axis in mirror else (1,) for axis in "xyz")):
            self._placed.append(_Placed(group, shape, center, half, frame.rotation, signs))

    def prop(
        self, group: str, shape: Shape, section: tuple[float, float], top: Point, rotation: Array, mirror: str = ""
    ) -> None:
        """A leaning leg, from the floor up to where its whole end is buried above `top`."""
        width, depth = section
        rise = (abs(rotation[1, 0]) * width + abs(rotation[1, 2]) * depth) / 2
        y = ((rise - top[1]) / rotation[1, 1], rise / rotation[1, 1])
        self.add(group, shape, centred(width), y, centred(depth), mirror, Frame(top, rotation))

    def link(self, group: str, shape: Shape, thickness: float, start: Point, end: Point, mirror: str = "") -> None:
        """A bar that runs half its thickness past two points with the same x, so that bars can share a knuckle."""
        rise, reach = end[1] - start[1], end[2] - start[2]
        frame = Frame(start, rotation_about("x", degrees(atan2(reach, rise))))
        y = shrunk((0, hypot(rise, reach)), -thickness / 2)
        self.add(group, shape, centred(thickness), y, centred(thickness), mirror, frame)

    def parts(self) -> list[Part]:
        _, _, center, half, rotation, signs = zip(*self._placed, strict=True)
        flips = np.array(signs) * [-1 if self.left_handed else 1, 1, 1]
        boxes = Boxes(np.array(center), np.array(half), np.array(rotation)).mirrored(flips)
        shift = np.round(boxes.bounds().mean(0) * [1, 0, 1], 12)
        if self.settles:
            shift[1] = boxes.bounds()[0, 1]
        final = Boxes(boxes.center - shift, boxes.half, boxes.rotation).canonical()
        return [
            Part(final[index : index + 1], partial(_field, placed, flips[index], turn), placed.group)
            for index, (placed, turn) in enumerate(zip(self._placed, boxes.canonical_turns(), strict=True))
        ]
