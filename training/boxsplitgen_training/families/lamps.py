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
    under,
)
from boxsplitgen_training.families.hollows import bowl, hanging_shade, standing_shade
from boxsplitgen_training.families.implicit import Shape
from boxsplitgen_training.families.lofts import loft
from boxsplitgen_training.families.solids import FULL, ROD_X, ROD_Y, ROD_Z, block, slab, soft
from boxsplitgen_training.families.supports import spokes, tripod

_GLOBE = loft([(0, 0.3), (0.06, 0.53), (0.2, 0.82), (0.5, 1), (0.8, 0.8), (0.94, 0.47), (0.985, 0.25), (1, 0.13)])
_CAN, _SQUARE_CAN = loft([(0, 1), (1, 1)]), loft([(0, 1), (1, 1)], square_above=0)
_DOME = loft([(0, 1), (0.3, 0.95), (0.6, 0.79), (0.85, 0.53), (1, 0.22)])
_BELL = loft([(0, 1), (0.25, 0.8), (0.6, 0.65), (1, 0.58)])
_FUNNEL = loft([(0, 1), (0.3, 0.86), (0.55, 0.48), (0.7, 0.32), (1, 0.28)])
_UPLIGHT = bowl(loft([(0, 0.25), (0.35, 0.66), (1, 1)]))
_TULIP = bowl(loft([(0, 0.4), (0.35, 0.9), (1, 1)]))
_VASES = [
    loft([(0, 0.55), (0.35, 1), (0.75, 0.5), (1, 0.3)]),
    loft([(0, 0.55), (0.15, 0.62), (0.68, 1), (0.9, 0.5), (1, 0.38)]),
    loft([(0, 0.6), (0.25, 1), (0.55, 0.48), (0.74, 0.7), (1, 0.28)]),
    loft([(0, 0.95), (0.1, 1), (0.6, 1), (0.82, 0.4), (1, 0.3)]),
    lofts.CONE,
    lofts.HOURGLASS,
    _GLOBE,
    ROD_Y,
]


def _turned(build: Assembly, group: str, shape: Shape, width: float, y: Span, x: float = 0, z: float = 0) -> float:
    """A part that is as deep as it is wide. Returns the height of its top."""
    build.add(group, shape, about(x, width), y, about(z, width))
    return y[1]


def _standing_shade(build: Assembly, square: bool = False) -> tuple[Shape, float, float]:
    """A shade that sits on a stem, with factors for its width and height."""
    kind = build.weighted({"cone": 5, "drum": 3, "bell": 1, "dome": 1, "globe": 1})
    height = build.between(0.56, 0.8)
    if square:
        return standing_shade(_SQUARE_CAN), 0.82, height
    if kind == "globe":
        return _GLOBE, 0.72, 0.7
    if kind in ("bell", "dome"):
        return (standing_shade(_BELL), 1, 0.7) if kind == "bell" else (standing_shade(_DOME), 1, 0.48)
    if kind == "drum":
        return standing_shade(_CAN), 0.9, height
    return standing_shade(loft([(0, 1), (1, build.between(0.58, 0.85))])), 1, height


def _hanging_shade(build: Assembly) -> tuple[Shape, float]:
    """A shade that is held by its top, and its height as a share of its width."""
    cone = loft([(0, 1), (1, build.between(0.3, 0.55))])
    outline, height = build.pick((_DOME, 0.55), (_DOME, 0.75), (cone, 0.7), (_FUNNEL, 0.8), (_BELL, 0.85), (_CAN, 0.7))
    return hanging_shade(outline), height * build.between(0.85, 1.15)


def _foot(build: Assembly, width: float, square: bool = False) -> float:
    """A plate, a mound or two steps. Returns the height of its top."""
    kind, rise = build.pick("plate", "plate", "mound", "steps"), max(0.026, 0.11 * width)
    if kind == "mound" and not square:
        return _turned(build, "base", build.pick(lofts.DOME, _FUNNEL), width, (0, 2 * rise))
    shape = block if square else build.pick(ROD_Y, slab(FULL, "bullnose"))
    _turned(build, "base", shape, width, (0, rise))
    return _turned(build, "base", shape, 0.6 * width, over(rise, rise)) if kind == "steps" else rise


def _top_off(build: Assembly, width: float, y: float, square: bool = False, z: float = 0) -> None:
    shape, across, up = _standing_shade(build, square)
    _turned(build, "shade", shape, across * width, over(y, up * width), z=z)


def table_lamp(build: Assembly) -> None:
    """A stem on a foot, or a vase."""
    width, square = build.between(0.24, 0.4), build.chance(0.15)
    neck, rod = width * build.between(0.8, 1.3), build.between(0.018, 0.04)
    if build.chance(0.5):
        y = _foot(build, width * build.between(0.5, 0.65), square)
        shape = block if square else build.pick(ROD_Y, ROD_Y, lofts.BALUSTER, lofts.SPINDLE, lofts.BUN)
        if shape is lofts.BUN:
            for bead in divided((y, neck), 3):
                _turned(build, "stem", shape, 1.1 * (bead[1] - bead[0]), bead)
        else:
            _turned(build, "stem", shape, rod if shape in (ROD_Y, block) else 0.2 * width, (y, neck))
    else:
        body, shape = width * build.between(0.42, 0.62), block if square else build.pick(*_VASES)
        y = _turned(build, "base", block if square else ROD_Y, 0.8 * body, (0, 0.02)) if build.chance(0.35) else 0
        height = body if shape is _GLOBE else 0.85 * neck
        y = _turned(build, "base", shape, body * (0.75 if shape in (ROD_Y, block) else 1), over(y, height))
        neck = _turned(build, "stem", ROD_Y, 0.024, over(y, 0.14 * width))
    _top_off(build, width, neck, square)


