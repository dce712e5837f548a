"""The parts that airplanes share, laid out about the axis of the fuselage with the nose at the front."""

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
from boxsplitgen_training.families.solids import FULL, ROD_Y, block, rounded, slab

POD = hull([(0, 0.2), (0.25, 0.72), (0.6, 1), (0.85, 0.78), (0.96, 0.42), (1, 0.16)])
NACELLE = hull([(0, 0.45), (0.3, 0.82), (0.7, 1), (1, 0.86)])
STRUT = rounded(FULL, z=FULL)
_SPINNER = hull([(0, 1), (0.5, 0.82), (0.85, 0.46), (1, 0.16)])
_BLADES = rounded(FULL, FULL)
_WHEEL = swapped(slab(FULL, "bullnose"), "yxz")


@dataclass(frozen=True)
class Wings:
    """A pair that meets on the centre line, with the nose of its root at (y, lead)."""

    wing: Wing
    y: float
    lead: float

    def edge(self, share: float) -> Point:
        """The leading edge at a share of the span."""
        return share * self.wing.span, self.y + share * self.wing.rise, self.lead - share * self.wing.sweep

    def chord(self, share: float) -> float:
        return self.wing.root + share * (self.wing.tip - self.wing.root)


@dataclass(frozen=True)
class Airframe:
    build: Assembly
    length: float
    span: float
    girth: float  # the fuselage's height

    @property
    def skin(self) -> float:
        """The thickness of the thinnest surface."""
        return thinnest(max(1.08 * self.length, 1.03 * self.span))

    def fuselage(self, shape: Shape, width: float = 1) -> None:
        self.build.settles = True
        self.build.add("fuselage", shape, centred(width * self.girth), centred(self.girth), centred(self.length))

    def planform(self, reach: float, root: float, taper: float, sweep: float) -> Wing:
        """A surface of the least thickness, with its leading edge swept by degrees."""
        return Wing(reach, root, taper * root, reach * tan(radians(sweep)), self.skin)

    def wings(self, group: str, wing: Wing, y: float, lead: float) -> Wings:
        heights = over(y - wing.thickness / 2, wing.thickness + wing.rise)
        self.build.add(group, wing, (0, wing.span), heights, under(lead, wing.depth), "x")
        return Wings(wing, y, lead)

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

    def jet_engines(self, wings: Wings, shares: tuple[float, ...], width: float) -> None:
        for x, y, z in map(wings.edge, shares):
            self.pod("wings", NACELLE, width, 2 * width, (x, y - 0.42 * width, z + 0.9 * width))

    def prop_engines(self, wings: Wings, shares: tuple[float, ...], width: float, diameter: float) -> None:
        for x, y, z in map(wings.edge, shares):
            nose = (x, y - 0.15 * width, z + 1.1 * width)
            self.pod("wings", NACELLE, width, 3.4 * width, nose)
            self.propeller("wings", diameter, nose)

    def tips(self, wings: Wings, kinds: dict[str, float]) -> None:
        """The kinds are "winglets", "tanks" and "none"."""
        kind, (x, y, z), chord = self.build.weighted(kinds), wings.edge(0.97), wings.wing.tip
        if self.build.spare < 2 or kind == "none":
            return
        if kind == "winglets":
            self.fin(self.planform(0.06 * self.length, chord, 0.5, 38), (x, y, z), group="wings")
        else:
            length = max(0.17 * self.length, 1.5 * chord)
            self.pod("wings", POD, 2.4 * self.skin, length, (x, y, z + 0.55 * (length - chord)))

    def tail(self, kind: str, y: float, sweep: float) -> None:
        """One fin with a "low", "cross" or "tee" tailplane; a tailplane with "twin" or "triple" fins; or a "vee"."""
        build = self.build
        chord = self.length * build.between(0.13, 0.18)
        lead, height = 1.12 * chord - self.length / 2, self.length * build.between(0.15, 0.25)
        level = {"cross": 0.5, "tee": 0.95}.get(kind, 0)
        fin = self.planform(height, chord, 0.7 if level else build.between(0.38, 0.55), sweep + 12)
        plane = self.planform(self.length * build.between(0.14, 0.21), 0.72 * chord, 0.5, sweep + 4)
        if kind in ("twin", "triple"):
            plane = replace(plane, tip=0.8 * plane.root, sweep=0.15 * plane.root)
            fin = self.planform(0.85 * height, 0.8 * chord, 0.6, 14)
            self.fin(fin, (0.96 * plane.span, y - 0.2 * fin.span, lead - 0.22 * chord))
            if kind == "triple":
                self.fin(replace(fin, span=0.8 * fin.span), (0, y, lead - 0.22 * chord))
        else:
            self.fin(fin, (0, y, lead), 42 if kind == "vee" else 0)
        if level:
            self.wings("tail", plane, y + level * height, lead - 0.98 * level * fin.sweep)
        elif kind != "vee":
            self.wings("tail", plane, y, lead - 0.25 * chord)

    def wheel(self, top: Point, ground: float) -> None:
        """An upright leg and its wheel, or a pair of them."""
        (x, y, z), size, leg = top, max(0.33 * self.girth, 3 * self.skin), 1.15 * self.skin
        mirror = "x" if x else ""
        self.build.add("gear", ROD_Y, about(x, leg), (ground + size / 2, y), about(z, leg), mirror)
        self.build.add("gear", _WHEEL, about(x, 1.8 * leg), over(ground, size), about(z, size), mirror)

    def tricycle(self, wings: Wings) -> None:
        """A nose wheel, and two under the wings, if those are low and there are parts to spare."""
        if self.build.spare < 6 or wings.y > 0:
            return
        share, ground = 1.5 * self.girth / self.span, -self.girth * self.build.between(1, 1.15)
        x, y, z = wings.edge(share)
        self.wheel((x, y, z - 0.6 * wings.chord(share)), ground)
        self.wheel((0, -0.2 * self.girth, 0.34 * self.length), ground)

    def sprung_legs(self, z: float, floats: bool) -> None:
        """Legs that splay from the fuselage to wheels or floats."""
        girth, leg = self.girth, self.skin
        x, y, size = 0.62 * girth, -0.85 * girth, 0.42 * girth
        for along in (z + 0.06 * self.length, z - 0.1 * self.length) if floats else (z,):
            strut = Frame((x, y, along), rotation_about("z", 35))
            self.build.add("gear", block, centred(leg), (0, 0.8 * girth), centred(1.4 * leg), "x", strut)
        if floats:
            self.pod("gear", POD, size, 0.62 * self.length, (x, y - 0.25 * size, z + 0.26 * self.length))
        else:
            self.build.add("gear", _WHEEL, about(x, 1.4 * leg), about(y, size), about(z, size), "x")
