"""Rifles as solid props: outer silhouettes, laid out about the barrel's axis with the muzzle at the front."""

from collections.abc import Callable

from boxsplitgen.geometry.boxes import Array
from boxsplitgen_training.families.assembly import Assembly, Span, about, centred, over, under
from boxsplitgen_training.families.implicit import Points, Shape
from boxsplitgen_training.families.outlines import hull, outlined, raked
from boxsplitgen_training.families.solids import FULL, ROD_X, ROD_Z, block, hoop, rounded, tapered

_SLIM = 0.018  # the thinnest part
_EASED = rounded(0.012, 0.012)
_HANDLE = rounded(0.012, z=0.012)
_SCOPE = hull([(0, 0.82), (0.18, 0.82), (0.3, 0.58), (0.62, 0.58), (0.8, 1), (1, 1)])
_CURVED = outlined(block, "z", "y", [(0, -0.2), (0.5, -0.78), (1, -1)], [(0, 1), (0.5, 0.42), (1, 0.2)])


def _guard(p: Points) -> list[Array]:
    return hoop(p._replace(y=-p.y))


def _barrel(build: Assembly, z: Span, width: float, muzzle: float) -> None:
    """With a thicker end at this probability."""
    build.settles = True
    build.add("barrel", ROD_Z, centred(width), centred(width), z)
    if build.chance(muzzle):
        shape, end = build.pick((ROD_Z, 0.05), (ROD_Z, 0.13), (block, 0.055))
        build.add("barrel", shape, centred(1.6 * width), centred(1.6 * width), over(z[1], end))


def _post(build: Assembly, group: str, y: Span, z: float) -> None:
    build.add(group, tapered(block, "z", "y", high=0.5), centred(_SLIM), y, under(z, 0.032))


def _scope(build: Assembly, y: float, z: float) -> None:
    width, length = build.between(0.042, 0.056), build.between(0.2, 0.3)
    axis = y + 0.012 + width / 2
    for mount in (z - 0.17 * length, z + 0.09 * length):
        build.add("sight", block, centred(_SLIM), (y - 0.004, axis), about(mount, 0.022))
    build.add("sight", build.pick(_SCOPE, _SCOPE, ROD_Z), centred(width), about(axis, width), about(z, length))


def _sight(build: Assembly, y: float, z: Span, kinds: dict[str, float]) -> str:
    """Something on top of the receiver, whose top is at `y` over the span `z`. Returns its kind."""
    kind, middle = build.weighted(kinds), sum(z) / 2
    if kind == "scope":
        _scope(build, y, middle)
    elif kind == "handle":
        build.add("sight", hoop, centred(0.022), over(y, 0.05), about(middle, 0.7 * (z[1] - z[0])))
    elif kind == "dot":
        build.add("sight", block, centred(0.022), over(y, _SLIM), about(middle, 0.06))
        build.add("sight", build.pick(ROD_Z, _EASED), centred(0.04), over(y + 0.014, 0.04), about(middle, 0.085))
    elif kind == "posts":
        _post(build, "sight", over(y - 0.004, 0.028), z[0] + 0.06)
    return kind


def _pistol_grip(build: Assembly, y: float, z: float) -> None:
    """A grip whose front is at `z` where it meets the receiver, and the guard ahead of it."""
    rake, depth = build.between(0.35, 0.5), build.between(0.045, 0.054)
    heights = under(y, build.between(0.095, 0.12))
    build.add("grip", raked(_HANDLE, rake), centred(0.032), heights, under(z, depth / (1 - rake)))
    build.add("grip", _guard, centred(_SLIM), under(y, 0.04), over(z - 0.018, 0.08))


def _magazine(build: Assembly, y: float, z: float, kinds: dict[str, float]) -> None:
    kind = build.weighted(kinds)
    shape, width, height, depth = {
        "curved": (_CURVED, 0.028, 0.16, 0.11),
        "raked": (raked(block, -0.25), 0.028, 0.13, 0.085),
        "short": (block, 0.03, 0.06, 0.08),
        "stick": (block, 0.026, 0.15, 0.04),
        "drum": (ROD_X, 0.06, 0.12, 0.12),
    }[kind]
    sunk = 0.025 * (kind == "drum")
    scale = 1 if sunk else build.between(0.85, 1.15)
    build.add("magazine", shape, centred(width), under(y + sunk, height * scale), over(z - sunk / 2, depth))


