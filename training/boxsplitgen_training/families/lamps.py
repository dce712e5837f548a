"""Table, floor, desk, ceiling and wall lamps."""

from collections.abc import Callable
from math import cos, radians, sin

from boxsplitgen_training.families import lofts
from boxsplitgen_training.families.assembly import (
    Assembly,
    Frame,
    Span,
    about,
    centred,
    divided,
    over,
    rotation_about,
    spaced,
    under,
)
from boxsplitgen_training.families.lofts import loft
from boxsplitgen_training.families.shades import (
    FUNNEL,
    GLOBE,
    branches,
    hanging,
    lantern,
    single_shade,
    slatted,
    trough,
    turned,
)
from boxsplitgen_training.families.solids import FULL, ROD_X, ROD_Y, ROD_Z, block, slab, soft
from boxsplitgen_training.families.supports import Legs, spokes, tripod

_VASES = [
    loft([(0, 0.55), (0.35, 1), (0.75, 0.5), (1, 0.3)]),
    loft([(0, 0.55), (0.15, 0.62), (0.68, 1), (0.9, 0.5), (1, 0.38)]),
    loft([(0, 0.6), (0.25, 1), (0.55, 0.48), (0.74, 0.7), (1, 0.28)]),
    loft([(0, 0.95), (0.1, 1), (0.6, 1), (0.82, 0.4), (1, 0.3)]),
    lofts.CONE,
    lofts.HOURGLASS,
    GLOBE,
    ROD_Y,
]


def _foot(build: Assembly, width: float, square: bool = False) -> float:
    """A plate, a mound, steps, a plate on buns or a cross. Returns the height of its top."""
    kind = build.weighted({"plate": 4, "mound": 1.5 * (not square), "steps": 2, "buns": 1, "cross": 0.8})
    rise = max(0.026, width * build.between(0.09, 0.22 if kind == "plate" and width < 0.26 else 0.12))
    if kind == "mound":
        return turned(build, "base", build.pick(lofts.DOME, FUNNEL), width, (0, 2 * rise))
    if kind == "cross":
        spokes(
            build, "base", 4 if square else build.pick(3, 4), block, centred(1.3 * rise), (0, rise), (0, 0.6 * width)
        )
        return turned(build, "base", block if square else ROD_Y, 0.42 * width, (0.5 * rise, 1.5 * rise))
    shape, y = block if square else build.pick(ROD_Y, slab(FULL, "bullnose")), 0.0
    if kind == "buns":
        y = rise
        build.add(
            "base",
            block if square else lofts.BUN,
            about(0.26 * width, 0.18 * width),
            (0, y),
            about(0.26 * width, 0.18 * width),
            "xz",
        )
    for share in build.pick((1, 0.6), (1, 0.6), (1, 0.75, 0.5)) if kind == "steps" else (1,):
        y = turned(build, "base", shape, share * width, over(y, rise))
    return y


def _stem(build: Assembly, y: Span, rod: float, foot: float, square: bool) -> None:
    """A rod that may have a sleeve, knops or a tray; or a turning, a stack of beads, or a cluster of rods."""
    height, bar = y[1] - y[0], block if square else ROD_Y
    tall, fancy = height > 0.8, not square
    kind = build.weighted(
        {
            "rod": 5,
            "sleeve": 1.5,
            "knops": 1.5,
            "cluster": 1.5,
            "tray": tall,
            "turning": 1.5 * fancy * (not tall),
            "beads": not tall,
        }
    )
    if kind == "beads":
        for bead in divided(y, count := build.pick(3, 3, 4, 5)):
            turned(build, "stem", soft(0.015) if square else lofts.BUN, min(1.1 * height / count, 0.5 * foot), bead)
    elif kind == "turning":
        turned(build, "stem", build.pick(lofts.BALUSTER, lofts.SPINDLE), 0.33 * foot, y)
    elif kind == "cluster":
        rod = min(rod, max(0.016, 0.022 * y[1]))
        offset, joint = max(0.13 * foot, rod), y[1] - 0.12 * height - rod
        four = build.spare > 14 and build.chance(0.4)
        build.add(
            "stem",
            bar,
            about(offset, rod),
            (0.75 * y[0], joint),
            about(offset * four, rod),
            "xz" if four else "x",
        )
        cap = centred(2 * offset + rod)
        build.add("stem", block if square else slab(rod / 2), cap, over(joint, rod), cap if four else centred(rod))
        turned(build, "stem", bar, rod, (joint + rod, y[1]))
    elif kind == "sleeve":
        shape = build.pick(lofts.BALUSTER, lofts.CONE, ROD_Y) if fancy else block
        joint = turned(build, "stem", shape, max(0.28 * foot, 1.5 * rod), over(y[0], height * build.between(0.25, 0.5)))
        turned(build, "stem", bar, rod, (joint, y[1]))
    else:
        turned(build, "stem", bar, rod, y)
        if kind == "tray":
            turned(build, "stem", bar, 1.1 * foot, about(0.58, 0.026))
        elif kind == "knops":
            for cell in divided(y, build.pick(1, 2, 3) if tall else build.pick(1, 1, 2)):
                turned(
                    build,
                    "stem",
                    lofts.BUN if fancy else block,
                    max(0.25 * foot, 1.7 * rod),
                    about(sum(cell) / 2, max(0.18 * foot, rod)),
                )


