"""Monitors and televisions."""

from collections.abc import Callable
from math import atan2, degrees, hypot
from typing import NamedTuple

from boxsplitgen_training.families import lofts
from boxsplitgen_training.families.assembly import (
    Assembly,
    Frame,
    about,
    centred,
    over,
    reclined,
    rotation_about,
    under,
)
from boxsplitgen_training.families.hollows import recessed
from boxsplitgen_training.families.solids import FULL, ROD_Y, ROD_Z, block, bowed, rounded, slab, sloped, tapered

# Rounded, since a crease that runs across the grid comes out ragged.
_HOUSING = tapered(tapered(rounded(0.07, 0.07), "x", "z", low=0.72), "y", "z", low=0.72)


class _Screen(NamedTuple):
    width: float
    height: float
    thickness: float
    lift: float
    frame: Frame  # at the middle of the panel's back
    rear: float  # the depth of what bulges behind it


def _screen(build: Assembly, width: float, lift: float, tilt: float = 0, wide: bool = False) -> _Screen:
    """A flat or curved panel whose lower edge is at `lift`, often with a housing behind it."""
    height = width / (build.pick(1.75, 1.75, 1.75, 2.3) if wide else build.pick(1.75, 1.75, 1.55, 1.3, 2.3))
    thickness, frame = width * build.between(0.028, 0.055), reclined(lift + height / 2, 0, tilt)
    bow = width * build.maybe(0.5 if width > 2 * height else 0.08, 0.04, 0.06)
    chin, corner = height * build.maybe(0.4, 0.04, 0.12), build.pick(block, block, rounded(0.02, 0.02))
    panel = bowed(block, bow) if bow else recessed(corner, width * build.between(0.02, 0.045), 0.2, chin)
    build.add("screen", panel, centred(width), centred(height), (0, thickness + bow), frame=frame)
    rear = 0 if bow else width * build.maybe(0.6, 0.025, 0.06)
    if rear:
        share = build.between(0.5, 0.88)
        shape = build.pick(block, _HOUSING, _HOUSING)
        build.add("screen", shape, centred(share * width), centred(share * height), (-rear, 0), frame=frame)
    return _Screen(width, height, thickness, lift, frame, rear)


def _plate(build: Assembly, width: float, depth: float, rise: float, z: float) -> float:
    shape = build.pick(block, slab(0.15 * depth), ROD_Y, ROD_Y, lofts.DOME, tapered(block, "x", "z", low=0.65))
    rise *= 1.8 if shape is lofts.DOME else 1
    build.add("stand", shape, centred(width), (0, rise), about(z, depth))
    return rise


def monitor(build: Assembly) -> None:
    """A panel hinged on a column behind it, which rises from a plate or from splayed feet."""
    width = build.between(0.42, 0.75)
    screen = _screen(build, width, width * build.between(0.13, 0.24), build.maybe(0.35, 4, 9))
    shape, across, depth = build.pick((block, 0.11, 0.04), (block, 0.2, 0.03), (ROD_Y, 0.07, 0.07))
    across, depth, hinge = across * width, depth * width, 0.09 * width
    z, middle = -screen.rear - 0.05 * width - depth / 2, screen.frame.origin[1]
    build.add("stand", block, centred(min(across, hinge)), about(middle, hinge), (z, 0.2 * screen.thickness))
    rise = width * build.between(0.02, 0.032)
    if build.chance(0.25):
        foot = build.pick(block, sloped(block, 0.3))
        for angle, reach, mirror in ((55, 0.38, "x"), (180, 0.14, "")):
            frame = Frame((0, 0, z), rotation_about("y", angle))
            build.add("stand", foot, centred(0.055 * width), (0, 1.2 * rise), (0, reach * width), mirror, frame)
        y = 0.0
    else:
        plate = width * build.between(0.34, 0.42)
        y = 0.5 * _plate(build, plate * build.pick(1, 1.2, 1.4), plate, rise, z + 0.25 * plate)
    build.add("stand", shape, centred(across), (y, middle + hinge * build.pick(0.5, 1.2)), about(z, depth))


