"""Airplanes. Their spans and heights overlap widely, so that one box's proportions leave several kinds open."""

from collections.abc import Callable
from dataclasses import replace

from boxsplitgen_training.families.airframes import NACELLE, POD, STRUT, Airframe, Wings
from boxsplitgen_training.families.assembly import Assembly, about, centred, over, under
from boxsplitgen_training.families.implicit import Shape
from boxsplitgen_training.families.outlines import Wing, hull
from boxsplitgen_training.families.solids import FULL, block, rounded, slab

_BOOM = hull([(0, 0.45), (0.5, 0.7), (0.82, 1), (1, 0.75)])


def _airframe(
    build: Assembly, lengths: tuple[float, float], spans: tuple[float, float], girths: tuple[float, float]
) -> Airframe:
    """Spans and girths are shares of the length."""
    length = build.between(*lengths)
    return Airframe(build, length, length * build.between(*spans), length * build.between(*girths))


def _cabin(build: Assembly) -> Shape:
    """A tube with a drooped nose and an upswept tail."""
    nose, tail = build.between(0.12, 0.18), build.between(0.28, 0.36)
    radii = [(0, 0.22), (tail / 2, 0.72), (tail, 1), (1 - nose, 1), (1 - nose / 2, 0.8), (0.985, 0.38), (1, 0.15)]
    return hull(radii, [(0, 0.5), (tail / 2, 0.24), (tail, 0), (1 - nose, 0), (1, -0.25)])


def _on_the_roof(frame: Airframe) -> None:
    """Sometimes a radar's disc, or an upper deck."""
    build, length, girth = frame.build, frame.length, frame.girth
    kind = build.weighted({"none": 10, "radar": 1, "deck": 1.5}) if build.spare >= 2 else "none"
    if kind == "radar":
        z, top = -0.08 * length, 0.95 * girth
        build.add("fuselage", STRUT, centred(1.2 * frame.skin), (0.4 * girth, top), about(z, 0.07 * length))
        disc = 0.2 * length
        build.add("fuselage", slab(FULL, "bullnose"), centred(disc), over(top, 2 * frame.skin), about(z, disc))
    elif kind == "deck":
        frame.pod("fuselage", POD, 0.78 * girth, 0.45 * length, (0, 0.28 * girth, 0.44 * length))


def jet(build: Assembly) -> None:
    """An airliner or a business jet, with engines under its swept wings or beside its tail."""
    aft = build.chance(0.38)
    frame = _airframe(build, (16, 40) if aft else (32, 70), (0.72, 1.2), (0.098, 0.135))
    frame.fuselage(_cabin(build))
    length, girth, high = frame.length, frame.girth, not aft and build.chance(0.18)
    sweep = build.between(16, 33) * min(length / frame.span, 1.1)
    wing = frame.planform(frame.span / 2, length * build.between(0.19, 0.24), build.between(0.24, 0.32), sweep)
    wing = replace(wing, thickness=0.02 * length, rise=0 if high else length * build.maybe(0.75, 0.012, 0.03))
    lead = length * (build.between(0.08, 0.15) if aft else build.between(0.11, 0.19))
    wings = frame.wings("wings", wing, girth * (0.32 if high else -0.25), lead)
    tails = {"tee": 5, "cross": 2, "low": 1.5} if aft or high else {"low": 8, "twin": 0.7}
    frame.tail(build.weighted(tails), 0.2 * girth, sweep * build.between(0.6, 1))
    engine = girth * build.between(0.48, 0.58)
    if aft:
        for place in range(build.pick(1, 1, 1, 2)):
            x = 0.4 * girth + (0.42 + 0.9 * place) * engine
            frame.pod("fuselage", NACELLE, engine, 2.3 * engine, (x, 0.2 * girth, -0.2 * length))
    else:
        frame.jet_engines(wings, build.pick((0.34,), (0.34,), (0.32, 0.58), (0.32, 0.58)), engine)
    if build.chance(0.18):
        frame.pod("tail", NACELLE, engine, 0.2 * length, (0, 0.4 * girth + 0.35 * engine, -0.25 * length))
    else:
        _on_the_roof(frame)
    frame.tips(wings, {"none": 5, "winglets": 3, "tanks": 2 * aft})
    if build.chance(0.3):
        frame.tricycle(wings)


