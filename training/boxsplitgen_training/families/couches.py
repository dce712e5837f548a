"""Couches, and the armchairs that are built like them."""

from collections.abc import Callable
from dataclasses import dataclass
from math import radians, tan

from boxsplitgen_training.families import lofts
from boxsplitgen_training.families.assembly import Assembly, Span, about, centred, divided, over, reclined, under
from boxsplitgen_training.families.implicit import Shape, swapped
from boxsplitgen_training.families.solids import (
    FULL,
    ROD_Y,
    block,
    crowned,
    rolled_arm,
    rounded,
    slab,
    sloped,
    soft,
    upright,
    wedge,
)

_SINK = 0.03  # a back cushion presses into the seat


@dataclass(frozen=True)
class _Upholstery:
    """One object's softness, shared by all its parts."""

    fillet: float
    crown: float

    @classmethod
    def drawn(cls, build: Assembly) -> "_Upholstery":
        return cls(*build.pick((0.03, 0), (0.06, 0), (0.08, 0), (0.1, 0), (0.06, 0.3), (0.09, 0.32)))

    @property
    def body(self) -> Shape:
        return soft(self.fillet, "+y")

    @property
    def cushion(self) -> Shape:
        return crowned(soft(self.fillet + 0.012), self.crown)

    @property
    def pillow(self) -> Shape:
        return upright(crowned(soft(self.fillet + 0.02), 1.4 * self.crown))


def _seats(build: Assembly, armchair: bool) -> tuple[int, float]:
    """How many, and their whole width."""
    count = 1 if armchair else build.pick(2, 2, 2, 3, 3, 3, 3, 4)
    return count, count * build.between(*{1: (0.5, 0.62), 2: (0.6, 0.9), 3: (0.58, 0.9), 4: (0.55, 0.65)}[count])


def _arm(build: Assembly, cloth: _Upholstery, armchair: bool) -> tuple[Shape, float]:
    """A right-hand arm's shape and thickness."""
    scale = 0.75 if armchair else 1
    kind = build.weighted({"track": 4.5, "rolled": 2.2, "pillow": 1.8, "round": 1.6, "slope": 1.5})
    if kind == "track":
        return cloth.body, scale * build.between(0.11, 0.26)
    if kind == "slope":
        return sloped(cloth.body, 0.16), scale * build.between(0.11, 0.17)
    shape = {"rolled": rolled_arm, "pillow": soft(0.11, "+y"), "round": rounded(FULL, 0.09, 0.03, "+y")}[kind]
    return shape, scale * build.between(0.2, 0.27)


def _feet(build: Assembly, group: str, lift: float, x: Span, z: Span, chaise: tuple[Span, float] | None) -> None:
    if lift < 0.09 and build.chance(0.3):
        build.add(group, block, (x[0] + 0.04, x[1] - 0.04), (0, lift), (z[0] + 0.04, z[1] - 0.04))
        if chaise:
            (left, right), front = chaise
            build.add("chaise", block, (left + 0.04, right - 0.04), (0, lift), (z[1] - 0.04, front - 0.04))
        return
    if lift < 0.09:
        shape, size = build.pick(block, ROD_Y, lofts.BUN, lofts.SQUARE_TAPER), build.between(0.06, 0.09)
    else:
        shape = build.pick(block, ROD_Y, lofts.ROUND_TAPER, lofts.ROUND_TAPER, lofts.SQUARE_TAPER)
        size = build.between(0.046, 0.062)
    inset = size / 2 + build.between(0.02, 0.05)
    left, right, rear, front = x[0] + inset, x[1] - inset, z[0] + inset, z[1] - inset
    feet = [(group, left, rear), (group, right, rear), (group, left, front)]
    if chaise:
        (inner, outer), tip = chaise
        feet += [("chaise", side, tip - inset) for side in (inner + inset, outer - inset)]
    else:
        feet.append((group, right, front))
        if x[1] - x[0] > 2.1 and build.chance(0.35):
            feet += [(group, sum(x) / 2, along) for along in (rear, front)]
    for name, foot_x, foot_z in feet:
        build.add(name, shape, about(foot_x, size), (0, lift), about(foot_z, size))


def _back_cushions(build: Assembly, cloth: _Upholstery, spans: list[Span], y: Span, z: float) -> None:
    """Cushions that stand on the seat at y[0] and lean on the back's face at z."""
    thickness, tilt = build.between(0.14, 0.19), build.maybe(0.5, 7, 13)
    shape = cloth.pillow if tilt else wedge(cloth.pillow, 0.7)
    frame = reclined(y[0], z + 0.35 * (y[1] - y[0]) * tan(radians(tilt)), tilt)
    for x in spans:
        build.add("back", shape, x, (-_SINK, y[1] - y[0]), (0, thickness), frame=frame)