def leaning_monitor(build: Assembly) -> None:
    """A panel on one bent sheet."""
    width = build.between(0.48, 0.7)
    screen = _screen(build, width, width * build.between(0.11, 0.17), build.maybe(0.5, 4, 8))
    sheet, x, heel = 0.02 * width, centred(width * build.between(0.22, 0.32)), -screen.rear - 0.15 * width
    build.add("stand", build.pick(block, slab(0.03, only="+z")), x, (0, sheet), (heel - sheet, 0.16 * width))
    rise, reach = screen.frame.origin[1] - sheet, -heel - screen.rear + sheet / 2
    frame = reclined(sheet, heel, -degrees(atan2(reach, rise)))
    build.add("stand", block, x, (-sheet / 2, hypot(rise, reach)), centred(sheet), frame=frame)


def television(build: Assembly) -> None:
    """A wide panel on a central stand, on two posts, or on a foot near each end."""
    width = build.between(0.8, 1.6)
    screen = _screen(build, width, width * build.between(0.05, 0.1), wide=True)
    kind, z = build.pick("neck", "neck", "posts", "feet", "feet", "star"), (0, screen.thickness)
    rise, depth, middle = 0.018 * width, width * build.between(0.2, 0.27), (screen.thickness - screen.rear / 2) / 2
    if kind == "feet":
        x = about(width * build.between(0.26, 0.32), 0.025 * width)
        foot = build.pick(block, rounded(y=0.7 * rise, z=FULL, only="+y"))
        build.add("stand", foot, x, (0, 1.3 * rise), about(middle, depth), "x")
        build.add("stand", block, x, (rise, screen.lift), z, "x")
        return
    if kind == "star":
        for mirror, angle in (("x", 62), ("x", 125)):
            frame = Frame((0, 0, middle), rotation_about("y", angle))
            build.add("stand", block, centred(0.03 * width), (0, rise), (0, 1.1 * depth), mirror, frame)
    else:
        rise = 0.6 * _plate(build, width * build.between(0.4, 0.6), depth, rise, middle)
    if kind == "posts":
        build.add("stand", build.pick(block, ROD_Y), about(0.1 * width, z[1]), (rise, screen.lift), z, "x")
    else:
        build.add("stand", block, centred(width * build.between(0.07, 0.2)), (rise, screen.lift), z)


def tube_set(build: Assembly) -> None:
    """A deep monitor on a swivel, or an old television with knobs, on feet or legs."""
    width, swivel = build.between(0.36, 0.66), build.chance(0.5)
    height, depth = width * build.between(0.8, 0.9), width * (build.between(0.25, 0.4) if swivel else 0.55)
    lift = width * (0.12 if swivel else build.pick(0.05, 0.05, 0.45))
    y, rear, chin = over(lift, height), 0.85 * width - depth, 0.1 * width * (not swivel or build.chance(0.5))
    front = recessed(build.pick(block, rounded(0.03, 0.03)), 0.075 * width, 0.06, chin)
    build.add("screen", front, centred(width), y, (0, depth))
    build.add("screen", _HOUSING, centred(0.94 * width), about(sum(y) / 2, 0.94 * height), (-rear, 0))
    if swivel:
        rise = _plate(build, 0.68 * width, 0.68 * width, 0.035 * width, 0)
        build.add("stand", ROD_Y, centred(0.3 * width), (rise, lift + 0.1 * height), centred(0.3 * width))
        return
    leg, shape = 0.075 * width, lofts.ROUND_TAPER if lift > 0.1 else build.pick(block, ROD_Y)
    for z in (over(0, leg), under(depth - leg / 2, leg)):
        build.add("stand", shape, about(0.36 * width, leg), (0, lift), z, "x")
    if build.chance(0.6):
        build.add("screen", ROD_Z, about(0.32 * width, leg), over(lift + 0.05 * width, leg), over(depth, 0.02), "x")


DISPLAYS: dict[Callable[[Assembly], None], float] = {monitor: 40, leaning_monitor: 12, television: 36, tube_set: 12}
