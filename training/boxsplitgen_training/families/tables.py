"""Tables and desks."""

from collections.abc import Callable
from math import atan, degrees, radians, tan
from typing import NamedTuple

from boxsplitgen_training.families import lofts
from boxsplitgen_training.families.assembly import (
    Assembly,
    Span,
    about,
    centred,
    clearance,
    divided,
    over,
    parted,
    rotation_about,
    spaced,
    under,
)
from boxsplitgen_training.families.implicit import Shape
from boxsplitgen_training.families.solids import FULL, ROD_X, ROD_Y, block, rounded, slab, tapered
from boxsplitgen_training.families.supports import Legs, loops, pedestal, star_base, tripod

# Ranges of width, depth and height.
_SIZES = {
    "dining": ((1.2, 2.2), (0.78, 1.0), (0.72, 0.78)),
    "desk": ((1.1, 1.7), (0.55, 0.8), (0.72, 0.78)),
    "coffee": ((0.85, 1.35), (0.5, 0.72), (0.34, 0.48)),
    "console": ((0.9, 1.5), (0.34, 0.45), (0.74, 0.88)),
    "square": ((0.7, 1.3), None, (0.72, 0.78)),
    "low": ((0.65, 1.0), None, (0.34, 0.46)),
    "side": ((0.4, 0.6), None, (0.45, 0.65)),
    "bar": ((0.6, 0.8), None, (0.95, 1.1)),
}
_LONG = {"dining": 5, "desk": 2, "coffee": 3, "console": 1.3}
_EVEN = {"square": 2, "low": 1, "side": 1.6, "bar": 0.5}


class _Top(NamedTuple):
    width: float
    depth: float
    underside: float
    board: float  # the thinnest stock that suits the table's size

    @property
    def heft(self) -> float:
        """Scales legs and rails with the table."""
        return (self.width * self.depth * self.underside) ** 0.2


def _size(build: Assembly, sizes: dict[str, float]) -> tuple[float, float, float]:
    """Width, depth and height."""
    widths, depths, heights = _SIZES[build.weighted(sizes)]
    width, height = build.between(*widths), build.between(*heights)
    return width, build.between(*depths) if depths else width, height


def _top(build: Assembly, sizes: dict[str, float], oval: bool = False, crisp: bool = False) -> _Top:
    width, depth, height = _size(build, sizes)
    board = max(0.018, 0.013 * max(width, height))
    thickness = board + build.pick(build.between(0, 0.015), build.between(0, 0.03) * min(width, 1.2))
    edge = build.weighted({"sharp": 7, "chamfer": 1, "bullnose": 1})
    if crisp:
        shape: Shape = block
    elif oval:
        shape = build.pick(slab(FULL, edge), slab(depth / 2, edge), slab(FULL, edge, power=2 if depth == width else 3))
    else:
        shape = build.pick(block, block, block, block, slab(0, "chamfer"), slab(build.between(0.04, 0.09), edge))
    build.add("top", shape, centred(width), under(height, thickness), centred(depth))
    return _Top(width, depth, height - thickness, board)


def _drawers(build: Assembly, top: _Top, span: float, y: Span, front: float) -> None:
    """A row of fronts that stand proud of what is behind them."""
    count = 1 if span < 0.6 else build.pick(1, 2, 2, 3)
    for x in parted(centred(span * (0.8 if count > 1 or span < 0.6 else 0.45)), count, 0.05 * span):
        build.add("base", block, x, y, over(front, top.board))