def _head(build: Assembly, width: float, y: float, rod: float, square: bool = False) -> None:
    """What a standing lamp carries: one shade, a branch of small ones, a lantern, slats or a trough."""
    roomy, rod = build.spare >= 9, min(rod, max(0.018, 0.022 * y))
    kinds = {"single": 4.5, "branches": 2 * roomy * (not square), "lantern": 1.4 * roomy, "trough": 0.8 * (y < 0.7)}
    kind = build.weighted(kinds | {"slatted": 1.2 * (build.spare >= 11)})
    if kind == "branches":
        count = build.pick(*(count for count in (2, 2, 3, 4, 4, 5) if 2 * count < build.spare and (count < 5 or y > 1)))
        turned(build, "arms", lofts.BUN, 2.2 * rod, about(y, 2.2 * rod))
        branches(build, count, 0.52 * width, 0.44 * width, y, rod, centre=True)
    elif kind == "lantern":
        lantern(build, (0.55 if y > 1 else 0.75) * width, y)
    elif kind == "slatted":
        slatted(build, 0.85 * width, y)
    elif kind == "trough":
        trough(build, width, y, rod)
    else:
        single_shade(build, width, y, square)


def table_lamp(build: Assembly) -> None:
    """A stem on a foot."""
    width, square = build.between(0.24, 0.4), build.chance(0.1)
    foot, rod = width * build.between(0.48, 0.72), width * build.between(0.065, 0.16)
    y = _foot(build, foot, square)
    neck = y + width * build.between(0.6, 1.6)
    _stem(build, (y, neck), rod, foot, square)
    _head(build, width, neck, rod, square)


def vase_lamp(build: Assembly) -> None:
    """A shade on a vase, which may have a plinth and a lid."""
    width, square = build.between(0.24, 0.4), build.chance(0.1)
    body, shape = width * build.between(0.42, 0.62), block if square else build.pick(*_VASES)
    plate, y = block if square else ROD_Y, 0.0
    for share in build.pick((), (), (), (0.8,), (0.8,), (0.95, 0.72)):
        y = turned(build, "base", plate, share * body, over(y, 0.02))
    height = body if shape is GLOBE else width * build.between(0.68, 1.1)
    y = turned(build, "base", shape, body * (0.75 if shape in (ROD_Y, block) else 1), over(y, height))
    if build.chance(0.25):
        y = turned(build, "base", plate, 0.48 * body, over(y, 0.018))
    single_shade(build, width, turned(build, "stem", ROD_Y, 0.024, over(y, 0.14 * width)), square)


def frame_lamp(build: Assembly) -> None:
    """A shade on an open frame: a cage of posts, or a little stand on four legs."""
    width, square = build.between(0.26, 0.4), build.chance(0.25)
    body, rod, height = width * build.between(0.55, 0.75), 0.08 * width, width * build.between(0.6, 1.5)
    plate = block if square else ROD_Y
    corner = (0.5 if square else 0.34) * body - rod / 2
    if build.chance(0.5):
        y = turned(build, "base", plate, body, (0, rod))
        build.add("base", plate, about(corner, rod), (y, height), about(corner, rod), "xz")
        if build.chance(0.35):
            turned(build, "base", plate, body, about(height / 2, rod))
    else:
        splay = 0 if square else build.between(5, 9)
        legs = Legs(
            "square" if square else "round", rod, corner - 0.3 * rod, corner - 0.3 * rod, height, (splay, splay)
        )
        legs.add(build)
        if build.chance(0.5):
            legs.add_stretchers(build, 0.3 * height, 0.8 * rod, rod, "xz")
    y = turned(build, "base", plate, body, over(height, rod))
    single_shade(build, width, turned(build, "stem", ROD_Y, 0.1 * width, over(y, 0.14 * width)), square)


