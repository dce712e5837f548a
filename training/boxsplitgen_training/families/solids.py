"""Boards, slabs, cushions and shells. Radii and depths are in metres; shares are of the box."""

import numpy as np

from boxsplitgen.geometry.boxes import Array
from boxsplitgen_training.families.implicit import Points, Shape, length, squeezed, swapped

FULL = 9.0  # a radius that is cut down to the box's half side
_TIGHTEST = 0.08  # two cells at a face: the grid cannot hold a smaller fillet
_TUB_RIM = 0.36  # of the half height: three cells in the middle of the grid


def block(_: Points) -> list[Array]:
    return []


def _into_corner(p: Points, axis: str, radius: float, only: str = "") -> Array:
    """0 where a rounded corner starts and 1 at the box's face."""
    along = getattr(p, axis)
    outward = along if f"+{axis}" in only else -along if f"-{axis}" in only else np.abs(along)
    share = min(max(radius / p.half["xyz".index(axis)], _TIGHTEST), 1)
    return np.maximum(1 + (outward - 1) / share, 0)


def rounded(x: float = 0, y: float = 0, z: float = 0, only: str = "") -> Shape:
    """Fillets between the axes that have a radius. `only="+y"` leaves the low end of y square."""
    radii = {axis: radius for axis, radius in zip("xyz", (x, y, z), strict=True) if radius}
    return lambda p: [length(*(_into_corner(p, axis, radius, only) for axis, radius in radii.items())) - 1]


def soft(radius: float, only: str = "") -> Shape:
    return rounded(radius, radius, radius, only)


ROD_X, ROD_Y, ROD_Z = rounded(y=FULL, z=FULL), rounded(x=FULL, z=FULL), rounded(x=FULL, y=FULL)


def slab(corner: float = 0, edge: str = "sharp", power: float = 2, only: str = "") -> Shape:
    """A level board with a "sharp", "chamfer" or "bullnose" edge; a `power` over 2 squares its corners off."""

    def pieces(p: Points) -> list[Array]:
        thickness = 2 * p.half[1]
        if corner:
            radial = (_into_corner(p, "x", corner) ** power + _into_corner(p, "z", corner, only) ** power) ** (
                1 / power
            )
            sides = [(radial - 1) * min(corner, p.half[0], p.half[2])]
        else:
            sides = [(np.abs(p.x) - 1) * p.half[0], (np.abs(p.z) - 1) * p.half[2]]
        if edge == "chamfer":
            return [*sides, *(side + 0.7 * thickness * (0.1 - p.y) for side in sides)]
        if edge == "bullnose":
            nose = min(max(0.7 * thickness, _TIGHTEST * min(p.half[0], p.half[2])), corner or FULL)
            return [length(np.maximum(1 + side / nose, 0), p.y) - 1 for side in sides]
        return sides

    return pieces


def _swell(p: Points) -> Array:
    """1 in the middle of the plan and 0 at its border."""
    return np.maximum(1 - p.x**2, 0) * np.maximum(1 - p.z**2, 0)


def crowned(shape: Shape, share: float) -> Shape:
    """The top falls away from its middle by a share of the thickness."""
    return squeezed(shape, "y", lambda p: (-1, 1 - 2 * share * (1 - _swell(p)))) if share else shape


def dished(shape: Shape, share: float = 0.4) -> Shape:
    """A saddle: the top is hollowed in its middle."""
    return squeezed(shape, "y", lambda p: (-1, 1 - 2 * share * _swell(p) ** 2))


def upright(shape: Shape) -> Shape:
    """A level shape stood up so that its top faces the front."""
    return swapped(shape, "xzy")


def tapered(shape: Shape, axis: str, along: str, low: float = 1, high: float = 1) -> Shape:
    """The width on `axis` runs from the share `low` to the share `high` over the direction `along`."""

    def limits(p: Points) -> tuple[Array, Array]:
        width = (low + high + (high - low) * getattr(p, along)) / 2
        return -width, width

    return squeezed(shape, axis, limits)


def wedge(shape: Shape, share: float) -> Shape:
    """The front leans back until a share of the depth is left at the top."""
    return squeezed(shape, "z", lambda p: (-1, share - (1 - share) * p.y))


def sloped(shape: Shape, share: float) -> Shape:
    """The top sweeps down towards the front by a share of the height."""
    return squeezed(shape, "y", lambda p: (-1, 1 - share * (1 + np.sin(np.pi / 2 * p.z))))


def bowed(shape: Shape, bow: float, lumbar: float = 0) -> Shape:
    """An upright board whose sides come forward by `bow` and whose waist does by `lumbar`."""

    def limits(p: Points) -> tuple[Array, Array]:
        forward = bow * p.x**2
        if lumbar:
            forward = forward + lumbar * (1 + np.cos(2.2 * (p.y + 0.4))) / 2
        return forward / p.half[2] - 1, 1 + (forward - bow - lumbar) / p.half[2]

    return squeezed(shape, "z", limits) if bow or lumbar else shape


def wrap_around(wall: float, drop: float) -> Shape:
    """A tub, open to the front. Its wall is a share of the half width; its rim drops by a share of the height."""

    def pieces(p: Points) -> list[Array]:
        across = (length(p.x, np.minimum(p.z, 0)) - 1) * 2 / wall + 1
        # The rim keeps one height in the box however far it drops, as the grid is coarsest halfway up.
        top = 1 - drop * (1 + np.sin(np.pi / 2 * p.z))
        rim = np.maximum(1 + (p.y - top) / _TUB_RIM, _into_corner(p, "y", 0.14 * p.half[1], "-y"))
        return [length(across, rim, _into_corner(p, "z", wall * p.half[0] / 2, "+z")) - 1]

    return pieces


def rolled_arm(p: Points) -> list[Array]:
    """A right-hand arm whose top scrolls outwards."""
    radius = p.half[0]
    x, y = p.x * radius, (p.y - 1) * p.half[1] + radius
    return [np.minimum(length(x, y) - radius, np.maximum(x - 0.4 * radius, y))]


def hoop(p: Points) -> list[Array]:
    """A flat band bent into an arch that runs from back to front."""
    band, corner = 0.24 * p.half[2], 0.6 * p.half[2]
    radial = length(_into_corner(p, "y", corner, "+y"), _into_corner(p, "z", corner))
    return [radial - 1, 1 - band / corner - radial]