def legged_table(build: Assembly) -> None:
    """Four upright legs, with any of aprons, stretchers and a shelf."""
    style = build.weighted({"square": 12, "taper": 2.2, "round": 1.6, "cone": 0.9, "turned": 1.1, "cabriole": 0.4})
    flush = style in ("square", "taper") and build.chance(0.35)
    oval = not flush and build.chance(0.1)
    top = _top(build, {**_LONG, **_EVEN}, oval, crisp=flush)
    slimmest = {"square": 0.022, "round": 0.022, "turned": 0.07, "cabriole": 0.09}.get(style, 0.05)
    leg = max(top.board, top.heft * build.between(slimmest, 0.105 if slimmest > 0.06 else 0.08))
    if slimmest < 0.03 and build.chance(0.2):
        leg = top.board * build.between(1, 1.8)  # steel
    inset = 0 if flush else top.heft * build.between(0.015, 0.09)
    x, z = ((0.66 * side - leg) / 2 if oval else (side - leg) / 2 - inset for side in top[:2])
    legs = Legs(style, leg, x, z, top.underside)
    legs.add(build)
    if style in ("turned", "cabriole") or build.chance(0.6):
        width = leg if leg < 0.04 and style == "square" else top.board
        depth = max(top.board, top.underside * build.between(0.08, 0.16))
        if not flush and not oval and top.depth < 0.8 and build.chance(0.3):
            depth = build.between(0.11, 0.15)
            _drawers(build, top, 2 * x - leg, about(top.underside - depth / 2, 0.65 * depth), z + width / 2)
        legs.add_aprons(build, depth, width)
    low = top.underside * build.between(0.2, 0.36)
    if style != "cabriole" and build.chance(0.42 if top.depth < 0.62 or top.underside < 0.5 else 0.12):
        reach = leg * (style == "square" and build.chance(0.5))
        for level in (low, 0.4 * top.underside + 0.6 * low)[: 1 + (top.underside > 0.55 and build.chance(0.25))]:
            build.add("base", block, centred(2 * x + reach), about(level, top.board), centred(2 * z + reach))
    elif build.chance(0.3):
        legs.add_stretchers(build, low, top.board, max(top.board, 0.7 * leg))
    elif top.width > 1.8 * top.depth and style in ("square", "round") and build.chance(0.3):
        shape = block if style == "square" else ROD_Y
        build.add("base", shape, centred(leg), (0, top.underside), about(z, leg), "z")


def slatted_table(build: Assembly) -> None:
    """Square legs with upright slats in each end, and a shelf or a beam between the ends."""
    top = _top(build, {**_LONG, "side": 1.5, "low": 1, "square": 1}, crisp=True)
    leg, inset = top.heft * build.between(0.055, 0.08), top.heft * build.maybe(0.7, 0.02, 0.08)
    x, z = ((side - leg) / 2 - inset for side in top[:2])
    Legs("square", leg, x, z, top.underside).add(build)
    rail, end, span = 0.09 * top.underside, about(x, max(top.board, 0.55 * leg)), centred(2 * z - leg)
    low = over(top.underside * build.between(0.14, 0.26), rail)
    build.add("base", block, end, low, span, "x")
    shape, width = build.pick((block, 0.09 * z + top.board), (block, 0.09 * z + top.board), (ROD_Y, end[1] - end[0]))
    for place in spaced(span, build.pick(2, 3, 3, 4), width):
        build.add("base", shape, end, (low[1], top.underside), place, "x")
    if tie := build.pick(0, 1.5 * leg, 1.3 * z):
        build.add("base", block, centred(2 * end[0]), under(low[1], max(top.board, 0.6 * rail)), centred(tie))


def plank_table(build: Assembly) -> None:
    """A garden table: separate boards on a bearer at each end."""
    width, depth, height = _size(build, {"dining": 3, "coffee": 2, "desk": 1, "square": 1, "low": 1})
    board = max(0.024, 0.018 * width)
    for plank in parted(centred(depth), build.pick(3, 4, 5), 1.15 * clearance(max(width, height))):
        build.add("top", block, centred(width), under(height, board), plank)
    leg, bearer = board * build.between(1.6, 2.4), under(height - board, 2 * board)
    x = width * build.between(0.36, 0.45)
    build.add("base", block, about(x, leg), bearer, centred(0.94 * depth), "x")
    legs = Legs("square", leg, x, 0.36 * depth, bearer[0])
    legs.add(build)
    if build.chance(0.55):
        legs.add_stretchers(build, 0.3 * height, board, leg)


