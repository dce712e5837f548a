"""Monitors and televisions. Their depths and heights overlap, so that one box leaves several kinds open."""

from collections.abc import Callable
from math import atan2, degrees, hypot
from typing import NamedTuple

from boxsplitgen_training.families import lofts
from boxsplitgen_training.families.assembly import (
    Assembly,
    Frame,
    Span,
    about,
    centred,
    divided,
    over,
    reclined,
    rotation_about,
    shrunk,
    spaced,
    under,
)
from boxsplitgen_training.families.hollows import recessed
from boxsplitgen_training.families.implicit import swapped
from boxsplitgen_training.families.solids import (
    FULL,
    ROD_X,
    ROD_Y,
    ROD_Z,
    block,
    bowed,
    hoop,
    rounded,
    slab,
    sloped,
    soft,
    tapered,
)
from boxsplitgen_training.families.supports import Legs

# Rounded, since a crease that runs across the grid comes out ragged.
_HOUSING = tapered(tapered(rounded(0.07, 0.07), "x", "z", low=0.72), "y", "z", low=0.72)


class _Screen(NamedTuple):
    width: float
    height: float
    thickness: float
    lift: float
    frame: Frame  # at the middle of the panel's back
    rear: float  # the depth of what bulges behind it


def _fittings(build: Assembly, screen: _Screen, flat: bool) -> None:
    """Any of a camera or a light bar on top, and a sound bar below or a speaker at each side."""
    width, edge, z, frame = screen.width, screen.height / 2, (0, screen.thickness), screen.frame
    size, top = 0.04 * width, build.weighted({"none": 7, "camera": 2, "light": width < 0.8})
    if top == "camera":
        shape = build.pick(block, rounded(FULL, FULL))
        build.add("screen", shape, centred(build.pick(1.5, 3) * size), over(edge, size), z, frame=frame)
    elif top == "light":
        build.add("screen", block, centred(1.5 * size), over(edge, size), z, frame=frame)
        build.add("screen", ROD_X, centred(0.6 * width), over(edge + 0.4 * size, size), about(z[1], size), frame=frame)
    sound = build.weighted({"none": 6, "bar": 2 * (screen.lift > 0.085 * width), "sides": 1.2}) if flat else "none"
    shape = build.pick(block, rounded(y=0.3 * size, z=0.3 * size))
    if sound == "bar":
        x = centred(width * build.between(0.6, 0.95))
        build.add("screen", shape, x, under(-edge, 1.1 * size), (0, z[1] + 0.4 * size), frame=frame)
    elif sound == "sides":
        y = centred(screen.height * build.between(0.65, 0.9))
        build.add("screen", shape, over(width / 2, 1.8 * size), y, (0, z[1] + 0.3 * size), "x", frame)


def _screen(build: Assembly, width: float, lift: float, tilt: float = 0, wide: bool = False) -> _Screen:
    """A flat or curved panel whose lower edge is at `lift`, often with a housing behind it."""
    height = width / (build.pick(1.75, 1.75, 1.75, 2.3) if wide else build.pick(1.75, 1.75, 1.55, 1.3, 1.3, 2.3))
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
    screen = _Screen(width, height, thickness, lift, frame, rear)
    _fittings(build, screen, flat=not bow)
    return screen


def _plate(build: Assembly, width: float, depth: float, rise: float, z: float) -> float:
    shape = build.pick(block, slab(0.15 * depth), ROD_Y, ROD_Y, lofts.DOME, tapered(block, "x", "z", low=0.65))
    rise *= 1.8 if shape is lofts.DOME else 1
    build.add("stand", shape, centred(width), (0, rise), about(z, depth))
    return rise


def _desk_foot(build: Assembly, width: float, z: float, spread: float = 1, pair: bool = False) -> float:
    """A plate, steps, or feet in a V, a T, an H or a U, under a column at `z`. Returns where the column starts.

    A V has no room for a `pair` of columns.
    """
    rise, bar = width * build.between(0.028, 0.036), 0.06 * width
    kind = build.weighted({"plate": 5, "steps": 1.2, "V": 1.6 * (not pair), "H": 1.2, "U": 1.2})
    if kind == "V":
        foot = build.pick(block, sloped(block, 0.3))
        for angle, reach, mirror in ((55, 0.38 * spread, "x"), (180, build.between(0.12, 0.3), "")):
            frame = Frame((0, 0, z), rotation_about("y", angle))
            build.add("stand", foot, centred(bar), (0, rise), (0, reach * width), mirror, frame)
        return 0
    depth = width * build.pick(build.between(0.26, 0.45), build.between(0.3, 0.78))
    across, middle = min(spread * depth * build.pick(1, 1.2, 1.4), 0.85 * spread * width), z + 0.25 * depth
    if kind in ("H", "U"):
        rear = z - (0.25 * depth if kind == "H" else 0.75 * bar)
        build.add("stand", block, under(across / 2, bar), (0, rise), over(rear, depth), "x")
        build.add("stand", block, centred(across - 2 * bar), (0, rise), about(z, 1.5 * bar))
        return rise
    if kind == "plate":
        return 0.5 * _plate(build, across, depth, rise, middle)
    shape = build.pick(block, slab(0.2 * depth))
    build.add("stand", shape, centred(across), (0, rise), about(middle, depth))
    build.add("stand", shape, centred(0.7 * across), over(rise, rise), about(z + 0.1 * depth, 0.5 * depth))
    return 2 * rise