def floor_lamp(build: Assembly) -> None:
    """A pole on a foot, with a shade or an uplighter, and sometimes a tray."""
    width, neck, square = build.between(0.34, 0.5), build.between(1.1, 1.45), build.chance(0.12)
    y, rod = _foot(build, width * build.between(0.65, 0.8), square), build.between(0.026, 0.042)
    if not square and build.chance(0.25):
        y = _turned(build, "stem", build.pick(lofts.BALUSTER, lofts.CONE), 0.08, over(y, 0.3 * neck))
    elif build.chance(0.12):
        _turned(build, "stem", block if square else ROD_Y, 0.8 * width, about(0.58, 0.026))
    _turned(build, "stem", block if square else ROD_Y, rod, (y, neck))
    if not square and build.chance(0.2):
        _turned(build, "shade", _UPLIGHT, 0.85 * width, over(neck, 0.35 * width))
    else:
        _top_off(build, width, neck, square)


def tripod_lamp(build: Assembly) -> None:
    tall = build.chance(0.6)
    width = build.between(0.4, 0.52) if tall else build.between(0.25, 0.33)
    hub, leg = width * (build.between(2.1, 2.6) if tall else build.between(0.8, 1)), 0.075 * width
    splay = build.between(11, 14) if tall else build.between(22, 27)
    tripod(build, build.pick(ROD_Y, lofts.ROUND_TAPER, block), leg, 0.8 * leg, hub, splay)
    y = _turned(build, "base", ROD_Y, 3 * leg, over(hub - leg / 2, 1.5 * leg))
    _top_off(build, width, _turned(build, "stem", ROD_Y, leg, over(y, 0.14 * width)))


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
    shape, height = _hanging_shade(build)
    frame = Frame(wrist, rotation_about("x", -build.maybe(0.7, 20, 35) if lift else 0))
    build.add("shade", ROD_Y, centred(0.24 * width), (-0.15 * width, rod), centred(0.24 * width), frame=frame)
    build.add("shade", shape, centred(width), under(-0.15 * width, height * width), centred(width), frame=frame)


def pendant(build: Assembly) -> None:
    """One shade or a row of them, hung from the ceiling."""
    count = build.pick(1, 1, 1, 1, 2, 3)
    width = build.between(0.25, 0.5) if count == 1 else build.between(0.18, 0.26)
    shape, height = (_GLOBE, 0.95) if build.chance(0.15) else _hanging_shade(build)
    ceiling, collar = height * width + build.between(0.3, 0.6), build.maybe(0.6, 0.04, 0.07)
    for place in divided(centred(1.35 * width * count), count):
        x = sum(place) / 2
        y = _turned(build, "shade", shape, width, (0, height * width), x)
        if collar:
            y = _turned(build, "shade", ROD_Y, 0.18 * width, over(y, collar), x)
        _turned(build, "stem", ROD_Y, 0.018, (y, ceiling), x)
    rose = centred(1.35 * width * (count - 1) + 0.12)
    build.add("base", slab(0.06), rose, over(ceiling, 0.03), centred(0.12))


def chandelier(build: Assembly) -> None:
    """Arms that radiate from a hub, each with a small shade."""
    count, reach, rod = build.pick(3, 4, 4, 5, 6), build.between(0.22, 0.34), build.between(0.018, 0.024)
    width, hub = reach * build.between(0.48, 0.6), build.between(0.07, 0.11)
    y = _turned(build, "stem", build.pick(lofts.BUN, ROD_Y), hub, centred(hub))
    y = _turned(build, "stem", ROD_Y, rod, over(y, build.between(0.3, 0.5)))
    _turned(build, "base", ROD_Y, 0.13, over(y, 0.03))
    spokes(build, "arms", count, soft(rod / 2, "+z"), centred(rod), centred(rod), (0, reach + rod / 2))
    if count < 6 and build.chance(0.65):
        shape, across, up = (_TULIP, 0.8, 0.8) if build.chance(0.35) else _standing_shade(build)
        spokes(build, "arms", count, ROD_Y, centred(rod), (0, 0.08), about(reach, rod))
        width, heights = across * width, over(0.08, up * width)
    else:
        shape, up = _hanging_shade(build)
        heights = under(0, up * width)
    spokes(build, "shade", count, shape, centred(width), heights, about(reach, width))
    build.settles = True


def sconce(build: Assembly) -> None:
    """A wall plate with an arm that turns up or down into a shade."""
    width, rod = build.between(0.15, 0.24), build.between(0.016, 0.022)
    reach, plate = width * build.between(0.75, 1.1), build.between(0.1, 0.13)
    shape, height = build.pick((ROD_Z, plate), (block, 1.5 * plate))
    build.add("base", shape, centred(plate), centred(height), (-0.022, 0))
    build.add("stem", soft(rod / 2, "+z"), centred(rod), centred(rod), (0, reach + rod / 2))
    if build.chance(0.55):
        _top_off(build, width, _turned(build, "stem", ROD_Y, rod, (0, 0.45 * width), z=reach), z=reach)
    else:
        shade, up = _hanging_shade(build)
        _turned(build, "stem", ROD_Y, rod, (-0.05, 0), z=reach)
        _turned(build, "shade", shade, width, under(-0.05, up * width), z=reach)
    build.settles = True


LAMPS: dict[Callable[[Assembly], None], float] = {
    table_lamp: 36,
    floor_lamp: 18,
    tripod_lamp: 8,
    task_lamp: 16,
    pendant: 12,
    chandelier: 6,
    sconce: 4,
}
