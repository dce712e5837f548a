"""Chairs."""

from collections.abc import Callable
from functools import partial

from boxsplitgen_training.families.assembly import Assembly, about, centred, over, under
from boxsplitgen_training.families.backs import Back, floating_back, framed_back, open_arms, panel_back, windsor_back
from boxsplitgen_training.families.couches import timber_seating, upholstered_seating
from boxsplitgen_training.families.implicit import Shape
from boxsplitgen_training.families.recliners import folding_chair, lounge_chair, wing_chair
from boxsplitgen_training.families.solids import (
    FULL,
    ROD_Y,
    block,
    crowned,
    dished,
    hoop,
    rounded,
    slab,
    soft,
    wrap_around,
)
from boxsplitgen_training.families.supports import ROUND_STYLES, Legs, loops, pedestal, star_base


def _seat_size(build: Assembly) -> tuple[float, float, float]:
    """Width, depth and the height of the top."""
    width = build.between(0.41, 0.52)
    return width, width * build.pick(1, build.between(0.9, 1.06)), build.between(0.42, 0.49)


def _add_seat(build: Assembly, shape: Shape, width: float, depth: float, top: float, thickness: float) -> float:
    """Returns the height of the underside."""
    build.add("seat", shape, centred(width), under(top, thickness), centred(depth))
    return top - thickness


def _splayed_legs(build: Assembly, x: float, z: float, height: float, stretchers: float) -> None:
    style = build.pick("cone", "cone", "cigar", "round", "taper")
    thickness = build.between(0.022, 0.03) if style == "round" else build.between(0.036, 0.046)
    splay = build.between(6, 11)
    legs = Legs(style, thickness, x, z, height, (splay, splay))
    legs.add(build)
    if build.chance(stretchers):
        legs.add_stretchers(build, height * build.between(0.4, 0.55), 0.02, 0.024)


def joined_chair(build: Assembly) -> None:
    """A dining chair of posts and rails."""
    width, depth, top = _seat_size(build)
    style = build.weighted({"square": 5, "taper": 1, "round": 4, "cone": 3, "turned": 2, "sabre": 1, "cabriole": 1})
    is_round, padded = style in (*ROUND_STYLES, "cabriole"), build.chance(0.45)
    floor_posts = style in ("square", "round") and not padded and build.chance(0.4)
    post = build.between(0.03, 0.056 if style in ("square", "round") else 0.046)
    leg = post * {"square": 1, "round": 1, "sabre": 1.7, "cabriole": 1.7}.get(style, 1.22)
    inset = 0.012 if padded or is_round else build.pick(0, 0, 0.012)
    if padded:
        seat = crowned(soft(0.035, "+y"), build.pick(0, 0, 0.38))
    else:
        seat = slab(0.035, build.pick("sharp", "bullnose")) if is_round else build.pick(block, slab(0.02, only="+z"))
        seat = dished(seat, 0.45) if build.chance(0.15) else seat
    thickness = build.between(0.045, 0.08) if padded else build.between(0.025, 0.058)
    height = _add_seat(build, seat, width, depth, top, thickness)
    legs = Legs(style, leg, (width - leg) / 2 - inset, (depth - leg) / 2 - inset, height)
    legs.add(build, mirror="x" if floor_posts else "xz")
    aprons = style in ("turned", "cabriole", "sabre") or build.chance(0.45)
    if aprons:
        legs.add_aprons(build, build.between(0.04, 0.065), 0.021)
    stretchers = build.chance(0.25 if aprons else 0.55)
    if stretchers:
        legs.add_stretchers(build, height * build.between(0.3, 0.48), 0.02, 0.028)
    tilt = 0 if floor_posts else build.maybe(0.6, 7, 12)
    rise, z = build.between(0.36, 0.54), inset + (post - depth) / 2
    back = Back(build, width - 2 * inset, rise, top, z, tilt, 0.75 * thickness if padded else 0)
    framed_back(back, post, is_round, floor_posts)
    if not (aprons and stretchers) and build.spare >= 4 and build.chance(0.25):
        open_arms(back, post, depth / 2 - 0.04, is_round)