def hairpin_table(build: Assembly) -> None:
    """Two rods at each corner that meet at the floor."""
    top = _top(build, {**_LONG, "side": 1, "low": 1})
    rod, angle = 1.15 * top.board, build.between(5, 8)
    spread = top.underside * tan(radians(angle))
    x, z = top.width / 2 - spread - 2 * rod, top.depth / 2 - 2.5 * rod
    for side in (-1, 1):
        head = (x + side * spread, top.underside, z)
        build.prop("base", ROD_Y, (rod, rod), head, rotation_about("z", -side * angle), "xz")


def plinth_table(build: Assembly) -> None:
    """One broad support on a foot, sometimes under a plate."""
    oval = build.chance(0.35)
    top = _top(build, {"dining": 2, "coffee": 2, "desk": 0.5, "low": 1, "square": 1}, oval)
    shape, rise = slab(FULL) if oval else block, 1.6 * top.board
    x, z = top.width * build.between(0.3, 0.5), top.depth * build.between(0.25, 0.5)
    plate, cap = (centred(x + 0.2 * top.depth), centred(z + 0.2 * top.depth)), rise * build.chance(0.3)
    build.add("base", shape, plate[0], (0, rise), plate[1])
    build.add("base", shape, centred(x), (rise, top.underside - cap), centred(z))
    if cap:
        build.add("base", shape, plate[0], under(top.underside, cap), plate[1])


def splayed_table(build: Assembly) -> None:
    oval = build.chance(0.35)
    top = _top(build, {**_LONG, **_EVEN, "console": 0.3, "bar": 0.1}, oval)
    splay, leg = build.between(6, 12), top.heft * build.between(0.05, 0.07)
    spread = top.underside * tan(radians(splay))
    x, z = (max(0.2 * side, min((0.3 if oval else 0.42) * side, side / 2 - spread)) for side in top[:2])
    style = build.pick("cone", "cone", "taper", "cigar", "square")
    legs = Legs(style, leg, x, z, top.underside, (splay, splay if top.depth > 0.45 else 0))
    legs.add(build)
    if build.chance(0.55):
        legs.add_aprons(build, top.heft * build.between(0.05, 0.075), top.board)
    elif build.chance(0.25):
        legs.add_stretchers(build, 0.45 * top.underside, top.board, top.board)


def pedestal_table(build: Assembly) -> None:
    oval = build.chance(0.6)
    top = _top(build, {**_EVEN, "dining": 0.6 * oval}, oval)
    column, spread = top.heft * build.between(0.06, 0.16), top.depth * build.between(0.55, 0.7)
    if top.width == top.depth and build.chance(0.4):
        star_base(build, build.pick(3, 4, 4) if oval else 4, 0.62 * spread, top.underside, column)
    else:
        pedestal(build, spread, top.underside, column, square=not oval and build.chance(0.7))


def twin_pedestal_table(build: Assembly) -> None:
    """Two columns, on a foot each or on one plinth, sometimes tied by a beam."""
    square = build.chance(0.6)
    top = _top(build, {"dining": 3, "coffee": 1, "desk": 1}, oval=not square and build.chance(0.6))
    x, column = top.width * build.between(0.22, 0.28), top.depth * build.between(0.12, 0.3)
    rise, spread = build.between(0.03, 0.06), min(0.65 * top.depth, 1.5 * x)
    if build.chance(0.35):
        build.add("base", block if square else slab(spread / 2), centred(2 * x + spread), (0, rise), centred(spread))
    else:
        build.add("base", block if square else ROD_Y, about(x, spread), (0, rise), centred(spread), "x")
        if square and build.chance(0.5):
            build.add("base", block, centred(2 * x - column), about(0.35 * top.underside, 0.08), centred(0.4 * column))
    shape = block if square else build.pick(ROD_Y, lofts.BALUSTER)
    build.add("base", shape, about(x, column), (rise, top.underside), centred(column), "x")