def upholstered_seating(build: Assembly, armchair: bool = False, extended: bool = False) -> None:
    """A padded frame with tight or loose cushions. An extended one has a chaise or turns a corner."""
    cloth = _Upholstery.drawn(build)
    count, width = _seats(build, armchair)
    depth = build.between(0.72, 0.88) if armchair else build.between(0.8, 1.02)
    lift = build.pick(0, build.between(0.045, 0.085), build.between(0.1, 0.19), build.between(0.1, 0.19))
    top, wall = build.between(0.4, 0.47), build.between(0.13, 0.26)
    loose_seat = build.chance(0.74)
    loose_back = build.chance(0.6 if loose_seat and not extended else 0.4)
    deck = top - build.between(0.11, 0.15) * loose_seat
    back_top = top + build.between(0.28, 0.56 if armchair and not loose_back else 0.45)
    x, rear, front = centred(width), -depth / 2, depth / 2
    seats = divided(x, count)
    corner = extended and count < 4 and build.chance(0.33)

    # The back either stands on the seat's frame or comes down behind it.
    on_frame = build.chance(0.5 if loose_back else 0.8)
    frame = rounded(y=0.02, z=0.02, only="+y") if loose_seat else cloth.body
    build.add("seat", frame, x, (lift, deck), (rear if on_frame else rear + wall, front))
    padded = upright(crowned(soft(cloth.fillet, "+z"), cloth.crown))
    tight = on_frame and not (loose_back or corner)
    panel = build.pick(padded, wedge(padded, 0.6)) if tight else cloth.body
    # A tight back may instead sit on cushions that run the whole depth.
    on_cushions = tight and loose_seat and build.chance(0.5)
    foot = top - _SINK if on_cushions else deck if on_frame else lift
    for span in seats if tight and build.chance(0.45) else [x]:
        build.add("back", panel, span, (foot, back_top), over(rear, wall))
    if loose_seat:
        for span in seats if build.chance(0.8) or extended else [x]:
            build.add("seat", cloth.cushion, span, (deck, top), (rear if on_cushions else rear + wall, front))
    if loose_back:
        _back_cushions(build, cloth, seats, (top, back_top + build.between(0.02, 0.09)), rear + wall)

    arm, thickness = _arm(build, cloth, armchair)
    arm_top = build.pick(*[top + build.between(0.13, 0.23)] * 4, min(back_top, top + 0.33))
    if extended:
        sides = "both" if not corner and build.chance(0.4) else "left"
    else:
        sides = build.weighted({"both": 17, "none": 2, "left": 0 if armchair else 1})
    if sides != "none":
        build.add("arm", arm, over(x[1], thickness), (lift, arm_top), (rear, front), "x" if sides == "both" else "-x")
    bearing = thickness * (0.7 if arm is rolled_arm else 1)
    footprint = (x[0] - bearing * (sides != "none"), x[1] + (wall if corner else bearing * (sides == "both")))

    chaise = None
    if extended:
        z = over(front, build.between(0.55, 1.2 if corner else 0.9))
        chaise = ((seats[-1][0], x[1] + wall * corner), z[1])
        build.add("chaise", frame, seats[-1], (lift, deck), z)
        if loose_seat:
            build.add("chaise", cloth.cushion, seats[-1], (deck, top), z)
        if corner:
            build.add("back", cloth.body, over(x[1], wall), (lift, back_top), (rear, z[1]))
        if corner and loose_back:
            for span in divided((rear + wall + 0.16, z[1]), 2):
                pillow = swapped(wedge(cloth.pillow, 0.7), "zyx")
                y = (top - _SINK, back_top + 0.04)
                build.add("back", pillow, over(-x[1], 0.16), y, span, "-x")
    if lift:
        _feet(build, "base" if armchair or build.chance(0.25) else "seat", lift, footprint, (rear, front), chaise)
    build.left_handed = (extended or sides == "left") and build.chance(0.5)


def extended_couch(build: Assembly) -> None:
    upholstered_seating(build, extended=True)


def timber_seating(build: Assembly, armchair: bool = False) -> None:
    """Loose cushions in an open wooden frame."""
    cloth = _Upholstery.drawn(build)
    count, width = _seats(build, armchair)
    depth, post = build.between(0.64, 0.78), build.between(0.04, 0.056)
    deck, cushion, arm_top = build.between(0.27, 0.32), build.between(0.11, 0.14), build.between(0.53, 0.6)
    is_round, base = build.chance(0.45), "base" if armchair else "seat"
    side, z = over(width / 2, post), centred(depth)
    build.add(base, ROD_Y if is_round else block, side, (0, arm_top), under(z[1], post), "xz")
    build.add("seat", block, centred(width + post * is_round), under(deck, build.between(0.05, 0.075)), z)
    rest = slab(0.03, "bullnose") if is_round else block
    overhang = 0.03 if is_round else build.pick(0, 0.025)
    arm = about(sum(side) / 2, post + overhang)
    build.add("arm", rest, arm, over(arm_top, 0.028 if armchair else 0.036), centred(depth + overhang), "x")
    if not is_round and build.chance(0.4):
        build.add("arm", block, side, under(deck, 0.05), centred(depth - 2 * post), "x")
    rise, thickness = build.between(0.44, 0.56), build.between(0.11, 0.14)
    frame = reclined(deck, z[0] + 0.08, build.between(9, 16))
    build.add("back", block, centred(width), (-0.005, rise - 0.05), (-0.036, 0), frame=frame)
    for x in divided(centred(width), count if build.chance(0.8) else 1):
        build.add("seat", cloth.cushion, x, over(deck, cushion), (z[0] + 0.08, z[1]))
        build.add("back", cloth.pillow, x, (cushion - 2 * _SINK, rise), (0, thickness), frame=frame)


COUCHES: dict[Callable[[Assembly], None], float] = {upholstered_seating: 63, extended_couch: 28, timber_seating: 9}
