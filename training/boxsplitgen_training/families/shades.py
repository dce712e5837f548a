"""Lampshades, and the heads that carry one or several of them."""

from boxsplitgen_training.families import lofts
from boxsplitgen_training.families.assembly import Assembly, Span, about, centred, over, under
from boxsplitgen_training.families.hollows import bowl, hanging_shade, standing_shade
from boxsplitgen_training.families.implicit import Shape
from boxsplitgen_training.families.lofts import loft
from boxsplitgen_training.families.solids import FULL, ROD_Y, block, rounded, soft
from boxsplitgen_training.families.supports import spokes

GLOBE = loft([(0, 0.3), (0.06, 0.53), (0.2, 0.82), (0.5, 1), (0.8, 0.8), (0.94, 0.47), (0.985, 0.25), (1, 0.13)])
FUNNEL = loft([(0, 1), (0.3, 0.86), (0.55, 0.48), (0.7, 0.32), (1, 0.28)])
_CAN, _SQUARE_CAN = loft([(0, 1), (1, 1)]), loft([(0, 1), (1, 1)], square_above=0)
_DOME = loft([(0, 1), (0.3, 0.95), (0.6, 0.79), (0.85, 0.53), (1, 0.14)])
_BELL = loft([(0, 1), (0.25, 0.8), (0.6, 0.65), (1, 0.58)])
_UPLIGHT = bowl(loft([(0, 0.25), (0.35, 0.66), (1, 1)]))
_TULIP = bowl(loft([(0, 0.4), (0.35, 0.9), (1, 1)]))
_FINIAL = loft([(0, 0.5), (0.5, 0.5), (0.78, 1), (1, 0.3)])
_TROUGH = rounded(y=FULL, z=FULL, only="+y")


def turned(build: Assembly, group: str, shape: Shape, width: float, y: Span, x: float = 0, z: float = 0) -> float:
    """A part that is as deep as it is wide. Returns the height of its top."""
    build.add(group, shape, about(x, width), y, about(z, width))
    return y[1]


def _standing(build: Assembly, kind: str) -> tuple[Shape, float, float]:
    """A shade that sits on a stem, with factors for its width and height."""
    height = build.between(0.52, 0.82)
    return {
        "cone": (standing_shade(loft([(0, 1), (1, build.between(0.58, 0.85))])), 1.0, height),
        "drum": (standing_shade(_CAN), 0.9, height),
        "square": (standing_shade(_SQUARE_CAN), 0.82, height),
        "bell": (standing_shade(_BELL), 1.0, 0.7),
        "dome": (standing_shade(_DOME), 1.0, 0.48),
        "globe": (GLOBE, 0.72, 0.7),
        "uplight": (_UPLIGHT, 0.85, 0.35),
        "tulip": (_TULIP, 0.8, 0.8),
    }[kind]


def hanging(build: Assembly) -> tuple[Shape, float]:
    """A shade that is held by its top, and its height as a share of its width."""
    cone = loft([(0, 1), (1, build.between(0.3, 0.55))])
    outline, height = build.pick((_DOME, 0.55), (_DOME, 0.75), (cone, 0.7), (FUNNEL, 0.8), (_BELL, 0.85), (_CAN, 0.7))
    return hanging_shade(outline), height * build.between(0.85, 1.15)


def single_shade(build: Assembly, width: float, y: float, square: bool = False, z: float = 0) -> None:
    """One shade on a stem that ends at `y`, with any of a socket, a second tier and a finial."""
    kinds = {"cone": 5, "drum": 3, "bell": 1, "dome": 1, "globe": 1, "uplight": 1.5 * (y > 1)}
    kind = "square" if square else build.weighted(kinds)
    shape, across, up = _standing(build, kind)
    if build.chance(0.25):
        y = turned(build, "stem", block if square else ROD_Y, 0.18 * width, over(y, 0.12 * width), z=z)
    tiered = kind in ("drum", "square") and build.chance(0.2)
    height = up * width * (0.55 if tiered else 1)
    y = turned(build, "shade", shape, across * width, over(y, height), z=z)
    if tiered:
        turned(build, "shade", shape, 0.76 * across * width, over(y - 0.3 * height, height), z=z)
    elif kind in ("cone", "bell", "drum") and build.chance(0.2):
        turned(build, "shade", _FINIAL, 0.1 * width, (y - 0.3 * height, y + 0.14 * width), z=z)