def plain_chair(build: Assembly) -> None:
    """A seat on four legs with a one-piece back."""
    width, depth, top = _seat_size(build)
    padded = build.chance(0.5)
    thickness = build.between(0.045, 0.12) if padded else build.between(0.028, 0.06)
    seat = crowned(soft(0.03, "+y"), build.pick(0, 0, 0, 0.35)) if padded else build.pick(block, slab(0.04, only="+z"))
    height = _add_seat(build, seat, width, depth, top, thickness)
    leg, inset = build.between(0.028, 0.05), build.pick(0, 0.01, build.between(0.01, 0.03))
    style = build.pick("square", "square", "taper", "round", "cone", "cone")
    splay = build.maybe(0.2, 4.5, 8)
    inset += 0.015 * bool(splay)
    legs = Legs(style, leg, (width - leg) / 2 - inset, (depth - leg) / 2 - inset, height, (0, splay))
    legs.add(build)
    if build.chance(0.2):
        legs.add_stretchers(build, height * build.between(0.3, 0.45), 0.02, 0.026)
    panel = build.between(0.046, 0.085) if padded else build.between(0.024, 0.044)
    bow = build.maybe(0.55, 0.055, 0.08)
    z, sink = (panel - depth) / 2 + bow, 0.7 * thickness if padded else 0
    back = Back(build, width, build.between(0.34, 0.55), top, z, build.maybe(0.55, 6.5, 12), sink)
    plain = build.chance(0.45)
    panel_back(back, panel, bow, plain)
    if plain and build.chance(0.3):
        if padded:
            y = (top - sink, top + build.between(0.15, 0.2))
            build.add("arm", soft(0.025, "+y"), under(width / 2, 0.05), y, (z - panel / 2, depth / 2 - 0.04), "x")
        else:
            open_arms(back, min(leg, 0.04), depth / 2 - 0.04, style in ROUND_STYLES)


def windsor_chair(build: Assembly) -> None:
    width, depth, top = _seat_size(build)
    seat = slab(build.between(0.08, 0.13), build.pick("bullnose", "chamfer"))
    seat = dished(seat) if build.chance(0.4) else seat
    height = _add_seat(build, seat, width, depth, top, build.between(0.034, 0.046))
    _splayed_legs(build, width / 2 - 0.08, depth / 2 - 0.08, height, stretchers=0.7)
    bow = build.between(0.035, 0.055)
    rise, z = build.between(0.32, 0.54), 0.035 + bow - depth / 2
    back = Back(build, width - 0.03, rise, top, z, build.between(7, 13), 0.01)
    windsor_back(back, bow, build.pick(4, 5, 5, 6, 7))
    if build.spare >= 4 and build.chance(0.2):
        open_arms(Back(build, width - 0.084, rise, top, z - 0.3 * bow, back.tilt, 0.01), 0.026, depth / 2 - 0.08, True)


def _modern_base(build: Assembly, width: float, depth: float, height: float, inset: float) -> None:
    x, z = width / 2 - inset, depth / 2 - inset
    kind = build.weighted({"legs": 5, "sled": 1.5, "pedestal": 1.5, "star": 1.2})
    if kind == "legs":
        _splayed_legs(build, x - 0.02, z - 0.02, height, stretchers=0.25)
    elif kind == "sled":
        loops(build, x + 0.01, z + 0.01, height + 0.01, build.between(0.021, 0.027), build.chance(0.7), closed=False)
    elif kind == "pedestal":
        pedestal(build, width * build.between(0.88, 1), height, build.between(0.045, 0.065))
    else:
        star_base(build, build.pick(4, 4, 5), width * build.between(0.58, 0.68), height, build.between(0.05, 0.06))


def shell_chair(build: Assembly) -> None:
    """A moulded or padded seat and back on a light base."""
    width, depth, top = _seat_size(build)
    padded, corner = build.chance(0.45), build.between(0.09, 0.18)
    thickness = build.between(0.05, 0.075) if padded else build.between(0.03, 0.038)
    seat = slab(corner, "bullnose")
    if build.chance(0.3):
        seat = crowned(seat, 0.3) if padded else dished(seat)
    height = _add_seat(build, seat, width, depth, top, thickness)
    _modern_base(build, width, depth, height, inset=0.3 * corner + 0.45 * thickness + 0.01)
    rise, tilt, sink = build.between(0.34, 0.48), build.between(6, 14), 0.5 * thickness
    if build.chance(0.35):
        floating_back(Back(build, width * 0.95, rise, top, 0.04 - depth / 2, tilt, sink), padded, spine=False)
    else:
        panel, bow = build.between(0.046, 0.06) if padded else 0.024, build.between(0.07, 0.11)
        panel_back(Back(build, width * 0.96, rise, top, (panel - depth) / 2 + bow, tilt, sink), panel, bow)