def cross_table(build: Assembly) -> None:
    """Two boards that cross under the top."""
    top = _top(build, {"square": 1, "low": 1.5, "side": 1.5}, oval=build.chance(0.7))
    span, board, y = top.width * build.between(0.55, 0.8), top.board * build.between(1.2, 2.2), (0, top.underside)
    waist = build.pick(1, 0.55)
    build.add("base", tapered(block, "x", "y", high=waist), centred(span), y, centred(board))
    build.add("base", tapered(block, "z", "y", high=waist), centred(board), y, centred(span))


def cubby_table(build: Assembly) -> None:
    """An open case on legs or on a plinth."""
    top = _top(build, {"coffee": 3, "side": 1.5, "low": 1, "console": 1, "desk": 1.5, "dining": 0.7}, crisp=True)
    x, z, board = top.width / 2, centred(top.depth), top.board
    floor = top.underside - build.between(0.14, 0.24)
    build.add("base", block, centred(2 * x), under(floor, board), z)
    build.add("base", block, under(x, board), (floor, top.underside), z, "x")
    for place in spaced(centred(2 * x), build.pick(0, 1, 1, 2) if x > 0.4 else 0, board):
        build.add("base", block, place, (floor, top.underside), z)
    if floor < 0.2 and build.chance(0.5):
        build.add("base", block, centred(1.6 * x), (0, floor - board), centred(0.75 * top.depth))
    else:
        leg = build.between(0.035, 0.05)
        Legs(build.pick("square", "taper", "cone"), leg, x - 1.2 * leg, z[1] - 1.2 * leg, floor - board).add(build)


def tripod_table(build: Assembly) -> None:
    top = _top(build, {"side": 2, "low": 1.5, "square": 0.5}, oval=True)
    leg, shape = top.heft * build.between(0.05, 0.07), build.pick(lofts.ROUND_TAPER, lofts.CIGAR, ROD_Y)
    splay, radius = build.between(8, 13), top.width * build.between(0.26, 0.32)
    tripod(build, shape, leg, radius, top.underside, splay)


def trestle_table(build: Assembly) -> None:
    """A T, an I, an A or an X at each end, often tied by a beam."""
    top = _top(build, {"dining": 3, "desk": 2, "coffee": 1.2, "console": 0.5, "square": 0.5})
    stock, span = top.heft * build.between(0.045, 0.075), top.depth * build.between(0.76, 0.88)
    x = top.width * build.between(0.33, 0.42)
    end, cleat = about(x, stock), under(top.underside, stock)
    build.add("base", block, end, cleat, centred(span), "x")
    kind = build.weighted({"post": 3, "pair": 1.5, "A": 2, "X": 1.5})
    if kind in ("A", "X"):
        angle = build.between(10, 16) if kind == "A" else min(36, degrees(atan((span - 2.5 * stock) / cleat[0])))
        spread = cleat[0] * tan(radians(angle))
        z = span / 2 - spread if kind == "A" else -spread / 2
        build.prop("base", block, (stock, stock), (x, cleat[0], z), rotation_about("x", -angle), "xz")
        beam = about(cleat[0] * (0.4 if kind == "A" else 0.5), 0.8 * stock)
        if kind == "A":
            build.add("base", block, end, beam, centred(2 * z + 1.2 * spread), "x")
    else:
        foot = build.pick(block, rounded(y=0.7 * stock, z=0.12, only="+y"))
        build.add("base", foot, end, (0, stock), centred(span), "x")
        y, beam = (stock, cleat[0]), about(cleat[0] * build.between(0.35, 0.75), 1.3 * stock)
        if kind == "pair":
            build.add("base", build.pick(block, ROD_Y), end, y, about(0.2 * span, stock), "xz")
            beam = (0, stock)
        else:
            post = build.pick(block, tapered(block, "z", "y", high=0.6))
            build.add("base", post, end, y, centred(stock * build.between(1.3, 3.5)), "x")
    if build.chance(0.75):
        build.add("base", block, centred(2 * x - stock), beam, centred(max(top.board, 0.6 * stock)))