def _butt(build: Assembly, top: float, z: float, neck: float) -> None:
    """A solid, tubular or open stock behind `z`, whose neck is this high."""
    kind, length = build.pick("solid", "solid", "tube", "open"), build.between(0.2, 0.27)
    height, span = build.between(0.115, 0.14), under(z, length)
    wrist = 1 - 2 * (neck if kind == "solid" else 0.045) / height
    shape = outlined(_EASED, "y", "z", [(0, -1), (0.12, -0.95), (1, wrist)])
    if kind == "solid":
        build.add("stock", shape, centred(0.038), under(top, height), span)
    elif kind == "tube":
        joint = z - length * build.between(0.3, 0.5)
        build.add("stock", ROD_Z, centred(0.03), under(top - 0.007, 0.03), (joint, z))
        build.add("stock", shape, centred(0.04), under(top, height), (span[0], joint))
    else:
        heel = under(span[0], 0.026)
        build.add("stock", block, centred(0.024), under(top, 0.024), span)
        build.link("stock", block, 0.02, (0, top - height + 0.022, heel[1] - 0.008), (0, top - neck + 0.014, z))
        build.add("stock", _HANDLE, centred(0.036), under(top, height), heel)


def _fore_end(build: Assembly, z: Span, width: float, y: Span) -> None:
    shape = build.pick(block, _EASED, rounded(FULL, FULL), tapered(_EASED, "y", "z", high=0.72))
    build.add("barrel", shape, centred(width), y, z)


def service_rifle(build: Assembly) -> None:
    """A receiver with a pistol grip and a magazine, as a carbine, a compact or a long marksman's rifle."""
    kind = build.weighted({"carbine": 5, "compact": 1.5, "long": 2.5})
    width, top = build.between(0.042, 0.056), build.between(0.028, 0.038)
    y, z = under(top, build.between(0.075, 0.095)), (0, build.between(0.245, 0.29))
    build.add("receiver", build.pick(block, rounded(0.014, 0.014, only="+y")), centred(width), y, z)
    _butt(build, top - 0.008, 0, 0.06)
    _pistol_grip(build, y[0], 0.07)
    magazines = {"carbine": {"curved": 3, "raked": 3, "drum": 0.5}, "compact": {"stick": 2, "curved": 1, "drum": 1.0}}
    _magazine(build, y[0], 0.155, magazines.get(kind, {"short": 3, "raked": 1}))
    scale = {"carbine": 1, "compact": 0.5, "long": 1.3}[kind]
    guard, bore = over(z[1], scale * build.between(0.17, 0.25)), build.between(0.02, 0.027)
    _fore_end(build, guard, width, centred(2 * top - 0.008))
    barrel = over(guard[1], scale * build.between(0.11, 0.2))
    _barrel(build, barrel, bore, muzzle=0.65)
    sights = {"scope": 1.0} if kind == "long" else {"scope": 1, "handle": 1.5, "dot": 2, "posts": 2}
    if _sight(build, top, z, sights) in ("handle", "posts"):
        _post(build, "barrel", (0, top + 0.024), barrel[1] - 0.015)
    if kind == "carbine" and build.chance(0.25):
        build.add("barrel", _HANDLE, centred(0.03), (-top - 0.075, -0.4 * top), about(sum(guard) / 2, 0.036))


