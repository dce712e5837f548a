"""Shapes that are drawn by their outline: hulls, wings and boards cut to a silhouette."""

from dataclasses import dataclass

import numpy as np
from scipy.interpolate import PchipInterpolator

from boxsplitgen.geometry.boxes import Array
from boxsplitgen_training.families.implicit import Points, Shape, length, squeezed, swapped
from boxsplitgen_training.families.lofts import Profile, loft

BOTTOM: Profile = ((0, -1), (1, -1))
TOP: Profile = ((0, 1), (1, 1))


def hull(radii: Profile, rise: Profile = ((0, 0), (1, 0))) -> Shape:
    """A round body from back to front, whose axis is lifted by `rise`."""
    return swapped(loft(radii, lean=rise, sideways=0), "xzy")


def outlined(shape: Shape, axis: str, along: str, low: Profile = BOTTOM, high: Profile = TOP) -> Shape:
    """The shape pressed on `axis` between two curves that run over the direction `along`."""
    curves = [PchipInterpolator(*np.transpose(profile)) for profile in (low, high)]

    def limits(p: Points) -> tuple[Array, Array]:
        lower, upper = (curve((getattr(p, along) + 1) / 2).astype(np.float32) for curve in curves)
        return lower, upper

    return squeezed(shape, axis, limits)


def raked(shape: Shape, share: float) -> Shape:
    """An upright part whose foot lies further back than its head by a share of the depth, or forward if negative."""
    foot, head = (-1.0, 1 - 2 * abs(share)), (2 * abs(share) - 1, 1.0)
    if share < 0:
        foot, head = head, foot
    return outlined(shape, "z", "y", [(0, foot[0]), (1, head[0])], [(0, foot[1]), (1, head[1])])


@dataclass(frozen=True)
class Wing:
    """A right wing, in metres. At the tip its leading edge is `sweep` further back, and it is `rise` higher."""

    span: float
    root: float
    tip: float
    sweep: float
    thickness: float
    rise: float = 0
    rounding: float = 0.08  # the share of the span over which the tip curves in

    @property
    def depth(self) -> float:
        return max(self.root, self.sweep + self.tip)

    def __call__(self, p: Points) -> list[Array]:
        out = (p.x + 1) / 2
        chord = (self.root + (self.tip - self.root) * out) / self.depth
        along = (p.z - 1 + 2 * self.sweep * out / self.depth) / chord + 1
        share = self.thickness / (self.thickness + self.rise)
        thickness = share * (1 - 0.35 * out)
        across = (p.y + 1 - share - (2 - share - 0.65 * share) * out * bool(self.rise)) / thickness
        return [length(along, across, 0.85 * np.maximum(1 + (out - 1) / self.rounding, 0)) - 1]