def monitor(build: Assembly) -> None:
    """A panel hinged on a column behind it, which may be telescopic or a pair of rods."""
    width = build.between(0.42, 0.75)
    screen = _screen(build, width, width * build.between(0.1, 0.32), build.maybe(0.35, 4, 9))
    kind = build.weighted({"column": 5, "telescope": 1.5, "pair": 1.3})
    shape, across, depth = build.pick((block, 0.11, 0.04), (block, 0.2, 0.03), (ROD_Y, 0.07, 0.07))
    across, depth, hinge = across * width, depth * width, 0.09 * width
    z, middle = -screen.rear - 0.05 * width - depth / 2, screen.frame.origin[1]
    bracket = 0.18 * width if kind == "pair" else min(across, hinge)
    build.add("stand", block, centred(bracket), about(middle, hinge), (z, 0.2 * screen.thickness))
    y = (_desk_foot(build, width, z, pair=kind == "pair"), middle + hinge * build.pick(0.5, 1.2))
    if kind == "pair":
        build.add("stand", shape, about(0.065 * width, 0.04 * width), y, about(z, 0.04 * width), "x")
        return
    if kind == "telescope":
        build.add("stand", shape, centred(across + 0.03 * width), (y[0], 0.5 * middle), about(z, depth + 0.03 * width))
        y = (0.5 * middle, y[1])
    build.add("stand", shape, centred(across), y, about(z, depth))


def arm_monitor(build: Assembly) -> None:
    """A panel held out from a pole by a level arm or a jointed one."""
    width = build.between(0.45, 0.7)
    screen = _screen(build, width, width * build.between(0.22, 0.34))
    bar, middle = width * build.between(0.05, 0.065), screen.frame.origin[1]
    wrist = -screen.rear - 0.04 * width
    z = wrist - width * build.between(0.2, 0.38)
    build.add("stand", block, centred(0.16 * width), about(middle, 0.16 * width), (wrist, -screen.rear))
    depth, rise = 1.3 * (0.1 * width - z), 0.03 * width
    build.add("stand", build.pick(block, slab(0.05)), centred(0.45 * width), (0, rise), over(z - 1.5 * bar, depth))
    if build.chance(0.5):
        top, elbow = middle + 2 * bar, middle
    else:
        top = elbow = middle * build.between(0.5, 0.65)
        build.add("stand", ROD_X, centred(1.4 * bar), about(elbow, 1.7 * bar), about(z, 1.7 * bar))
    build.add("stand", ROD_Y, centred(bar), (rise, top), about(z, bar))
    build.link("stand", build.pick(block, soft(bar / 2)), 0.9 * bar, (0, elbow, z), (0, middle, wrist - 0.2 * bar))


def screen_bank(build: Assembly) -> None:
    """Two or four panels on one pole."""
    columns, rows = build.pick((2, 1), (2, 1), (2, 1), (1, 2), (2, 2))
    width = build.between(0.42, 0.6)
    height, gap, bar = width / build.pick(1.75, 1.55), 0.045 * width, 0.06 * width
    thickness, lift = width * build.between(0.03, 0.05), width * build.between(0.16, 0.26)
    panel, mount = recessed(block, 0.03 * width, 0.2), width * build.maybe(0.6, 0.03, 0.05)
    x, mirror = ((width + gap) / 2, "x") if columns == 2 else (0, "")
    levels = [sum(cell) / 2 for cell in divided(over(lift, rows * (height + gap)), rows)]
    for y in levels:
        build.add("screen", panel, about(x, width), about(y, height), (0, thickness), mirror)
        if mount:
            build.add("screen", block, about(x, 0.4 * width), about(y, 0.4 * height), (-mount, 0), mirror)
        build.add("stand", block, centred(2 * x + 0.2 * width), about(y, bar), under(-mount, bar))
    z = -mount - 1.25 * bar
    y = _desk_foot(build, width, z, spread=1.3 if columns == 2 else 1)
    build.add("stand", build.pick(block, ROD_Y), centred(1.2 * bar), (y, levels[-1] + bar), about(z, 1.2 * bar))


