"""Benches."""

from collections.abc import Callable
from typing import NamedTuple

from boxsplitgen_training.families.assembly import (
    Assembly,
    about,
    centred,
    clearance,
    divided,
    over,
    parted,
    reclined,
    under,
)
from boxsplitgen_training.families.backs import Back, open_arms
from boxsplitgen_training.families.railings import railing
from boxsplitgen_training.families.solids import block, crowned, rounded, slab, soft, tapered
from boxsplitgen_training.families.supports import Legs, loops

_BOARD = 0.027


class _Seat(NamedTuple):
    kind: str
    width: float
    depth: float
    top: float
    underside: float


def _seat(build: Assembly, kinds: dict[str, float], backed: bool = False) -> _Seat:
    kind, width, top = build.weighted(kinds), build.between(1.1, 1.9), build.between(0.42, 0.47)
    depth = build.between(0.42, 0.52) if backed else build.between(0.33, 0.46)
    thickness = build.between(*{"slats": (0.028, 0.045), "plank": (0.032, 0.07)}.get(kind, (0.08, 0.13)))
    x, y, z = centred(width), under(top, thickness), centred(depth)
    if kind == "slats":
        for slat in parted(z, build.pick(3, 3, 4) if backed else build.pick(2, 3, 4), clearance(width)):
            build.add("seat", block, x, y, slat)
    elif kind == "pad":
        cushion = crowned(soft(0.03, "+y"), build.pick(0, 0.25))
        build.add("seat", block, x, over(y[0], _BOARD), z)
        for span in divided(x, build.pick(1, 1, 2, 3)):
            build.add("seat", cushion, span, (y[0] + _BOARD, top), z)
    else:
        build.add("seat", build.pick(block, block, slab(0.06)), x, y, z)
    return _Seat(kind, width, depth, top, y[0])


def _back(build: Assembly, seat: _Seat, x: float, post: float) -> None:
    """Posts whose outer faces are at ±x, with boards in front of them or a railing between them, and often arms."""
    rise, z, tilt = build.between(0.36, 0.48), (post - seat.depth) / 2, build.maybe(0.75, 7, 15)
    back = Back(build, 2 * x, rise, seat.top, z, tilt, (seat.top - seat.underside) * 0.7 * (seat.kind == "pad"))
    back.add(block, under(x, post), back.from_seat(rise, post / 2), centred(post), "x")
    if build.spare >= 7 and build.chance(0.55):
        open_arms(back, post, seat.depth / 2 - 0.01, round_posts=False)
    frame = reclined(seat.top, z, tilt)
    if x < seat.width / 2 - 0.07 or build.chance(0.25):
        kind = "rails" if seat.kind == "slats" else build.pick("rails", "panel")
        y = (rise * build.between(0.2, 0.45), rise)
        railing(build, "back", kind, centred(seat.width), y, over(post / 2, _BOARD), frame)
    else:
        kind = build.pick("slats", "slats", "spindles") if build.spare >= 7 else build.pick("rails", "panel")
        railing(build, "back", kind, centred(2 * (x - post)), (0.07, rise - 0.02), centred(_BOARD), frame)


def _bearers(build: Assembly, seat: _Seat, x: float, stock: float) -> float:
    """Cross pieces under the seat, with their outer faces at ±x. Returns the height of their undersides."""
    build.add("base", block, under(x, stock), under(seat.underside, 0.05), centred(seat.depth), "x")
    return seat.underside - 0.05