def panel_table(build: Assembly) -> None:
    """Solid ends, with a shelf, a beam or a modesty panel."""
    top = _top(build, _LONG, crisp=True)
    thickness, inset = top.board + build.between(0, 0.03), build.maybe(0.45, 0.04, 0.14) * top.width
    x, depth = top.width / 2 - inset, top.depth * (build.between(0.65, 0.9) if inset else 1)
    end = build.pick(block, tapered(block, "z", "y", high=0.65)) if inset else block
    build.add("base", end, under(x, thickness), (0, top.underside), centred(depth), "x")
    inner = centred(2 * (x - thickness))
    if inset:
        y = about(top.underside * build.between(0.3, 0.7), 0.2 * top.underside)
        build.add("base", block, inner, y, centred(top.board))
    elif top.underside < 0.5 or top.depth < 0.46:
        if build.chance(0.75):
            build.add("base", block, inner, over(top.underside * build.between(0.12, 0.5), top.board), centred(depth))
    elif top.depth < 0.78:
        y = under(top.underside, build.between(0.25, 0.45))
        build.add("base", block, inner, y, over(0.04 - depth / 2, top.board))


def frame_table(build: Assembly) -> None:
    """A metal loop at each end."""
    flush = build.chance(0.5)
    top = _top(build, {**_LONG, "side": 1, "low": 1}, crisp=flush)
    bar = max(top.board, top.heft * build.between(0.025, 0.055))
    x, z = (top.width / 2, top.depth / 2) if flush else (top.width * build.between(0.37, 0.44), top.depth * 0.42)
    tube = not flush and build.chance(0.3)
    loops(build, x, z, top.underside, bar, tube, closed=not tube and build.chance(0.75))
    tie = build.pick("none", "middle", "sides")
    if tie != "none":
        across = centred(2 * x - bar * (1 if tube else 2))
        shape = ROD_X if tube else block
        if tie == "middle":
            build.add("base", shape, across, (0, bar), centred(bar))
        else:
            y = build.pick((0, bar), under(top.underside, bar))
            build.add("base", shape, across, y, under(z, bar), "z")


def desk(build: Assembly) -> None:
    """Drawers at one end or both."""
    top = _top(build, {"desk": 3, "dining": 1}, crisp=True)
    inset, unit = build.pick(0, 0.02), build.between(0.34, 0.44)
    x, z = top.width / 2 - inset, top.depth / 2 - inset
    mirror = "x" if top.width > 1.35 and build.chance(0.5) else ""
    build.add("base", block, under(x, unit), (0, top.underside), (-z, z - top.board), mirror)
    for low, high in divided((0.05, top.underside), build.pick(2, 3, 3)):
        build.add("base", block, about(x - unit / 2, unit - 0.03), (low, high - 0.02), under(z, top.board), mirror)
    if mirror:
        return
    if build.chance(0.5):
        build.add("base", block, over(-x, top.board), (0, top.underside), (-z, z))
        build.add("base", block, (top.board - x, x - unit), under(top.underside, 0.35), over(-z, top.board))
    else:
        leg = build.between(0.035, 0.055)
        build.add("base", build.pick(block, ROD_Y), over(-x, leg), (0, top.underside), under(z, leg), "z")
    build.left_handed = build.chance(0.5)


TABLES: dict[Callable[[Assembly], None], float] = {
    legged_table: 30,
    slatted_table: 7,
    plank_table: 6,
    hairpin_table: 3,
    plinth_table: 4,
    splayed_table: 6,
    pedestal_table: 7,
    twin_pedestal_table: 6,
    cross_table: 2.5,
    cubby_table: 7,
    tripod_table: 1.5,
    trestle_table: 11,
    panel_table: 8,
    frame_table: 9,
    desk: 7,
}