def floor_screen(build: Assembly) -> None:
    """A television on one post or two, with any of a shelf and castors."""
    width = build.between(0.95, 1.4)
    screen = _screen(build, width, build.between(0.4, 0.95), wide=True)
    post, depth, x = build.between(0.05, 0.07), build.between(0.42, 0.72), width * build.pick(0, 0.2)
    z, reach, middle = -screen.rear - post / 2, 0.2 * width if x else 0.28 * width, -screen.rear / 2
    kind, y = build.pick("plate", "skids", "skids", *(() if x else ("star",))), 0.0
    if kind != "star" and build.chance(0.45):
        y = 0.07
        for along in (-1, 1):
            build.add("stand", ROD_X, about(reach, 0.04), (0, y + 0.006), about(middle + along * 0.42 * depth, y), "x")
    if kind == "plate":
        build.add("stand", slab(0.04), centred(2 * reach + 0.12), over(y, 0.04), about(middle, depth))
    elif kind == "skids":
        build.add("stand", block, about(reach, post), over(y, 0.04), about(middle, depth), "x")
        build.add("stand", block, centred(2 * reach - post), over(y, 0.04), about(z, post))
    else:
        for angle in (50, 130):
            frame = Frame((0, 0, z), rotation_about("y", angle))
            build.add("stand", block, centred(post), (0, 0.04), (0, 0.75 * depth), "x", frame)
    top = screen.frame.origin[1] + 0.2 * screen.height
    shape = build.pick(block, block, rounded(0.015, z=0.015))
    build.add("stand", shape, about(x, post if x else 1.8 * post), (y + 0.02, top), about(z, post), "x" if x else "")
    if build.chance(0.5):
        build.add("stand", block, centred(0.4 * width + post), about(0.6 * screen.lift, 0.028), over(z, 0.3))


def easel(build: Assembly) -> None:
    """A panel that leans on two legs, with one or two more behind."""
    width, tilt = build.between(0.9, 1.3), build.between(7, 10)
    screen = _screen(build, width, build.between(0.4, 0.8), tilt, wide=True)
    leg, x, shape = build.between(0.04, 0.05), 0.22 * width, build.pick(block, ROD_Y)
    rise = 0.2 * screen.height
    _, y, z = screen.frame.rotation @ [0, rise, -screen.rear - 0.3 * leg] + screen.frame.origin
    build.prop("stand", shape, (leg, leg), (x, y, z), screen.frame.rotation, "x")
    build.add("stand", block, centred(2 * x + leg), about(y, 1.4 * leg), about(z, 1.4 * leg))
    rear = build.pick(0, x)
    build.prop("stand", shape, (leg, leg), (rear, y, z), rotation_about("x", 2 * tilt), "x" if rear else "")
    if build.chance(0.6):
        level = about(-screen.height / 2 - 0.55 * screen.lift, 0.8 * leg)
        build.add("stand", block, centred(2 * x), level, about(-screen.rear - 0.3 * leg, 0.6 * leg), frame=screen.frame)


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
    screen = _screen(build, width, width * build.between(0.05, 0.15), wide=True)
    kind, z = build.pick("neck", "neck", "posts", "feet", "feet", "star"), (0, screen.thickness)
    rise, depth, middle = 0.018 * width, width * build.between(0.17, 0.38), (screen.thickness - screen.rear / 2) / 2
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


def console_screen(build: Assembly) -> None:
    """A television on its own low bench, open case or pair of trestle ends."""
    width, kind = build.between(0.8, 1.4), build.pick("bench", "case", "ends")
    top, neck, board = width * build.between(0.14, 0.42), 0.05 * width, 0.028 * width
    screen = _screen(build, width, top + neck, wide=True)
    x, z = width * build.between(0.36, 0.5), centred(width * build.between(0.26, 0.6))
    build.add("stand", block, centred(width * build.between(0.1, 0.3)), (top, screen.lift), (0, screen.thickness))
    build.add("stand", block, centred(2 * x), under(top, board), z)
    if kind == "bench":
        Legs(build.pick("square", "cone"), 1.6 * board, x - 1.5 * board, z[1] - 1.5 * board, top - board).add(
            build, "stand"
        )
        return
    floor = board * (kind == "case")
    build.add("stand", block, under(x, board), (floor, top - board), z, "x")
    if floor:
        build.add("stand", block, centred(2 * x), (0, floor), z)
        for place in spaced(centred(2 * x), build.pick(0, 1, 2), board):
            build.add("stand", block, place, (floor, top - board), z)


