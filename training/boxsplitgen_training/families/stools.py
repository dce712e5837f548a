"""Stools and ottomans."""

from collections.abc import Callable
from math import atan2, degrees, hypot
from typing import NamedTuple

from boxsplitgen_training.families import lofts
from boxsplitgen_training.families.assembly import (
    Assembly,
    about,
    centred,
    divided,
    over,
    parted,
    rotation_about,
    under,
)
from boxsplitgen_training.families.backs import Back, floating_back, windsor_back
from boxsplitgen_training.families.hollows import wheel
from boxsplitgen_training.families.implicit import Shape
from boxsplitgen_training.families.outlines import outlined
from boxsplitgen_training.families.solids import (
    FULL,
    ROD_X,
    ROD_Y,
    ROD_Z,
    block,
    crowned,
    dished,
    rounded,
    slab,
    soft,
    tapered,
)
from boxsplitgen_training.families.supports import ROUND_STYLES, Legs, loops, pedestal, star_base, tripod

_SADDLE = outlined(block, "y", "x", high=[(0, 1), (0.25, 0.15), (0.5, -0.1), (0.75, 0.15), (1, 1)])
_HEIGHTS = {"step": (0.26, 0.36), "low": (0.42, 0.5), "bar": (0.62, 0.8)}


class _Seat(NamedTuple):
    width: float
    depth: float
    underside: float

    @property
    def tall(self) -> bool:
        return self.underside > 0.5


def _low_back(build: Assembly, width: float, top: float, is_round: bool, sink: float) -> None:
    """A rest on two posts, a comb on spindles, or on a square seat a lip or a ladder."""
    kind = build.pick("rest", "rest", "comb", *(() if is_round else ("lip", "ladder")))
    rise, tilt = build.between(0.2, 0.3), build.between(6, 11)
    if kind == "rest":
        z = -width * (0.32 if is_round else 0.41)
        floating_back(Back(build, 0.92 * width, rise, top, z, tilt, sink), False, spine=False)
    elif kind == "comb":
        bow = width * (0.17 if is_round else 0.1)
        windsor_back(Back(build, 0.85 * width, rise, top, bow - 0.42 * width, tilt, sink), bow, build.pick(3, 4, 5))
    elif kind == "lip":
        back = Back(build, width - 0.02, rise / 2, top, 0.035 - width / 2, 0, sink)
        back.add(rounded(0.04, 0.04, only="+y"), centred(back.width), (-sink, back.height), centred(0.028))
    else:
        back = Back(build, width - 0.04, rise, top, 0.035 - width / 2, build.pick(0, tilt), sink)
        back.add(block, under(back.width / 2, 0.028), back.from_seat(rise, 0.014), centred(0.028), "x")
        for y in divided((0, rise), build.pick(1, 2)):
            back.add_rail(block, back.width - 0.056, under(y[1], 0.055), 0)


def _seat(
    build: Assembly, heights: dict[str, float], is_round: bool, padding: float = 0.45, slats: bool = True
) -> _Seat:
    """A board, slats or a pad. At bar height it may have a low back."""
    top, width = build.between(*_HEIGHTS[build.weighted(heights)]), build.between(0.33, 0.44)
    depth = width if is_round else width * build.pick(1, 1, build.between(0.68, 0.85))
    padded, backed = build.chance(padding), top > 0.6 and depth == width and build.chance(0.4)
    thickness = build.between(0.055, 0.1) if padded else build.between(0.028, 0.05)
    x, y, z = centred(width), under(top, thickness), centred(depth)
    if padded:
        shape = crowned(slab(FULL, "bullnose") if is_round else soft(0.03, "+y"), 0.3)
    elif is_round:
        shape = build.pick(ROD_Y, slab(FULL, "bullnose"), dished(slab(FULL, "bullnose")))
    else:
        shape = build.pick(block, slab(0.05), dished(slab(0.06, "bullnose")), _SADDLE if thickness > 0.036 else block)
    if slats and not (padded or is_round or backed) and build.chance(0.3):
        y = under(top, 0.022)
        for slat in parted(z, build.pick(2, 3, 4), 0.016):
            build.add("seat", block, x, y, slat)
        y = under(y[0], 0.025)
        build.add("seat", block, under(width / 2, 0.085), y, z, "x")
        return _Seat(width, depth, y[0])
    build.add("seat", shape, x, y, z)
    if backed:
        _low_back(build, width, top, is_round, thickness / 2)
    if padded and build.chance(0.35):
        y = under(y[0], 0.022)
        build.add("seat", ROD_Y if is_round else block, x, y, z)
    return _Seat(width, depth, y[0])