def table_lantern(build: Assembly) -> None:
    """A lantern that stands on its own foot, with a knob to lift it by."""
    width = build.between(0.18, 0.3)
    top = lantern(build, width, _foot(build, 0.85 * width))
    turned(build, "shade", lofts.BUN, 0.2 * width, over(top - 0.03 * width, 0.18 * width))


def floor_lamp(build: Assembly) -> None:
    """A pole on a foot."""
    width, neck, square = build.between(0.32, 0.58), build.between(1.02, 1.5), build.chance(0.08)
    foot, rod = width * build.between(0.65, 0.8), build.between(0.027, 0.045)
    _stem(build, (_foot(build, foot, square), neck), rod, foot, square)
    _head(build, width, neck, rod, square)


def shelf_lamp(build: Assembly) -> None:
    """Four tall posts with shelves between them, under a square shade."""
    width = build.between(0.26, 0.42)
    height = width * build.between(1.3, 4.2)
    post, body = max(0.07 * width, 0.02 * height), width * build.pick(0.82, 0.7)
    corner = about((body - post) / 2, post)
    y = (turned(build, "base", block, body, (0, post)), height)
    build.add("base", block, corner, y, corner, "xz")
    for level in spaced(y, build.pick(0, 1, 2, 3) if height > 2.2 * width else build.pick(0, 1), post):
        turned(build, "base", block, body, level)
    neck = turned(build, "base", block, body, over(height, post))
    single_shade(build, width, turned(build, "stem", ROD_Y, 1.3 * post, over(neck, 0.14 * width)), square=True)


def arc_lamp(build: Assembly) -> None:
    """A pole that bends over to the front and lets its shade hang."""
    scale = build.pick(1, 1, 0.36)
    rod, width = max(0.016, scale * build.between(0.028, 0.034)), scale**0.7 * build.between(0.28, 0.4)
    y, bar = _foot(build, 1.1 * width), soft(rod / 2)
    start, end = (0.0, y, 0.0), (0.0, scale * build.between(1.15, 1.35), 0.0)
    build.link("stem", bar, rod, start, end)
    bends = build.pick((45, 90), (30, 62, 98), (22, 48, 76, 105))
    step = scale * build.between(0.75, 1) / len(bends)
    for bend in map(radians, bends):
        start, end = end, (0.0, end[1] + step * cos(bend), end[2] + step * sin(bend))
        build.link("stem", bar, rod, start, end)
    shape, height = hanging(build)
    drop = under(end[1], width * build.between(0.2, 0.4))
    turned(build, "shade", ROD_Y, rod, drop, z=end[2])
    turned(build, "shade", shape, width, under(drop[0], height * width), z=end[2])


def tripod_lamp(build: Assembly) -> None:
    tall = build.chance(0.6)
    width = build.between(0.4, 0.52) if tall else build.between(0.25, 0.33)
    hub, leg = width * (build.between(1.7, 2.7) if tall else build.between(0.8, 1.1)), 0.075 * width
    splay = build.between(11, 14) if tall else build.between(22, 27)
    tripod(build, build.pick(ROD_Y, lofts.ROUND_TAPER, block), leg, 0.8 * leg, hub, splay)
    y = turned(build, "base", ROD_Y, 3 * leg, over(hub - leg / 2, 1.5 * leg))
    single_shade(build, width, turned(build, "stem", ROD_Y, leg, over(y, 0.14 * width)))


def task_lamp(build: Assembly) -> None:
    """A jointed arm that holds its shade out to the front, on a desk or on the floor."""
    tall = build.chance(0.3)
    rod = build.between(0.026, 0.032) if tall else build.between(0.016, 0.024)
    width = build.between(0.22, 0.32) if tall else build.between(0.13, 0.18)
    y = _foot(build, 1.15 * width)
    lower, upper = (build.between(1.15, 1.4), 0.4) if tall else (build.between(0.32, 0.42), 0.26)
    lean, lift = radians(0 if tall else build.maybe(0.6, 12, 25)), radians(build.maybe(0.75, 15, 35))
    elbow = (0, y + lower * cos(lean), -lower * sin(lean))
    upper *= build.between(0.85, 1.2)
    wrist = (0, elbow[1] + upper * sin(lift), elbow[2] + upper * cos(lift))
    bar = soft(rod / 2) if build.chance(0.75) else block
    build.link("stem", bar, rod, (0, y, 0), elbow)
    build.link("stem", bar, rod, elbow, wrist)
    if lean:
        build.add("stem", ROD_X, centred(1.5 * rod), about(elbow[1], 2 * rod), about(elbow[2], 2 * rod))
    shape, height = hanging(build)
    frame = Frame(wrist, rotation_about("x", -build.maybe(0.7, 20, 35) if lift else 0))
    build.add("shade", ROD_Y, centred(0.24 * width), (-0.15 * width, rod), centred(0.24 * width), frame=frame)
    build.add("shade", shape, centred(width), under(-0.15 * width, height * width), centred(width), frame=frame)