def desktop(build: Assembly) -> None:
    """A panel on the computer's own case, often with a keyboard in front."""
    width = build.between(0.38, 0.6)
    case, depth = width * build.between(0.1, 0.2), width * build.between(0.4, 0.68)
    screen = _screen(build, width, case + width * build.between(0.07, 0.12))
    across, z = centred(width * build.between(0.7, 0.95)), about(-0.1 * depth, depth)
    build.add("stand", build.pick(block, slab(0.03)), across, (0, case), z)
    build.add("stand", build.pick(block, ROD_Y), centred(0.16 * width), (case, screen.lift), (0, screen.thickness))
    if build.chance(0.6):
        build.add("stand", sloped(block, 0.35), across, (0, 0.06 * width), over(z[1], width * build.between(0.2, 0.3)))


def _tube_base(build: Assembly, kind: str, width: float, lift: float, z: Span) -> None:
    middle, depth = sum(z) / 2, z[1] - z[0]
    if kind == "swivel":
        plate = min(0.68 * width, 0.9 * depth)
        rise = _plate(build, plate, plate, 0.035 * width, middle)
        build.add("stand", ROD_Y, centred(0.45 * plate), (rise, lift + 0.1 * width), about(middle, 0.45 * plate))
    elif kind == "plinth":
        build.add("stand", block, centred(0.8 * width), (0, lift), shrunk(z, 0.08 * depth))
    elif kind == "runners":
        build.add("stand", block, about(0.34 * width, 0.08 * width), (0, lift), shrunk(z, 0.05 * depth), "x")
    else:
        leg, shape = 0.075 * width, lofts.ROUND_TAPER if kind == "legs" else build.pick(block, ROD_Y)
        for along in (over(z[0] + leg / 2, leg), under(z[1] - leg / 2, leg)):
            build.add("stand", shape, about(0.36 * width, leg), (0, lift), along, "x")
        if kind == "legs" and build.chance(0.5):
            build.add("stand", block, centred(0.72 * width), about(0.45 * lift, 0.03 * width), shrunk(z, leg))


def tube_set(build: Assembly) -> None:
    """A deep monitor or an old television, with any of knobs, side speakers, a handle and an aerial."""
    width, kind = build.between(0.36, 0.66), build.pick("swivel", "swivel", "feet", "legs", "plinth", "runners")
    height, whole = width * build.between(0.66, 0.9), width * build.between(0.5, 0.95)
    depth = whole * (build.between(0.3, 0.45) if kind == "swivel" else build.between(0.6, 0.75))
    lift = width * {"swivel": 0.12, "legs": build.between(0.2, 0.5)}.get(kind, 0.05)
    y, chin, knob = over(lift, height), 0.1 * width * (kind != "swivel" or build.chance(0.5)), 0.075 * width
    front = recessed(build.pick(block, rounded(0.03, 0.03)), 0.075 * width, 0.06, chin)
    build.add("screen", front, centred(width), y, (0, depth))
    build.add("screen", _HOUSING, centred(0.94 * width), about(sum(y) / 2, 0.94 * height), (depth - whole, 0))
    _tube_base(build, kind, width, lift, (depth - whole if kind == "swivel" else 0, depth))
    if chin and build.chance(0.55):
        build.add("screen", ROD_Z, about(0.32 * width, knob), over(lift + 0.05 * width, knob), over(depth, 0.02), "x")
    if build.chance(0.25):
        build.add("screen", block, over(width / 2, 0.14 * width), shrunk(y, 0.08 * height), (0, 0.9 * depth), "x")
    top = build.weighted({"none": 6, "handle": 1.5, "aerial": 2})
    if top == "handle":
        build.add(
            "screen", swapped(hoop, "zyx"), centred(0.45 * width), over(y[1], 0.1 * width), about(depth / 2, knob)
        )
    elif top == "aerial":
        build.add("screen", lofts.DOME, centred(2.2 * knob), over(y[1], knob), about(depth / 2, 2.2 * knob))
        frame, rod = Frame((0, y[1], depth / 2), rotation_about("z", -build.between(35, 55))), centred(0.028 * width)
        build.add("screen", ROD_Y, rod, (0, width * build.between(0.3, 0.42)), rod, "x", frame)


DISPLAYS: dict[Callable[[Assembly], None], float] = {
    monitor: 32,
    leaning_monitor: 5,
    arm_monitor: 6,
    screen_bank: 7,
    television: 18,
    floor_screen: 9,
    easel: 3,
    console_screen: 8,
    desktop: 4,
    tube_set: 10,
}