def bullpup(build: Assembly) -> None:
    """One long body whose rear is the stock, with the magazine behind the grip."""
    width, top, length = build.between(0.05, 0.062), 0.036, build.between(0.28, 0.36)
    y = under(top, build.between(0.08, 0.095))
    build.add("receiver", _EASED, centred(width), y, (0, length))
    butt = outlined(_EASED, "y", "z", [(0, -1), (0.2, -1), (0.45, -0.3), (1, -0.3)])
    build.add("stock", butt, centred(width), under(top, (top - y[0]) / 0.65), (-0.27, 0))
    _magazine(build, y[0], -0.15, {"curved": 1, "raked": 2, "short": 1})
    _pistol_grip(build, y[0], 0.09)
    _barrel(build, over(length, build.between(0.08, 0.2)), build.between(0.02, 0.028), muzzle=0.7)
    _sight(build, top, (-0.02, length - 0.04), {"scope": 2, "handle": 2, "dot": 1})
    if build.chance(0.4):
        build.add("receiver", _HANDLE, centred(0.03), under(y[0], 0.08), under(length - 0.03, 0.036))


def _wooden_stock(build: Assembly, width: float, top: float, neck: float) -> None:
    """A dropped butt behind z = 0 that rises through a wrist to a neck of this height, and the guard ahead of it."""
    height = build.between(0.15, 0.18)
    throat = 1 - 2 * neck / height
    wrist = build.pick([(0.6, -0.3)], [(0.58, -0.3), (0.68, -0.48), (0.82, throat - 0.1)])
    comb = build.pick([(0, 0.5), (0.55, 0.68), (0.7, 0.5)], [(0, 0.45), (0.6, 0.6)])
    shape: Shape = outlined(_EASED, "y", "z", [(0, -1), (0.06, -0.98), *wrist, (1, throat)], [*comb, (1, 1)])
    build.add("stock", shape, centred(width), under(top, height), (-build.between(0.32, 0.38), 0))
    build.add("receiver", _guard, centred(_SLIM), under(top - neck + 0.004, 0.038), over(0.005, 0.07))


def hunting_rifle(build: Assembly) -> None:
    """A barrel bedded in one long wooden stock."""
    width, neck, reach = build.between(0.04, 0.05), build.between(0.048, 0.058), build.between(0.38, 0.6)
    _wooden_stock(build, width, 0, neck)
    fore = outlined(rounded(0.016, 0.016, only="-y"), "y", "z", [(0, -1), (0.35, -1), (1, -0.1)])
    build.add("receiver", fore, centred(width), (-neck, 0), (0, reach))
    build.add("receiver", ROD_Z, centred(0.034), centred(0.034), (0, 0.21))
    end = max(reach + 0.1, build.between(0.66, 0.8))
    _barrel(build, (0.21, end), build.between(0.02, 0.025), muzzle=0.2)
    if _sight(build, 0.016, (0, 0.21), {"scope": 3, "posts": 2}) == "posts":
        _post(build, "barrel", (0, 0.032), end - 0.01)
    if build.chance(0.4):
        _magazine(build, -neck, 0.095, {"short": 1})


def shotgun(build: Assembly) -> None:
    """A pump gun with a tube under its barrel, or two barrels side by side."""
    width, top, neck, bore = build.between(0.042, 0.05), 0.018, build.between(0.058, 0.07), build.between(0.024, 0.03)
    pump = build.chance(0.65)
    z = (0, build.between(0.17, 0.22) if pump else 0.12)
    if pump and build.chance(0.35):
        _butt(build, top - 0.004, 0, 0.05)
        _pistol_grip(build, top - neck, 0.06)
    else:
        _wooden_stock(build, width, top, neck)
    build.add("receiver", _EASED, centred(width), under(top, neck), z)
    barrel = over(z[1], build.between(0.42, 0.62))
    if pump:
        _barrel(build, barrel, bore, muzzle=0.1)
        tube = (z[1], barrel[1] - build.between(0.03, 0.14))
        build.add("barrel", ROD_Z, centred(bore), about(-0.9 * bore, bore), tube)
        _fore_end(build, over(z[1] + 0.06, 0.18), width, about(-bore, 0.048))
        _post(build, "barrel", (0, 0.032), barrel[1] - 0.01)
    else:
        build.settles = True
        build.add("barrel", ROD_Z, about(0.44 * bore, bore), centred(bore), barrel, "x")
        _fore_end(build, over(z[1], build.between(0.2, 0.28)), width, (top - neck + 0.006, 0.002))


RIFLES: dict[Callable[[Assembly], None], float] = {service_rifle: 52, bullpup: 10, hunting_rifle: 22, shotgun: 16}