def cantilever_chair(build: Assembly) -> None:
    width, depth, top = _seat_size(build)
    bar, tube, padded = build.between(0.024, 0.03), build.chance(0.7), build.chance(0.6)
    seat = crowned(soft(0.025, "+y"), build.pick(0, 0, 0.3)) if padded else slab(0.02, only="+z")
    thickness = 0.055 if padded else 0.026
    height = _add_seat(build, seat, width, depth, top, thickness)
    shape, lap = (soft(bar / 2), 0.0) if tube else (block, bar)
    side, rail = under(width / 2, bar), under(height + 0.004 * tube, bar)
    build.add("base", shape, side, (0, bar), centred(depth), "x")
    build.add("base", shape, side, rail, centred(depth), "x")
    build.add("base", shape, side, (lap, rail[1] - lap), under(depth / 2, bar), "x")
    build.add("base", shape, centred(width - 2 * lap), (0, bar), over(-depth / 2, bar))
    rise, tilt = build.between(0.36, 0.48), build.maybe(0.8, 5, 11)
    back = Back(build, width, rise, top, (bar - depth) / 2, tilt, 0.75 * thickness if padded else 0)
    back.add(ROD_Y if tube else block, side, back.from_seat(rise, bar / 2), centred(bar), "x")
    rest = under(rise, rise * build.between(0.4, 0.75))
    shape = rounded(y=0.02, z=0.02) if padded else block
    back.add_rail(shape, width - bar - lap, rest, build.maybe(0.5, 0.04, 0.055), 0.04 if padded else 0.021)
    if build.chance(0.35):
        open_arms(back, bar, depth / 2 - 0.04, tube)


def office_chair(build: Assembly) -> None:
    width, depth, top = _seat_size(build)
    width, thickness = width + 0.03, build.between(0.06, 0.095)
    seat = crowned(slab(build.between(0.07, 0.13), "bullnose"), build.pick(0, 0, 0.3))
    height = _add_seat(build, seat, width, depth, top + 0.02, thickness)
    star_base(build, 5, build.between(0.29, 0.34), height, build.between(0.05, 0.062), castors=build.chance(0.75))
    rise, tilt = build.between(0.42, 0.6), build.between(5, 12)
    if build.chance(0.5):
        floating_back(Back(build, width * 0.9, rise, top, 0.025 - depth / 2, tilt, 0.01), padded=True, spine=True)
    else:
        panel_back(
            Back(build, width * 0.94, rise, top, 0.07 - depth / 2, tilt, 0.015), build.between(0.055, 0.08), 0.04
        )
    arms, y = build.pick("none", "hoop", "tee"), (height + 0.015, top + build.between(0.19, 0.23))
    if arms == "tee":
        build.add("arm", rounded(0.012, z=0.02), about(width / 2, 0.028), y, centred(0.045), "x")
        pad = slab(0.03, "bullnose")
        build.add("arm", pad, about(width / 2, 0.065), over(y[1], 0.028), about(0.01, 0.25), "x")
    elif arms == "hoop":
        build.add("arm", hoop, about(width / 2, 0.045), y, centred(0.6 * depth), "x")


def tub_chair(build: Assembly) -> None:
    """A back that wraps around the seat and becomes the arms."""
    club = build.chance(0.4)
    width = build.between(0.68, 0.8) if club else build.between(0.58, 0.66)
    depth, top = width * build.between(0.88, 1), build.between(0.42, 0.47)
    thickness = build.between(0.2, 0.34) if club else build.between(0.07, 0.11)
    wall, height = 0.38, top - thickness
    if club:
        Legs(build.pick("cone", "taper"), 0.048, 0.29 * width, 0.29 * depth, height).add(build)
    else:
        _modern_base(build, width, depth, height, inset=0.115)
    # The seat reaches to the middle of the wall, so that the two curves cannot leave a gap.
    inner, rear = width * (1 - wall / 2), depth * (wall / 4 - 0.5)
    outline = rounded(FULL, z=FULL, only="-z")
    cushion = crowned(rounded(y=0.035, z=0.035, only="+y+z"), build.pick(0, 0, 0.025) / thickness)
    build.add("seat", lambda p: outline(p) + cushion(p), centred(inner), (height, top), (rear, depth / 2 - 0.035))
    rise = build.between(0.26, 0.4)
    shell = wrap_around(wall, build.maybe(0.65, 0.25, 0.45) * rise / (rise + thickness))
    build.add("back", shell, centred(width), (height, top + rise), centred(depth))


CHAIRS: dict[Callable[[Assembly], None], float] = {
    joined_chair: 29,
    plain_chair: 19,
    windsor_chair: 9,
    shell_chair: 14,
    cantilever_chair: 4,
    office_chair: 8,
    tub_chair: 8,
    wing_chair: 4,
    lounge_chair: 3,
    folding_chair: 4,
    partial(upholstered_seating, armchair=True): 9,
    partial(timber_seating, armchair=True): 4,
}