def legged_bench(build: Assembly) -> None:
    """Backless, on four legs with any of aprons, stretchers and a shelf."""
    seat = _seat(build, {"plank": 4, "slats": 2, "pad": 3})
    style = build.weighted({"square": 6, "taper": 1.5, "round": 1, "cone": 1, "turned": 1})
    leg, splay = build.between(0.045, 0.07), build.maybe(0.3 * (style != "turned"), 6, 11)
    inset = 0.04 if splay else build.pick(0, 0.02) if seat.kind != "plank" else 0.025
    x = (seat.width - leg) / 2 - inset - build.maybe(0.5, 0.05, 0.14)
    legs = Legs(style, leg, x, (seat.depth - leg) / 2 - inset, seat.underside, (splay, splay))
    legs.add(build)
    if seat.kind == "slats" or build.chance(0.55):
        legs.add_aprons(build, build.between(0.05, 0.08), _BOARD)
    if not splay and build.chance(0.25):
        build.add("base", block, centred(2 * x), about(0.13, _BOARD), centred(2 * legs.z))
    elif build.chance(0.4):
        legs.add_stretchers(build, 0.15, _BOARD, 0.04)


def garden_bench(build: Assembly) -> None:
    """A timber frame with a back."""
    seat = _seat(build, {"slats": 5, "plank": 3, "pad": 1}, backed=True)
    post, x = build.between(0.045, 0.065), seat.width / 2 - build.pick(0.015, 0.015, build.between(0.08, 0.18))
    legs = Legs("square", post, x - post / 2, (seat.depth - post) / 2, _bearers(build, seat, x, post))
    legs.add(build)
    if build.spare > 10 and build.chance(0.3):
        legs.add_stretchers(build, 0.14, _BOARD, 0.04)
    _back(build, seat, x, post)


def metal_bench(build: Assembly) -> None:
    """A closed loop of bar at each end."""
    backed = build.chance(0.5)
    seat = _seat(build, {"slats": 5, "plank": 3, "pad": 0 if backed else 2}, backed)
    bar, x = build.between(0.032, 0.05), seat.width / 2 - build.maybe(0.7, 0.08, 0.2)
    loops(build, x, seat.depth / 2, seat.underside, bar, tube=False, closed=True)
    if backed:
        _back(build, seat, x, bar)
    elif build.chance(0.35):
        build.add("base", block, centred(2 * (x - bar)), (0, bar), centred(bar))


def slab_bench(build: Assembly) -> None:
    """Solid ends of board or stone."""
    backed, stone = build.chance(0.4), build.chance(0.45)
    seat = _seat(build, {"slats": 3, "stone" if stone else "plank": 4, "pad": 0 if stone else 1}, backed)
    thickness = build.between(0.1, 0.22) if stone else build.between(0.036, 0.06)
    inset = build.maybe(0.65, 0.08, 0.2) or 0.015
    x, shape = seat.width / 2 - inset, build.pick(block, block, tapered(block, "z", "y", low=0.75))
    build.add("base", shape, under(x, thickness), (0, seat.underside), centred(seat.depth - 0.03), "x")
    if not stone and build.chance(0.7):
        y, z = build.pick((about(0.22, 0.08), centred(_BOARD)), (over(0.1, _BOARD), centred(0.7 * seat.depth)))
        build.add("base", block, centred(2 * (x - thickness)), y, z)
    if backed:
        _back(build, seat, x, 0.05)


def trestle_bench(build: Assembly) -> None:
    """A post on a foot at each end."""
    backed = build.chance(0.4)
    seat = _seat(build, {"slats": 3, "plank": 3}, backed)
    stock, x = build.between(0.05, 0.08), seat.width * build.between(0.36, 0.42)
    height, end = _bearers(build, seat, x, stock), under(x, stock)
    foot = build.pick(block, rounded(y=0.035, z=0.08, only="+y"))
    build.add("base", foot, end, (0, 0.05), centred(seat.depth), "x")
    build.add("base", block, end, (0.05, height), centred(stock * build.between(1, 2.5)), "x")
    if build.chance(0.6):
        build.add("base", block, centred(2 * (x - stock)), about(height / 2, 0.07), centred(_BOARD))
    if backed:
        _back(build, seat, x, 0.05)


BENCHES: dict[Callable[[Assembly], None], float] = {
    legged_bench: 24,
    garden_bench: 32,
    metal_bench: 16,
    slab_bench: 19,
    trestle_bench: 9,
}
