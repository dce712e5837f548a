"""Airplanes, laid out about the axis of the fuselage with the nose at the front."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import radians, tan

from boxsplitgen_training.families.assembly import (
    Assembly,
    Frame,
    Point,
    about,
    centred,
    over,
    rotation_about,
    thinnest,
    under,
)
from boxsplitgen_training.families.implicit import Shape, swapped
from boxsplitgen_training.families.outlines import Wing, hull
from boxsplitgen_training.families.solids import FULL, block, rounded, slab

_POD = hull([(0, 0.2), (0.25, 0.72), (0.6, 1), (0.85, 0.78), (0.96, 0.42), (1, 0.16)])
_NACELLE = hull([(0, 0.45), (0.3, 0.82), (0.7, 1), (1, 0.86)])
_SPINNER = hull([(0, 1), (0.5, 0.82), (0.85, 0.46), (1, 0.16)])
_BLADES = rounded(FULL, FULL)
_WHEEL = swapped(slab(FULL, "bullnose"), "yxz")


@dataclass(frozen=True)
class _Airframe:
    build: Assembly
    length: float
    span: float
    girth: float  # the fuselage's height

    @property
    def skin(self) -> float:
        """The thickness of the thinnest surface."""
        return thinnest(max(1.08 * self.length, self.span))

    def fuselage(self, shape: Shape, width: float = 1) -> None:
        self.build.settles = True
        self.build.add("fuselage", shape, centred(width * self.girth), centred(self.girth), centred(self.length))

    def planform(self, reach: float, root: float, taper: float, sweep: float) -> Wing:
        """A surface of the least thickness, with its leading edge swept by degrees."""
        return Wing(reach, root, taper * root, reach * tan(radians(sweep)), self.skin)

    def wings(self, group: str, wing: Wing, y: float, lead: float) -> None:
        """A pair that meets on the centre line, with the nose of its root at (y, lead)."""
        heights = over(y - wing.thickness / 2, wing.thickness + wing.rise)
        self.build.add(group, wing, (0, wing.span), heights, under(lead, wing.depth), "x")

    def fin(self, wing: Wing, root: Point, cant: float = 0, group: str = "tail") -> None:
        """One on the centre line, or a pair that leans outwards by degrees."""
        frame, shape = Frame(root, rotation_about("z", -cant)), swapped(wing, "yxz")
        mirror = "x" if root[0] or cant else ""
        self.build.add(group, shape, centred(wing.thickness), (0, wing.span), (-wing.depth, 0), mirror, frame)

    def pod(self, group: str, shape: Shape, width: float, length: float, nose: Point) -> None:
        x, y, z = nose
        self.build.add(group, shape, about(x, width), about(y, width), under(z, length), "x" if x else "")

    def propeller(self, group: str, diameter: float, hub: Point) -> None:
        x, y, z = hub
        spinner = max(0.2 * diameter, 2 * self.skin)
        self.pod(group, _SPINNER, spinner, 1.3 * spinner, (x, y, z + 1.3 * spinner))
        blade = about(x, max(0.11 * diameter, self.skin))
        self.build.add(group, _BLADES, blade, about(y, diameter), over(z, self.skin), "x" if x else "")

    def tail(self, kind: str, y: float, sweep: float, scale: float = 1) -> None:
        """A "low" or "tee" tailplane with one fin, one with "twin" fins at its tips, or a "vee"."""
        build = self.build
        chord = scale * self.length * build.between(0.13, 0.18)
        lead = 1.12 * chord - self.length / 2
        height = scale * self.length * build.between(0.17, 0.21)
        fin = self.planform(height, chord, 0.7 if kind == "tee" else build.between(0.38, 0.55), sweep + 12)
        plane = self.planform(scale * self.length * build.between(0.14, 0.21), 0.72 * chord, 0.5, sweep + 4)
        if kind == "twin":
            plane = replace(plane, tip=0.8 * plane.root, sweep=0.15 * plane.root)
            fin = self.planform(0.7 * height, 0.75 * chord, 0.6, 16)
            self.fin(fin, (0.96 * plane.span, y - 0.2 * fin.span, lead - 0.22 * chord))
        else:
            self.fin(fin, (0, y, lead), 48 if kind == "vee" else 0)
        if kind == "tee":
            self.wings("tail", plane, y + 0.95 * height, lead - 0.93 * fin.sweep)
        elif kind != "vee":
            self.wings("tail", plane, y, lead - 0.25 * chord)


def _station(wing: Wing, share: float, y: float, lead: float) -> Point:
    """The leading edge at a share of the span."""
    return share * wing.span, y + share * wing.rise, lead - share * wing.sweep


def _cabin(build: Assembly) -> Shape:
    """A tube with a drooped nose and an upswept tail."""
    nose, tail = build.between(0.12, 0.18), build.between(0.28, 0.36)
    radii = [(0, 0.22), (tail / 2, 0.72), (tail, 1), (1 - nose, 1), (1 - nose / 2, 0.8), (0.985, 0.38), (1, 0.15)]
    return hull(radii, [(0, 0.5), (tail / 2, 0.24), (tail, 0), (1 - nose, 0), (1, -0.25)])


def jet(build: Assembly) -> None:
    """An airliner or a business jet, with engines under its swept wings or beside its tail."""
    aft = build.chance(0.35)
    length = build.between(16, 40) if aft else build.between(32, 70)
    frame = _Airframe(build, length, length * build.between(0.85, 1.02), length * build.between(0.098, 0.125))
    frame.fuselage(_cabin(build))
    girth, sweep, high = frame.girth, build.between(16, 33), not aft and build.chance(0.15)
    wing = frame.planform(frame.span / 2, length * build.between(0.19, 0.24), build.between(0.24, 0.32), sweep)
    wing = replace(wing, thickness=0.02 * length, rise=0 if high else length * build.maybe(0.75, 0.012, 0.03))
    y, lead = (
        girth * (0.32 if high else -0.25),
        length * (build.between(0.08, 0.15) if aft else build.between(0.11, 0.19)),
    )
    frame.wings("wings", wing, y, lead)
    frame.tail("tee" if high or (aft and build.chance(0.65)) else "low", 0.2 * girth, sweep * build.between(0.6, 1))
    engine = girth * build.between(0.48, 0.58)
    if aft:
        frame.pod("fuselage", _NACELLE, engine, 2.3 * engine, (0.4 * girth + 0.42 * engine, 0.2 * girth, -0.2 * length))
    else:
        for share in build.pick((0.34,), (0.34,), (0.32, 0.58)):
            x, level, edge = _station(wing, share, y, lead)
            frame.pod("wings", _NACELLE, engine, 2 * engine, (x, level - 0.42 * engine, edge + 0.9 * engine))
    if build.chance(0.35):
        x, level, edge = _station(wing, 0.97, y, lead)
        frame.fin(frame.planform(0.05 * length, wing.tip, 0.5, 38), (x, level, edge), group="wings")


def turboprop(build: Assembly) -> None:
    """A transport with straight wings and two or four propellers."""
    length, high = build.between(14, 32), build.chance(0.65)
    frame = _Airframe(build, length, length * build.between(1.05, 1.3), length * build.between(0.115, 0.145))
    frame.fuselage(_cabin(build))
    wing = frame.planform(frame.span / 2, length * build.between(0.14, 0.18), 0.5, build.between(2, 8))
    wing = replace(wing, thickness=1.35 * frame.skin)
    y, lead, engine = frame.girth * (0.42 if high else -0.25), 0.16 * length, 0.42 * frame.girth
    frame.wings("wings", wing, y, lead)
    frame.tail(build.pick("low", "tee", "twin"), 0.22 * frame.girth, 8)
    for share in build.pick((0.32,), (0.32,), (0.28, 0.58)):
        x, level, edge = _station(wing, share, y, lead)
        nose = (x, level - 0.15 * engine, edge + 1.1 * engine)
        frame.pod("wings", _NACELLE, engine, 3.4 * engine, nose)
        frame.propeller("wings", 0.125 * frame.span, nose)


def fighter(build: Assembly) -> None:
    """A pointed jet with a delta or a tailplane, one fin or two, and any of intakes, canards and tanks."""
    length, delta = build.between(13, 20), build.chance(0.4)
    frame = _Airframe(build, length, length * build.between(0.6, 0.76), length * build.between(0.095, 0.115))
    girth, twin = frame.girth, build.chance(0.5)
    frame.fuselage(hull([(0, 0.62), (0.2, 0.95), (0.45, 1), (0.7, 0.88), (0.88, 0.52), (1, 0.14)]), 1.4 if twin else 1)
    frame.pod("fuselage", _POD, 0.62 * girth, 0.25 * length, (0, 0.38 * girth, 0.35 * length))
    root = length * (build.between(0.5, 0.6) if delta else build.between(0.32, 0.4))
    tip, lead = root * (0.16 if delta else 0.28), root - length * (0.43 if delta else 0.25)
    wing = Wing(frame.span / 2, root, tip, (root - tip) * (1 if delta else build.between(0.85, 1.3)), 1.3 * frame.skin)
    frame.wings("wings", wing, 0, lead)
    if not delta:
        frame.wings("tail", frame.planform(0.2 * length, 0.18 * length, 0.35, 38), 0, -0.31 * length)
    elif build.chance(0.55):
        frame.wings("fuselage", frame.planform(0.14 * length, 0.14 * length, 0.3, 42), 0.1 * girth, 0.31 * length)
    fin = frame.planform(length * (0.18 if twin else 0.22), 0.23 * length, 0.32, 42)
    frame.fin(fin, (0.35 * girth * twin, 0, -0.25 * length), build.maybe(0.7 * twin, 14, 25))
    if build.chance(0.6):
        frame.pod("fuselage", _NACELLE, 0.66 * girth, 0.5 * length, (0.55 * girth, -0.15 * girth, 0.16 * length))
    if build.chance(0.4):
        share = build.pick(0.55, 0.97)
        x, _, edge = _station(wing, share, 0, lead)
        frame.pod("wings", _POD, 0.3 * girth, 0.22 * length, (x, -0.14 * girth * (share < 0.9), edge + 0.07 * length))


def _wheels(frame: _Airframe, z: float) -> None:
    """Fixed legs under the fuselage."""
    girth, leg = frame.girth, frame.skin
    x, y, size = 0.62 * girth, -0.85 * girth, 0.42 * girth
    strut = Frame((x, y, z), rotation_about("z", 35))
    frame.build.add("gear", block, centred(leg), (0, 0.75 * girth), centred(1.4 * leg), "x", strut)
    frame.build.add("gear", _WHEEL, about(x, 1.4 * leg), about(y, size), about(z, size), "x")


def light_plane(build: Assembly) -> None:
    """One propeller at the nose, and low wings, high wings or both."""
    length, kind = build.between(6.5, 10), build.pick("low", "low", "high", "high", "biplane")
    frame = _Airframe(build, length, length * build.between(1.12, 1.35), length * build.between(0.15, 0.18))
    girth, cowl = frame.girth, build.between(0.5, 0.75)
    radii = [(0, 0.2), (0.3, 0.56), (0.58, 1), (0.76, 1), (0.93, cowl + 0.12), (1, cowl - 0.1)]
    frame.fuselage(hull(radii, [(0, 0.3), (0.58, 0), (1, 0)]), width=0.85)
    frame.propeller("fuselage", 0.27 * length, (0, 0, length / 2))
    root, taper = length * build.between(0.19, 0.24), build.between(0.5, 0.7) if kind == "low" else build.pick(0.75, 1)
    wing = Wing(frame.span / 2, root, taper * root, 0.35 * (1 - taper) * root, 1.3 * frame.skin)
    wing, lead = replace(wing, rounding=build.pick(0.08, 0.25)), 0.3 * length
    if kind == "low":
        frame.wings("wings", replace(wing, rise=build.maybe(0.7, 0.1, 0.18)), -0.28 * girth, lead)
        frame.pod("fuselage", _POD, 0.6 * girth, 0.32 * length, (0, 0.42 * girth, lead - 0.02 * length))
    elif kind == "high":
        frame.wings("wings", wing, 0.47 * girth, lead)
    else:
        heights = (-0.32 * girth, 0.85 * girth)
        for y in heights:
            frame.wings("wings", wing, y, lead)
        for share in (0.07, 0.65):
            strut = about(lead - 0.45 * root, 0.25 * root)
            build.add("wings", rounded(FULL, z=FULL), about(share * wing.span, frame.skin), heights, strut, "x")
    frame.tail("tee" if kind != "biplane" and build.chance(0.15) else "low", 0.13 * girth, build.between(2, 12))
    if kind != "low" or build.chance(0.5):
        _wheels(frame, lead - 0.3 * root)


def glider(build: Assembly) -> None:
    """A pod and a slim boom under very long wings."""
    length = build.between(6.5, 9)
    frame = _Airframe(build, length, length * build.between(1.6, 1.9), length * build.between(0.11, 0.13))
    frame.fuselage(hull([(0, 0.3), (0.4, 0.42), (0.65, 0.92), (0.78, 1), (0.93, 0.62), (1, 0.16)]), width=0.9)
    wing = frame.planform(frame.span / 2, length * build.between(0.14, 0.17), 0.45, build.between(1, 4))
    frame.wings("wings", replace(wing, rise=build.maybe(0.6, 0.1, 0.16)), 0.2 * frame.girth, 0.24 * length)
    frame.tail(build.pick("tee", "tee", "vee", "low"), 0, 3, scale=0.9)


AIRPLANES: dict[Callable[[Assembly], None], float] = {jet: 42, turboprop: 11, fighter: 25, light_plane: 18, glider: 4}