def branches(build: Assembly, count: int, reach: float, width: float, y: float, rod: float, centre: bool) -> None:
    """Arms that radiate at height `y`, each with a shade above or below it. `centre` allows one more in the middle."""
    spokes(build, "arms", count, soft(rod / 2, "+z"), centred(rod), about(y, rod), (0, reach + rod / 2))
    if build.spare >= 2 * count and build.chance(0.6):
        shape, across, up = _standing(build, build.pick("cone", "cone", "drum", "globe", "tulip", "tulip"))
        rise = 0.5 * width
        spokes(build, "arms", count, ROD_Y, centred(rod), over(y, rise), about(reach, rod))
        width, heights = across * width, over(y + rise, up * width)
        if centre and build.spare >= count + 2 and build.chance(0.4):
            top = turned(build, "arms", ROD_Y, rod, over(y, 2.5 * rise))
            turned(build, "shade", shape, width, over(top, heights[1] - heights[0]))
    else:
        shape, up = hanging(build)
        heights = under(y, up * width)
    spokes(build, "shade", count, shape, centred(width), heights, about(reach, width))


def lantern(build: Assembly, width: float, y: float, z: float = 0) -> float:
    """A floor, four posts around a light, and a roof. Returns the height of its top."""
    post, is_round = max(0.1 * width, 0.016 * y), build.chance(0.4)
    plate, bar = (ROD_Y, ROD_Y) if is_round else (block, block)
    room = over(turned(build, "shade", plate, width, over(y, post), z=z), width * build.between(0.9, 1.3))
    corner = (0.33 if is_round else 0.47) * width - post / 2
    for along in (z - corner, z + corner):
        build.add("shade", bar, about(corner, post), room, about(along, post), "x")
    turned(build, "shade", ROD_Y, 0.4 * width, (room[0], room[1] - build.pick(0, 0.35) * width), z=z)
    if is_round and build.chance(0.7):
        return turned(build, "shade", lofts.DOME, 1.1 * width, over(room[1], 0.35 * width), z=z)
    top = turned(build, "shade", plate, 1.1 * width, over(room[1], post), z=z)
    return turned(build, "shade", plate, 0.6 * width, over(top, post), z=z) if build.chance(0.5) else top


def slatted(build: Assembly, width: float, y: float) -> None:
    """Upright slats around a light, between two discs."""
    count, board = build.pick(4, 6, 6, 8), max(0.07 * width, 0.016 * y)
    room = over(turned(build, "shade", ROD_Y, width, over(y, board)), width * build.between(0.6, 0.9))
    spokes(build, "shade", count, block, centred(1.4 * width / count), room, under(0.45 * width, board))
    turned(build, "shade", ROD_Y, 0.36 * width, room)
    turned(build, "shade", ROD_Y, width, over(room[1], board))


def trough(build: Assembly, width: float, y: float, rod: float) -> None:
    """A banker's long shade, on the stem or held by its ends in a yoke."""
    height, depth = width * build.between(0.24, 0.32), width * build.between(0.42, 0.52)
    if build.chance(0.6):
        bar, rise = soft(rod / 2), 0.22 * width
        build.add("stem", bar, centred(width + 1.5 * rod), about(y, rod), centred(rod))
        build.add("stem", bar, over(width / 2 - rod / 4, rod), (y - rod / 2, y + rise + height / 2), centred(rod), "x")
        y += rise
    build.add("shade", _TROUGH, centred(width), over(y, height), centred(depth))
