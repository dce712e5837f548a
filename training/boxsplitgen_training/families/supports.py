"""What seats and tops stand on: legs with their rails, loops, pedestals and star bases."""

from dataclasses import dataclass
from math import radians, tan

from boxsplitgen_training.families import lofts
from boxsplitgen_training.families.assembly import Assembly, Frame, Span, about, centred, over, rotation_about, under
from boxsplitgen_training.families.implicit import Shape
from boxsplitgen_training.families.solids import FULL, ROD_X, ROD_Y, ROD_Z, block, rounded, sloped, soft

ROUND_STYLES = ("round", "cone", "cigar", "turned")
_CURVED_STYLES = ("sabre", "cabriole")
_SQUARE_SHOULDERS = ("square", "taper", "turned")
_LEG_SHAPES: dict[str, list[Shape]] = {
    "square": [block],
    "taper": [lofts.SQUARE_TAPER],
    "round": [ROD_Y],
    "cone": [lofts.ROUND_TAPER],
    "cigar": [lofts.CIGAR],
    "turned": lofts.TURNED,
    "sabre": [lofts.SABRE],
    "cabriole": [lofts.CABRIOLE],
}


@dataclass(frozen=True)
class Legs:
    """Four legs whose axes reach `height` at (±x, ±z), splayed by degrees along x and z."""

    style: str
    thickness: float
    x: float
    z: float
    height: float
    splay: tuple[float, float] = (0, 0)

    def add(self, build: Assembly, group: str = "base", mirror: str = "xz") -> None:
        rotation = rotation_about("x", -self.splay[1]) @ rotation_about("z", self.splay[0])
        section = (self.thickness * (0.7 if self.style == "sabre" else 1), self.thickness)
        build.prop(
            group, build.pick(*_LEG_SHAPES[self.style]), section, (self.x, self.height, self.z), rotation, mirror
        )

    def at(self, y: float) -> tuple[float, float]:
        drop = self.height - y
        return self.x + drop * tan(radians(self.splay[0])), self.z + drop * tan(radians(self.splay[1]))

    def _rails(self, build: Assembly, y: Span, width: float, sides: str, flat: bool, rods: bool = False) -> None:
        # A rail stops at a leg's flat face, and runs on to the axis of any other.
        stop = self.thickness if flat and not any(self.splay) else 0
        x, z = self.at(sum(y) / 2)
        along_x, along_z = (ROD_X, ROD_Z) if rods else (block, block)
        if "z" in sides:
            build.add("base", along_z, about(x, width), y, centred(2 * z - stop), "x")
        if "x" in sides:
            build.add("base", along_x, centred(2 * x - stop), y, about(z, width), "z")
        if "h" in sides:
            build.add("base", along_x, centred(2 * x - (0 if rods else width)), y, centred(width))

    def add_aprons(self, build: Assembly, depth: float, width: float) -> None:
        self._rails(build, under(self.height, depth), width, "xz", self.style in _SQUARE_SHOULDERS)

    def add_stretchers(self, build: Assembly, y: float, width: float, depth: float, sides: str = "") -> None:
        """Pairs of rails along "x" and "z", and an "h" across the middle. By default a pair, an H or a ring."""
        if self.style not in _CURVED_STYLES:
            rods = self.style in ROUND_STYLES
            sides = sides or build.pick("z", "zh", "zh", "xz")
            self._rails(build, about(y, width if rods else depth), width, sides, self.style == "square", rods)


def loops(build: Assembly, x: float, z: float, height: float, bar: float, tube: bool, closed: bool) -> None:
    """A sled at each side, whose outer faces are at ±x and ±z. A closed one also has a top rail."""
    side = under(x, bar)
    # Tubes have ball ends that coincide at a corner; square bars butt together.
    shape, lap = (soft(bar / 2), 0.0) if tube else (block, bar)
    build.add("base", shape, side, (0, bar), (-z, z), "x")
    if closed:
        build.add("base", shape, side, under(height, bar), (-z, z), "x")
    post = soft(bar / 2, "" if closed else "-y") if tube else block
    build.add("base", post, side, (lap, height - lap * closed), under(z, bar), "xz")


def tripod(build: Assembly, shape: Shape, leg: float, radius: float, height: float, splay: float) -> None:
    """Three legs whose axes reach `height` at `radius` from the middle, splayed by degrees."""
    for angle in (0, 120):
        turn = rotation_about("y", angle)
        x, _, z = turn[:, 2] * radius
        build.prop("base", shape, (leg, leg), (x, height, z), turn @ rotation_about("x", -splay), "x" if angle else "")


def spokes(build: Assembly, group: str, count: int, shape: Shape, x: Span, y: Span, z: Span) -> None:
    """A part at the front, repeated around the Y axis. A pair goes to the left and the right."""
    if count == 2:
        build.add(group, shape, x, y, z, "x", Frame(rotation=rotation_about("y", 90)))
        return
    for index in range(count // 2 + 1):
        frame = Frame(rotation=rotation_about("y", 360 * index / count))
        build.add(group, shape, x, y, z, "x" if 0 < 2 * index < count else "", frame)


def star_base(build: Assembly, count: int, reach: float, height: float, column: float, castors: bool = False) -> None:
    """A column on feet that radiate from it."""
    width, depth = min(0.7 * column, 0.06), build.between(0.045, 0.065)
    lift = 0.055 if castors else 0
    foot = build.pick(sloped(block, 0.45), sloped(rounded(FULL, 0.02, only="+y"), 0.4), block)
    spokes(build, "base", count, foot, centred(width), over(lift, depth), (0, reach))
    if castors:
        spokes(build, "base", count, ROD_X, centred(width), (0, lift + 0.006), under(reach, lift + 0.006))
    shape = build.pick(ROD_Y, lofts.BALUSTER) if column > 0.09 else ROD_Y
    build.add("base", shape, centred(column), (lift, height), centred(column))


def pedestal(build: Assembly, spread: float, height: float, column: float, square: bool = False) -> None:
    """One stem on a disc or a plate, or a single turned trumpet."""
    foot = centred(spread)
    if not square and build.chance(0.4):
        shape = lofts.TULIP if column < 0.09 else build.pick(lofts.TULIP, lofts.TULIP, lofts.HOURGLASS, lofts.CONE)
        build.add("base", shape, foot, (0, height), foot)
        return
    plate = block if square else build.pick(ROD_Y, lofts.DOME)
    rise = build.between(0.04, 0.06) if plate is lofts.DOME else build.between(0.024, 0.035)
    stem = block if square else build.pick(ROD_Y, lofts.BALUSTER) if column > 0.09 else ROD_Y
    build.add("base", plate, foot, (0, rise), foot)
    mount = 0.025  # the plate that spreads the load under the seat or top
    build.add("base", stem, centred(column), (rise, height - mount), centred(column))
    build.add("base", block if square else ROD_Y, centred(0.55 * spread), under(height, mount), centred(0.55 * spread))
