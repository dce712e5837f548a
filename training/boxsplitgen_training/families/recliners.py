"""Chairs whose main parts lean: wing, lounge and folding chairs."""

from math import atan, degrees, radians, tan

from boxsplitgen_training.families.assembly import Assembly, about, centred, over, reclined, spaced, under
from boxsplitgen_training.families.backs import Back, panel_shape
from boxsplitgen_training.families.solids import (
    block,
    bowed,
    crowned,
    rolled_arm,
    rounded,
    slab,
    sloped,
    soft,
    tapered,
    wrap_around,
)
from boxsplitgen_training.families.supports import Legs, pedestal, star_base


def wing_chair(build: Assembly) -> None:
    """A tall back that curls round the sitter, on a deep upholstered seat."""
    width, depth = build.between(0.68, 0.84), build.between(0.62, 0.74)
    lift, deck, arm = build.between(0.1, 0.24), build.between(0.33, 0.38), build.between(0.09, 0.14)
    splay = build.maybe(0.5, 8, 14)
    style = build.pick("cone", "taper") if splay else build.pick("cone", "taper", "square")
    Legs(style, 0.05, width / 2 - 0.11, depth / 2 - 0.09, lift, (splay, splay)).add(build)
    build.add("seat", soft(0.02), centred(width - arm), (lift, deck), centred(depth))
    cushion = crowned(soft(0.035, "+y"), build.pick(0, 0.3))
    build.add("seat", cushion, centred(width - 1.8 * arm), over(deck, 0.1), (0.1 - depth / 2, depth / 2))
    shape = build.pick(soft(0.04, "+y"), sloped(soft(0.04, "+y"), 0.18), rolled_arm)
    build.add("arm", shape, under(width / 2, arm), (lift, build.between(0.58, 0.66)), centred(depth), "x")
    rise, curl = build.between(0.62, 0.82), build.between(0.22, 0.32)
    back = Back(build, width - 0.6 * arm, rise, deck, -depth / 2, build.between(7, 15), 0.04)
    if build.chance(0.5):
        shell = wrap_around(0.42, build.maybe(0.5, 0.05, 0.12))
    else:
        shell = bowed(rounded(0.12, 0.12, 0.04, only="+y"), curl - 0.12)
    back.add(shell, centred(back.width), back.from_seat(rise, 0.15), over(0, curl))


def lounge_chair(build: Assembly) -> None:
    """Thick pads that lean back on a swivel base."""
    width, depth, thickness = build.between(0.56, 0.68), build.between(0.54, 0.62), build.between(0.1, 0.15)
    top, lean = build.between(0.36, 0.42), build.maybe(0.7, 6, 11)
    seat = crowned(slab(build.between(0.08, 0.14), "bullnose"), build.pick(0, 0.25))
    build.add("seat", seat, centred(width), under(0, thickness), centred(depth), frame=reclined(top, 0, lean))
    height = top - 0.75 * thickness
    if build.chance(0.7):
        star_base(build, build.pick(4, 5), 0.56 * width, height, build.between(0.055, 0.07))
    else:
        pedestal(build, 0.9 * width, height, 0.065)
    rear = top - depth / 2 * tan(radians(lean))
    rise, headrest = build.between(0.44, 0.62), build.chance(0.45)
    back = Back(build, width * 0.96, rise, rear, 0.09 - depth / 2, build.between(15, 25), 0.6 * thickness)
    bow = build.between(0.05, 0.1)
    z = under(0.05, 0.1 + bow)
    pad = bowed(rounded(0.08, 0.08, 0.04, only="+y") if headrest else panel_shape(build, padded=True), bow)
    back.add(pad, centred(back.width), back.from_seat(rise, 0.05), z)
    if headrest:
        back.add(soft(0.05), centred(0.62 * back.width), over(rise - 0.03, 0.2), over(z[0], 0.11))
    if build.chance(0.7):
        side = build.pick(soft(0.04), tapered(soft(0.04), "z", "y", low=0.65))
        y, z = (-0.7 * thickness, 0.2), (0.02 - depth / 2, depth / 2 - 0.1)
        build.add("arm", side, about(width / 2, 0.09), y, z, "x", reclined(top, 0, lean))


def folding_chair(build: Assembly) -> None:
    """Two frames that cross under the seat; the one that leans back carries the backrest."""
    width, depth, top = build.between(0.42, 0.48), build.between(0.36, 0.41), build.between(0.44, 0.47)
    tube, bar = build.chance(0.4), build.between(0.026, 0.036)
    shape, x, spread = soft(bar / 2) if tube else block, (width - bar) / 2, build.between(0.2, 0.25)
    crown, lean = build.between(0.76, 0.88), (spread + depth / 2 - 0.08) / top
    build.link("frame", shape, bar, (x, bar / 2, spread), (x, crown, spread - lean * crown), "x")
    build.link("base", shape, bar, (x - bar, bar / 2, -spread - 0.04), (x - bar, top - bar, depth / 2 - 0.08), "x")
    build.add("seat", build.pick(block, slab(0.04, only="+z")), centred(width - bar), under(top, 0.03), centred(depth))
    back = Back(build, width - bar, 0, 0, spread + lean * bar / 2, degrees(atan(lean)))
    end, board = crown * (1 + lean**2) ** 0.5, build.between(0.06, 0.15)
    rails = [under(end - bar, board)]
    if board < 0.09:
        rails += spaced((rails[0][0] - 0.14, rails[0][0]), 1, board)
    for y in rails:
        back.add_rail(block, back.width, y, bow=0)
    if build.chance(0.6):
        back.add(shape, centred(back.width), about(0.13, bar), centred(bar))
    build.settles = True