def pendant(build: Assembly) -> None:
    """One shade or a row of them, hung from the ceiling."""
    count = build.pick(1, 1, 1, 1, 2, 3)
    width = build.between(0.25, 0.5) if count == 1 else build.between(0.18, 0.26)
    shape, height = (GLOBE, 0.95) if build.chance(0.15) else hanging(build)
    ceiling, collar = height * width + build.between(0.3, 0.6), build.maybe(0.6, 0.04, 0.07)
    for place in divided(centred(1.35 * width * count), count):
        x = sum(place) / 2
        y = turned(build, "shade", shape, width, (0, height * width), x)
        if collar:
            y = turned(build, "shade", ROD_Y, 0.18 * width, over(y, collar), x)
        turned(build, "stem", ROD_Y, 0.018, (y, ceiling), x)
    rose = centred(1.35 * width * (count - 1) + 0.12)
    build.add("base", slab(0.06), rose, over(ceiling, 0.03), centred(0.12))


def _hang(build: Assembly, y: float, rod: float) -> None:
    """A rod from `y` to a rose on the ceiling, which may have a knop."""
    span = over(y, build.between(0.3, 0.5))
    turned(build, "stem", ROD_Y, rod, span)
    turned(build, "base", ROD_Y, 0.13, over(span[1], 0.03))
    if build.spare and build.chance(0.3):
        turned(build, "stem", lofts.BUN, 3 * rod, about(sum(span) / 2, 2.5 * rod))
    build.settles = True


def hanging_lantern(build: Assembly) -> None:
    _hang(build, lantern(build, build.between(0.2, 0.32), 0), 0.018)


def chandelier(build: Assembly) -> None:
    """Arms that radiate from a hub, each with a small shade."""
    count, reach, rod = build.pick(2, 3, 4, 4, 5, 6), build.between(0.22, 0.34), build.between(0.018, 0.024)
    hub = build.between(0.07, 0.11)
    _hang(build, turned(build, "stem", build.pick(lofts.BUN, ROD_Y), hub, centred(hub)), rod)
    if build.chance(0.35):
        turned(build, "stem", lofts.ROUND_TAPER, 0.45 * hub, under(-hub / 2, 0.7 * hub))
    branches(build, count, reach, reach * build.between(0.48, 0.6), 0, rod, centre=False)


def sconce(build: Assembly) -> None:
    """A wall plate with one arm or a row of them, which turn up or down into shades."""
    width, rod = build.between(0.15, 0.24), build.between(0.016, 0.022)
    reach, plate = width * build.between(0.75, 1.1), build.between(0.1, 0.13)
    count, bar = build.pick(1, 1, 1, 2, 3), soft(rod / 2, "+z")
    shape, height = build.pick((ROD_Z, plate), (block, 1.5 * plate)) if count == 1 else (block, plate)
    build.add("base", shape, centred(plate + 1.25 * width * (count - 1)), centred(height), (-0.022, 0))
    places = [sum(cell) / 2 for cell in divided(centred(1.25 * width * count), count)]
    for x in places:
        build.add("stem", bar, about(x, rod), centred(rod), (0, reach + rod / 2))
    if count == 1 and build.chance(0.7):
        y = turned(build, "stem", ROD_Y, rod, (0, 0.45 * width), z=reach)
        if build.chance(0.25):
            lantern(build, 0.8 * width, y, reach)
        else:
            single_shade(build, width, y, z=reach)
    else:
        shade, up = hanging(build)
        for x in places:
            turned(build, "stem", ROD_Y, rod, (-0.05, 0), x, reach)
            turned(build, "shade", shade, width, under(-0.05, up * width), x, reach)
    build.settles = True


LAMPS: dict[Callable[[Assembly], None], float] = {
    table_lamp: 26,
    vase_lamp: 8,
    frame_lamp: 11,
    table_lantern: 5,
    floor_lamp: 20,
    shelf_lamp: 4,
    arc_lamp: 4,
    tripod_lamp: 5,
    task_lamp: 10,
    pendant: 7,
    hanging_lantern: 2,
    chandelier: 5,
    sconce: 4,
}