def _rungs(build: Assembly, legs: Legs) -> None:
    """One or two levels of stretchers, a shelf, or a ring around the legs."""
    y = legs.height * build.between(0.28, 0.4)
    kind = build.weighted({"level": 5, "staggered": 2, "double": 2 * (build.spare >= 8), "shelf": 0.8, "ring": 1})
    x, z = legs.at(y)
    if kind == "shelf":
        build.add("base", block, centred(2 * x), about(y, 0.02), centred(2 * z))
    elif kind == "ring" and x == z and legs.style in ROUND_STYLES:
        ring = centred(2 * hypot(x, z) * 1.1)
        build.add("base", wheel, ring, about(y, 0.024), ring)
    elif kind in ("staggered", "double"):
        for sides, rise in (
            (("x", 0), ("z", 0.12)) if kind == "staggered" else (("xz", 0), (build.pick("z", "xz"), 0.3))
        ):
            legs.add_stretchers(build, y + rise * legs.height, 0.019, 0.028, sides)
    else:
        legs.add_stretchers(build, y, 0.019, 0.028, build.pick("z", "x", "zh", "xz", "xz"))


def legged_stool(build: Assembly) -> None:
    """Four legs, upright or splayed, with footrests if it is tall."""
    is_round = build.chance(0.5)
    seat = _seat(build, {"step": 0.6, "low": 3, "bar": 5}, is_round)
    splay = build.maybe(0.85 if is_round else 0.45, 5, 8 if seat.tall else 11)
    style = build.pick("round", "round", "cone", "cigar", "square", *(() if splay else ("square", "taper", "turned")))
    leg = build.between(0.022, 0.036) if style in ("round", "square") else build.between(0.038, 0.048)
    inset = 0.025 if splay else build.pick(0, 0.015) + 0.015 * (style != "square")
    x, z = ((0.62 * side - leg) / 2 if is_round else (side - leg) / 2 - inset for side in seat[:2])
    legs = Legs(style, leg, x, z, seat.underside, (splay, splay))
    legs.add(build)
    if build.spare >= 8 and build.chance(0.4):
        legs.add_aprons(build, build.between(0.035, 0.06), 0.018)
    if build.chance(0.95 if seat.tall else 0.55):
        _rungs(build, legs)


def cross_stool(build: Assembly) -> None:
    """An X at each side, tied where its bars cross."""
    seat = _seat(build, {"low": 1}, is_round=False, padding=0.7)
    bar, shape = build.between(0.028, 0.042), build.pick(block, block, ROD_Y)
    x, span = (seat.width - bar) / 2 - 0.02, seat.depth - 0.03 - 1.6 * bar
    y = seat.underside - bar
    build.add("base", block, about(x, bar), over(y, bar), centred(seat.depth - 0.03), "x")
    build.prop("base", shape, (bar, bar), (x, y, -span / 2), rotation_about("x", -degrees(atan2(span, y))), "xz")
    build.add("base", block if shape is block else ROD_X, centred(2 * x), about(y / 2, 0.7 * bar), centred(0.7 * bar))
    if build.chance(0.35):
        build.add("base", block, about(x, bar), (0, bar), centred(seat.depth), "x")


def step_stool(build: Assembly) -> None:
    """Two or three treads that fall towards the front, on legs or solid ends."""
    count, width, rise = build.pick(2, 2, 3), build.between(0.36, 0.46), build.between(0.19, 0.24)
    going, board, leg = build.between(0.16, 0.2), build.between(0.022, 0.032), build.between(0.03, 0.04)
    solid, braced, x = build.chance(0.5), build.chance(0.6), width / 2 - build.pick(0, 0.02)
    tread = build.pick(block, rounded(y=FULL, z=0.02, only="+z"))
    for step in range(count):
        z, y = over(step * going, going) if step else (-0.4 * going, going), under((count - step) * rise, board)
        build.add("base" if step else "seat", tread, centred(width), y, z)
        if solid:
            build.add("base", block, under(x, board), (0, y[0]), z, "x")
        else:
            for along in (under(z[1], leg),) if step else (over(z[0], leg), under(z[1], leg)):
                build.add("base", block, under(x, leg), (0, y[0]), along, "x")
        if braced:
            inner = centred(2 * (x - (board if solid else leg)))
            build.add("base", block, inner, under(y[0], 0.05), under(z[1] - 0.005, 0.02))
    if not solid and build.chance(0.6):
        build.add(
            "base", block, about(x - leg / 2, 0.02), about(0.08, 0.035), (leg - 0.4 * going, count * going - leg), "x"
        )


