"""Chair backs, and the arms that join them."""

from dataclasses import dataclass
from math import radians, tan

from boxsplitgen_training.families import lofts
from boxsplitgen_training.families.assembly import Assembly, Span, about, centred, over, reclined, spaced, under
from boxsplitgen_training.families.implicit import Shape, swapped
from boxsplitgen_training.families.solids import (
    FULL,
    ROD_Y,
    block,
    bowed,
    crowned,
    rounded,
    slab,
    soft,
    tapered,
    upright,
)

BOARD = 0.021
_VASE = swapped(lofts.loft([(0, 0.55), (0.15, 0.4), (0.62, 1), (0.88, 0.55), (1, 0.7)], 0, sideways=0), "zyx")


@dataclass(frozen=True)
class Back:
    """Where a back goes: it rises from the seat's top at (y, z) and leans by `tilt` degrees."""

    build: Assembly
    width: float
    height: float
    y: float
    z: float
    tilt: float
    sink: float = 0  # how far parts run into a seat whose top is not flat

    def add(self, shape: Shape, x: Span, y: Span, z: Span, mirror: str = "") -> None:
        self.build.add("back", shape, x, y, z, mirror, reclined(self.y, self.z, self.tilt))

    def from_seat(self, top: float, front: float) -> Span:
        """The heights of a part that stands on the seat, with the lifted front of its foot buried."""
        return -self.sink - max(front, 0) * tan(radians(self.tilt)), top

    def add_rail(self, shape: Shape, width: float, y: Span, bow: float, thickness: float = BOARD) -> None:
        """A board across the back whose ends lie in the back's plane."""
        self.add(bowed(shape, bow), centred(width), y, under(thickness / 2, thickness + bow))


def framed_back(back: Back, post: float, round_posts: bool, floor_posts: bool = False) -> None:
    """Two posts, filled with rails, slats, spindles, a splat, a panel or a pad."""
    build = back.build
    filling = build.weighted({"ladder": 2.5, "slats": 3, "spindles": 2.2, "splat": 1.2, "panel": 2.2, "pad": 1.6})
    bow = 0 if filling in ("slats", "splat") else build.maybe(0.55, 0.05, 0.07)
    top = back.height - build.pick(0, 0, 0.025)
    inner = back.width - post * (1 if round_posts else 2)
    # A post that goes on to the floor is a back leg, and has the very shape of the front ones.
    shape = (ROD_Y if floor_posts else rounded(FULL, 0.015, FULL, "+y")) if round_posts else block
    heights = (-back.y, back.height) if floor_posts else back.from_seat(back.height, post / 2)
    back.add(shape, under(back.width / 2, post), heights, centred(post), "x")
    if filling == "ladder":
        depth = build.between(0.045, 0.075)
        for y in [*spaced((0, top - depth), build.pick(1, 2, 2), depth), under(top, depth)]:
            back.add_rail(block, inner, y, bow)
    elif filling == "panel":
        back.add_rail(block, inner, under(top, top * build.between(0.3, 0.75)), bow)
    elif filling == "pad":
        pad = rounded(y=0.025, z=0.025)
        back.add_rail(pad, inner, under(top, top * build.between(0.45, 0.8)), bow, max(post, 0.045))
    else:
        _uprights(back, filling, inner, top, bow)


def _uprights(back: Back, filling: str, width: float, top: float, bow: float) -> None:
    build = back.build
    crest = build.between(0.05, 0.09)
    back.add_rail(block, width, under(top, crest), bow)
    y = back.from_seat(top - crest, BOARD / 2)
    if bow or build.chance(0.55):
        rail = over(build.between(0.05, 0.09), 0.035)
        back.add_rail(block, width, rail, bow)
        y = (rail[1], y[1])
    if filling == "splat":
        splat = build.pick(block, _VASE, tapered(block, "x", "y", low=0.6))
        back.add(splat, centred(build.between(0.11, 0.18)), y, centred(BOARD))
        return
    shape, size = (ROD_Y, BOARD) if filling == "spindles" else (block, build.between(0.028, 0.05))
    for x in spaced(centred(width), min(build.pick(3, 3, 4), build.spare), size):
        back.add(shape, x, y, about(-bow * (1 - (sum(x) / width) ** 2), BOARD))