def turboprop(build: Assembly) -> None:
    """A transport with straight wings and two or four propellers."""
    frame, high = _airframe(build, (14, 32), (0.88, 1.55), (0.11, 0.15)), build.chance(0.6)
    frame.fuselage(_cabin(build))
    length, girth = frame.length, frame.girth
    wing = frame.planform(frame.span / 2, length * build.between(0.15, 0.19), 0.5, build.between(2, 8))
    wing = replace(wing, thickness=1.35 * frame.skin)
    wings = frame.wings("wings", wing, girth * (0.42 if high else -0.25), 0.16 * length)
    four = build.chance(0.3)
    frame.tail(build.pick("low", "low", "tee", "twin", "cross" if four else "triple"), 0.22 * girth, 8)
    frame.prop_engines(wings, (0.29, 0.59) if four else (0.34,), 0.42 * girth, 0.125 * frame.span)
    if four:
        return
    if high and build.chance(0.4):
        frame.pod("fuselage", POD, 0.5 * girth, 0.3 * length, (0.38 * girth, -0.28 * girth, 0.2 * length))
    frame.tips(wings, {"none": 6, "tanks": 1.5, "winglets": 1})
    if build.chance(0.35):
        frame.tricycle(wings)
    _on_the_roof(frame)


def _stores(frame: Airframe, wings: Wings) -> None:
    """Up to three tanks or missiles on each wing."""
    shares = frame.build.pick((), (), (0.55,), (0.97,), (0.5, 0.97), (0.45, 0.7), (0.45, 0.7, 0.97))
    width = max(0.3 * frame.girth, 2.2 * frame.skin)
    for share in shares[: frame.build.spare // 2]:
        x, y, z = wings.edge(share)
        frame.pod("wings", POD, width, 0.22 * frame.length, (x, y - 0.45 * width * (share < 0.9), z + 2 * width))


def fighter(build: Assembly) -> None:
    """A pointed jet with a delta, swept or straight wing, one fin or two, and any of intakes, canards and stores."""
    kind, twin = build.weighted({"delta": 3.5, "swept": 4.5, "straight": 2.5}), build.chance(0.5)
    spans = {"delta": (0.5, 0.85), "swept": (0.6, 1), "straight": (0.8, 1.25)}[kind]
    frame = _airframe(build, (13, 20), spans, (0.095, 0.125))
    length, girth = frame.length, frame.girth
    frame.fuselage(hull([(0, 0.62), (0.2, 0.95), (0.45, 1), (0.7, 0.88), (0.88, 0.52), (1, 0.14)]), 1.4 if twin else 1)
    frame.pod("fuselage", POD, 0.62 * girth, 0.25 * length, (0, 0.38 * girth, 0.35 * length))
    roots, taper, sweep, trail = {
        "delta": ((0.5, 0.6), 0.16, 1, 0.43),
        "swept": ((0.32, 0.4), 0.28, build.between(0.85, 1.3), 0.25),
        "straight": ((0.22, 0.27), 0.5, 0.55, 0.14),
    }[kind]
    root = length * build.between(*roots)
    wing = Wing(frame.span / 2, root, taper * root, (1 - taper) * root * sweep, 1.3 * frame.skin)
    wings = frame.wings("wings", wing, 0, root - trail * length)
    if kind != "delta":
        frame.wings("tail", frame.planform(0.2 * length, 0.18 * length, 0.35, 38), 0, -0.31 * length)
    elif build.chance(0.55):
        frame.wings("fuselage", frame.planform(0.14 * length, 0.14 * length, 0.3, 42), 0.1 * girth, 0.31 * length)
    fin = frame.planform(length * build.between(0.16, 0.25), 0.23 * length, 0.32, 38)
    frame.fin(fin, (0.35 * girth * twin, 0, -0.25 * length), build.maybe(0.7 * twin, 14, 25))
    if build.chance(0.6):
        frame.pod("fuselage", NACELLE, 0.66 * girth, 0.5 * length, (0.55 * girth, -0.15 * girth, 0.16 * length))
    if build.chance(0.2):
        frame.tricycle(wings)
    _stores(frame, wings)


def light_plane(build: Assembly) -> None:
    """A propeller at the nose or one on each wing; low wings, high wings or both; wheels or floats."""
    frame, kind = _airframe(build, (6.5, 10), (0.95, 1.6), (0.14, 0.18)), build.pick("low", "high", "high", "low", "bi")
    length, girth, twin = frame.length, frame.girth, kind != "bi" and build.chance(0.25)
    cowl = 0.3 if twin else build.between(0.5, 0.75)
    radii = [(0, 0.2), (0.3, 0.56), (0.58, 1), (0.76, 1), (0.93, cowl + 0.2), (1, cowl - 0.1)]
    frame.fuselage(hull(radii, [(0, 0.3), (0.58, 0), (1, 0)]), width=0.85)
    root, taper = length * build.between(0.19, 0.24), build.between(0.5, 0.7) if kind == "low" else build.pick(0.75, 1)
    wing = Wing(frame.span / 2, root, taper * root, 0.35 * (1 - taper) * root, 1.3 * frame.skin)
    wing, lead = replace(wing, rounding=build.pick(0.08, 0.25)), (0.22 if twin else 0.3) * length
    if kind == "low":
        wings = frame.wings("wings", replace(wing, rise=build.maybe(0.7, 0.1, 0.18)), -0.28 * girth, lead)
        frame.pod("fuselage", POD, 0.6 * girth, 0.32 * length, (0, 0.42 * girth, 0.28 * length))
    elif kind == "high":
        wings = frame.wings("wings", wing, 0.47 * girth, lead)
    else:
        heights = (-0.32 * girth, 0.85 * girth)
        wings, _ = (frame.wings("wings", wing, y, lead) for y in heights)
        for share in (0.07, 0.65):
            strut = about(lead - 0.45 * root, 0.25 * root)
            build.add("wings", STRUT, about(share * wing.span, frame.skin), heights, strut, "x")
    if twin:
        frame.prop_engines(wings, (0.42 * length / frame.span,), 0.45 * girth, 0.2 * length)
    else:
        frame.propeller("fuselage", 0.27 * length, (0, 0, length / 2))
    tails = {"low": 7, "tee": 1.2, "vee": 1, "twin": 1} if kind != "bi" else {"low": 1.0}
    frame.tail(build.weighted(tails), 0.13 * girth, build.between(2, 12))
    gear = build.weighted({"none": 3, "legs": 4, "tricycle": 3 * (kind == "low"), "floats": 2 * (build.spare >= 6)})
    if gear == "tricycle":
        frame.tricycle(wings)
    elif gear != "none":
        frame.sprung_legs(0.23 * length, floats=gear == "floats")
    if kind == "low":
        frame.tips(wings, {"none": 4, "tanks": 1})


def twin_boom(build: Assembly) -> None:
    """A short cabin between two booms that carry the tail, and often the engines."""
    frame, props = _airframe(build, (9, 22), (0.9, 1.7), (0.11, 0.15)), build.chance(0.65)
    length, girth = frame.length, frame.girth
    frame.pod("fuselage", POD, girth, length * build.between(0.52, 0.65), (0, 0, length / 2))
    build.settles = True
    wing = frame.planform(frame.span / 2, length * build.between(0.19, 0.24), 0.5, build.between(3, 12))
    wings = frame.wings("wings", replace(wing, thickness=1.35 * frame.skin), build.pick(0, 0.3) * girth, 0.24 * length)
    x, nose = length * build.between(0.17, 0.21), (0.36 if props else 0.24) * length
    frame.pod("tail", _BOOM, 0.52 * girth, nose + length / 2, (x, wings.y, nose))
    fin = frame.planform(length * build.between(0.15, 0.23), 0.15 * length, 0.65, 14)
    frame.fin(fin, (x, wings.y, -0.34 * length))
    y = about(wings.y + build.pick(0, 0, 0.8) * fin.span, frame.skin)
    build.add(
        "tail", build.pick(block, rounded(y=FULL, z=FULL)), centred(2 * x), y, under(-0.39 * length, 0.09 * length)
    )
    if props:
        frame.propeller("tail", 0.2 * length, (x, wings.y, nose))
    if build.chance(0.5):
        frame.pod("fuselage", POD, 0.6 * girth, 0.24 * length, (0, 0.36 * girth, 0.38 * length))
    frame.tips(wings, {"none": 3, "tanks": 1, "winglets": 1})


def glider(build: Assembly) -> None:
    """A pod and a slim boom under very long wings, sometimes with an engine."""
    frame = _airframe(build, (6.5, 9), (1.3, 1.95), (0.11, 0.14))
    length, girth = frame.length, frame.girth
    frame.fuselage(hull([(0, 0.3), (0.4, 0.42), (0.65, 0.92), (0.78, 1), (0.93, 0.62), (1, 0.16)]), width=0.9)
    wing = frame.planform(frame.span / 2, length * build.between(0.14, 0.17), 0.45, build.between(1, 4))
    wings = frame.wings("wings", replace(wing, rise=build.maybe(0.6, 0.1, 0.16)), 0.2 * girth, 0.24 * length)
    frame.tail(build.pick("tee", "tee", "vee", "low", "twin"), 0, 3)
    frame.tips(wings, {"none": 2, "winglets": 1})
    engine = build.pick("none", "none", "nose", "back", "wings")
    if engine == "nose":
        frame.propeller("fuselage", 0.2 * length, (0, 0, 0.49 * length))
    elif engine == "back":
        frame.pod("fuselage", NACELLE, 0.6 * girth, 0.22 * length, (0, 0.55 * girth, 0.18 * length))
    elif engine == "wings":
        frame.prop_engines(wings, (0.26,), 0.45 * girth, 0.18 * length)


AIRPLANES: dict[Callable[[Assembly], None], float] = {
    jet: 32,
    turboprop: 14,
    fighter: 24,
    light_plane: 18,
    twin_boom: 6,
    glider: 6,
}
