"""Stools and ottomans."""

from collections.abc import Callable
from typing import NamedTuple

from boxsplitgen_training.families import lofts
from boxsplitgen_training.families.assembly import Assembly, about, centred, over, under
from boxsplitgen_training.families.backs import Back, floating_back
from boxsplitgen_training.families.hollows import wheel
from boxsplitgen_training.families.implicit import Shape
from boxsplitgen_training.families.outlines import outlined
from boxsplitgen_training.families.solids import FULL, ROD_X, ROD_Y, block, crowned, dished, slab, soft, tapered
from boxsplitgen_training.families.supports import Legs, loops, pedestal, star_base, tripod

_SADDLE = outlined(block, "y", "x", high=[(0, 1), (0.25, 0.15), (0.5, -0.1), (0.75, 0.15), (1, 1)])
_HEIGHTS = {"step": (0.26, 0.36), "low": (0.42, 0.5), "bar": (0.62, 0.8)}


class _Seat(NamedTuple):
    width: float
    depth: float
    underside: float

    @property
    def tall(self) -> bool:
        return self.underside > 0.5


def _seat(build: Assembly, heights: dict[str, float], is_round: bool, padding: float = 0.45) -> _Seat:
    """A board or a pad. At bar height it may have a low back."""
    top, width = build.between(*_HEIGHTS[build.weighted(heights)]), build.between(0.33, 0.44)
    depth = width if is_round else width * build.pick(1, 1, build.between(0.68, 0.85))
    padded = build.chance(padding)
    thickness = build.between(0.055, 0.1) if padded else build.between(0.028, 0.05)
    if padded:
        shape = crowned(slab(FULL, "bullnose") if is_round else soft(0.03, "+y"), 0.3)
    elif is_round:
        shape = build.pick(ROD_Y, slab(FULL, "bullnose"), dished(slab(FULL, "bullnose")))
    else:
        shape = build.pick(block, slab(0.05), dished(slab(0.06, "bullnose")), _SADDLE if thickness > 0.038 else block)
    build.add("seat", shape, centred(width), under(top, thickness), centred(depth))
    if top > 0.6 and depth == width and build.chance(0.25):
        z, rise = -depth * (0.32 if is_round else 0.41), build.between(0.2, 0.28)
        floating_back(Back(build, 0.92 * width, rise, top, z, build.between(6, 11), thickness / 2), False, spine=False)
    return _Seat(width, depth, top - thickness)


def legged_stool(build: Assembly) -> None:
    """Four legs, upright or splayed, with footrests if it is tall."""
    is_round = build.chance(0.55)
    seat = _seat(build, {"step": 0.6, "low": 3, "bar": 5}, is_round)
    splay = build.maybe(1 if is_round else 0.55, 5, 8 if seat.tall else 11)
    style = build.pick("round", "round", "cone", "cigar", "square", *(() if splay else ("square", "taper", "turned")))
    leg = build.between(0.022, 0.036) if style in ("round", "square") else build.between(0.038, 0.048)
    inset = 0.025 if splay else build.pick(0, 0.015) + 0.015 * (style != "square")
    x, z = ((0.62 * side - leg) / 2 if is_round else (side - leg) / 2 - inset for side in seat[:2])
    legs = Legs(style, leg, x, z, seat.underside, (splay, splay))
    legs.add(build)
    if build.chance(0.4):
        legs.add_aprons(build, build.between(0.035, 0.06), 0.018)
    if build.chance(0.95 if seat.tall else 0.45):
        legs.add_stretchers(build, seat.underside * build.between(0.3, 0.42), 0.019, 0.028)


def tripod_stool(build: Assembly) -> None:
    seat = _seat(build, {"step": 1, "low": 4}, is_round=True, padding=0.25)
    shape = build.pick(lofts.ROUND_TAPER, lofts.CIGAR, ROD_Y, block)
    tripod(build, shape, build.between(0.034, 0.048), 0.28 * seat.width, seat.underside, build.between(8, 14))


def swivel_stool(build: Assembly) -> None:
    """One column on a disc or a star, with a ring for the feet if it is tall."""
    is_round = build.chance(0.8)
    seat = _seat(build, {"low": 1, "bar": 4}, is_round, padding=0.75)
    column = build.between(0.045, 0.065)
    if not seat.tall or build.chance(0.25):
        star_base(build, build.pick(4, 5), 0.72 * seat.width, seat.underside, column, build.chance(0.4))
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
    legged_stool: 42,
    tripod_stool: 9,
    swivel_stool: 21,
    frame_stool: 9,
    board_stool: 7,
    ottoman: 12,
}