def tripod_stool(build: Assembly) -> None:
    seat = _seat(build, {"step": 1, "low": 4}, is_round=True, padding=0.25)
    shape = build.pick(lofts.ROUND_TAPER, lofts.CIGAR, ROD_Y, block)
    tripod(build, shape, build.between(0.034, 0.048), 0.28 * seat.width, seat.underside, build.between(8, 14))


def swivel_stool(build: Assembly) -> None:
    """One column on a disc or a star, with a ring for the feet if it is tall."""
    is_round = build.chance(0.8)
    seat = _seat(build, {"low": 1, "bar": 4}, is_round, padding=0.75, slats=False)
    column = build.between(0.045, 0.065)
    if not seat.tall or build.chance(0.25):
        star_base(
            build, build.pick(4, 5), 0.72 * seat.width, seat.underside, column, build.spare >= 12 and build.chance(0.4)
        )
    else:
        pedestal(build, seat.width * build.between(1, 1.15), seat.underside, column, not is_round and build.chance(0.5))
    if seat.tall:
        ring = centred(0.9 * seat.width)
        build.add("base", wheel, ring, about(0.42 * seat.underside, 0.024), ring)


def frame_stool(build: Assembly) -> None:
    """A metal loop at each side, tied at the front and the back."""
    seat = _seat(build, {"low": 2, "bar": 3}, is_round=False)
    bar, tube = build.between(0.018, 0.028), build.chance(0.4)
    x, z = seat.width / 2 - 0.02, seat.depth / 2 - 0.02
    loops(build, x, z, seat.underside, bar, tube, closed=not tube and build.chance(0.6))
    y = about(0.38 * seat.underside, bar) if seat.tall else (0, bar)
    across = centred(2 * x - bar * (1 if tube else 2))
    build.add("base", ROD_X if tube else block, across, y, under(z, bar), build.pick("z", ""))
    if seat.tall and build.spare >= 2 and build.chance(0.4):
        build.add("base", ROD_Z if tube else block, under(x, bar), y, centred(2 * z - bar * (1 if tube else 2)), "x")


def board_stool(build: Assembly) -> None:
    """Solid ends, with a beam or a shelf between them."""
    seat = _seat(build, {"step": 2, "low": 3}, is_round=False, padding=0.15)
    board, x, depth = build.between(0.022, 0.04), seat.width / 2 - build.pick(0.015, 0.04), seat.depth - 0.03
    end = build.pick(block, tapered(block, "z", "y", high=0.72))
    build.add("base", end, under(x, board), (0, seat.underside), centred(depth), "x")
    y, z = (about(0.6 * seat.underside, 0.07), centred(board))
    if end is block and build.chance(0.5):
        y, z = over(0.2 * seat.underside, board), centred(depth)
    build.add("base", block, centred(2 * (x - board)), y, z)


def ottoman(build: Assembly) -> None:
    """A deep upholstered drum or box, on feet or a plinth."""
    is_round, width, top = build.chance(0.55), build.between(0.38, 0.6), build.between(0.36, 0.46)
    depth = width if is_round else width * build.pick(1, build.between(0.68, 0.85))
    lift, lid = build.pick(0.04, build.between(0.06, 0.1), build.between(0.14, 0.24)), build.between(0.07, 0.1)
    x, z = centred(width), centred(depth)
    body: Shape = ROD_Y if is_round else slab(0.035)
    build.add("seat", body, x, (lift, top - lid), z)
    build.add("seat", crowned(slab(FULL if is_round else 0.05, "bullnose"), 0.3), x, under(top, lid), z)
    if lift < 0.05:
        build.add("base", body, centred(width - 0.06), (0, lift), centred(depth - 0.06))
    else:
        reach, splay = 0.28 if is_round else 0.39, build.maybe(0.6 * (lift > 0.1), 8, 12)
        style = build.pick("cone", "cone", "taper", "round")
        Legs(style, 0.044, reach * width, reach * depth, lift, (splay, splay)).add(build)


STOOLS: dict[Callable[[Assembly], None], float] = {
    legged_stool: 45,
    tripod_stool: 6,
    swivel_stool: 17,
    frame_stool: 10,
    cross_stool: 4,
    step_stool: 4,
    board_stool: 5,
    ottoman: 9,
}