def windsor_back(back: Back, bow: float, count: int) -> None:
    """A curved comb on a row of spindles."""
    build = back.build
    comb, thickness = build.between(0.055, 0.11), 0.026
    outline = build.pick(rounded(0.03, 0.03), rounded(FULL, 0.035, only="+y"))
    back.add_rail(outline, back.width, under(back.height, comb), bow, thickness)
    shape = build.pick(ROD_Y, lofts.SPINDLE)
    for index in range(count):
        x = (back.width - 0.08) * (index / (count - 1) - 0.5)
        z = -bow * (1 - (2 * x / back.width) ** 2)
        back.add(shape, about(x, 0.022), back.from_seat(back.height - comb + 0.003, 0.011), about(z, 0.022))


def panel_shape(build: Assembly, padded: bool, free: bool = False) -> Shape:
    """A one-piece back. A free one is held from behind, so it is rounded below as well."""
    only = "" if free else "+y"
    corner = build.pick(0.03, 0.06, 0.1, 0.16)
    if padded:
        shape = upright(
            crowned(slab(max(corner, 0.045), "bullnose", only="" if free else "+z"), build.pick(0, 0, 0.35))
        )
    else:
        shape = build.pick(rounded(corner, corner, only=only), rounded(FULL, 0.09, only=only))
    return build.pick(shape, shape, tapered(shape, "x", "y", high=0.82))


def panel_back(back: Back, thickness: float, bow: float, plain: bool = False) -> None:
    """One piece that stands on the seat: a board, a moulded shell or upholstery."""
    build, padded = back.build, thickness > 0.045
    lumbar = build.maybe(0.3, 0.02, 0.03) if bow else 0
    shape = (soft(0.02, "+y") if padded else block) if plain else panel_shape(build, padded)
    z = under(thickness / 2 + lumbar, thickness + bow + lumbar)
    back.add(bowed(shape, bow, lumbar), centred(back.width), back.from_seat(back.height, z[1]), z)


def floating_back(back: Back, padded: bool, spine: bool) -> None:
    """A curved rest held off the seat by one spine or two posts behind it."""
    build = back.build
    rest, bow = back.height * build.between(0.68 if spine else 0.38, 0.82 if spine else 0.6), build.between(0.045, 0.07)
    thickness, post = (build.between(0.05, 0.065) if padded else BOARD), 0.024
    x = 0 if spine else 0.3 * back.width
    y = back.from_seat(back.height - rest / 2, post / 2)
    if spine:
        back.add(block, centred(0.07), y, centred(post))
    else:
        back.add(ROD_Y, about(x, post), y, centred(post), "x")
    z = over(0.004 - bow * (2 * x / back.width) ** 2, thickness + bow)
    back.add(bowed(panel_shape(build, padded, free=True), bow), centred(back.width), under(back.height, rest), z)


def open_arms(back: Back, post: float, front: float, round_posts: bool) -> None:
    """Armrests from the back's sides, each on a post at the front of the seat."""
    build = back.build
    rise, x = build.between(0.19, 0.23), (back.width - post) / 2
    rear = back.z - rise * tan(radians(back.tilt))
    rest = slab(0.025, "bullnose", only="+z") if round_posts else build.pick(block, slab(0.025, only="+z"))
    build.add("arm", rest, about(x, post + build.pick(0, 0.018)), over(back.y + rise, 0.024), (rear, front + 0.02), "x")
    y = (back.y - back.sink, back.y + rise)
    build.add("arm", ROD_Y if round_posts else block, about(x, post), y, under(front, post), "x")
