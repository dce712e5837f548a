"""Chests, cupboards, sideboards and shelves."""

from collections.abc import Callable

from boxsplitgen_training.families.assembly import (
    Assembly,
    Span,
    about,
    centred,
    clearance,
    divided,
    over,
    parted,
    shrunk,
    spaced,
    thinnest,
    under,
)
from boxsplitgen_training.families.hollows import notched, recessed
from boxsplitgen_training.families.solids import ROD_Z, block
from boxsplitgen_training.families.supports import Legs


class _Case:
    """A carcass that is filled with closed and open sections. `x` and `y` are the room for them."""

    def __init__(self, build: Assembly, width: float, height: float, depth: float) -> None:
        self.build, size = build, max(width, height) + 0.05
        self.board, self.gap = max(0.018, thinnest(size)) * build.between(1, 1.25), clearance(size)
        self.x, self.y, self.z = centred(width), (0.0, height), centred(depth)
        self._fronts: list[tuple[Span, Span, bool]] = []

    def raise_off_floor(self, legs: float) -> None:
        """On legs with this probability, and otherwise mostly on a plinth."""
        build, lift = self.build, 0.0
        if build.chance(legs):
            lift, leg = build.between(0.08, 0.22 if self.y[1] < 1.2 else 0.13), build.between(0.04, 0.055)
            style = build.pick("square", "square", "taper", "cone")
            inset = leg / 2 + self.board + build.pick(0, 0.02)
            Legs(style, leg, self.x[1] - inset, self.z[1] - inset, lift).add(build)
        elif build.chance(0.7):
            lift, inset = build.between(0.05, 0.09), build.pick(0.035, -0.015)
            build.add("base", block, shrunk(self.x, inset), (0, lift), (self.z[0], self.z[1] - inset))
        self.y = (lift, self.y[1])

    def cap(self, probability: float) -> None:
        """A top board, flush or overhanging."""
        if self.build.chance(probability):
            lip, y = self.build.pick(0, 0.02), under(self.y[1], 1.2 * self.board)
            self.build.add("body", block, shrunk(self.x, -lip), y, (self.z[0], self.z[1] + lip))
            self.y = (self.y[0], y[0])

    def close(self, x: Span, y: Span) -> None:
        self.build.add("body", block, x, y, (self.z[0], self.z[1] - self.board))

    def face(self, x: Span, y: Span, columns: int, drawers: int = 0) -> None:
        """Doors, or columns of drawers, that fill these spans."""
        for column in parted(x, columns, self.gap):
            self._fronts += [(column, row, bool(drawers)) for row in parted(y, drawers or 1, self.gap)]

    def shelve(self, x: Span, y: Span, z: Span, shelves: int, dividers: int = 0, backed: bool = True) -> None:
        """What stands inside an opening."""
        if backed:
            self.build.add("shelves", block, x, y, over(z[0], self.board))
            z = (z[0] + self.board, z[1])
        for shelf in spaced(y, shelves, self.board):
            self.build.add("shelves", block, x, shelf, z)
        for divider in spaced(x, dividers, self.board):
            self.build.add("shelves", block, divider, y, z)

    def open(self, y: Span, z: Span, shelves: int, dividers: int = 0, backed: bool = True) -> None:
        """Two sides and a top around shelves."""
        inner = shrunk(self.x, self.board)
        self.build.add("shelves", block, under(self.x[1], self.board), y, z, "x")
        self.build.add("shelves", block, inner, under(y[1], self.board), z)
        self.shelve(inner, (y[0], y[1] - self.board), z, shelves, dividers, backed)

    def finish(self) -> None:
        """Adds the fronts, all in one style, with pulls if there are parts to spare."""
        build = self.build
        pull = build.pick("bar", "bar", "bar", "knob", "") if build.spare >= 2 * len(self._fronts) else ""
        shape = recessed(block, 0.05, 0.45) if build.chance(0.3) and pull != "bar" else block
        size = self.board * (1.4 if pull == "knob" else 1)
        for x, y, drawer in self._fronts:
            front = notched if drawer and not pull and shape is block else shape
            build.add("body", front, x, y, under(self.z[1], self.board))
            if not pull:
                continue
            if drawer:
                across = about(sum(x) / 2, 0.35 * (x[1] - x[0]) if pull == "bar" else size)
                up = about(sum(y) / 2, size)
            else:
                across = over(x[0] + 0.02, size) if sum(x) > 1e-6 else under(x[1] - 0.02, size)
                up = about(sum(y) / 2, 0.24 * (y[1] - y[0]) if pull == "bar" else size)
            sunk = 0.45 * self.board * (shape is not block)
            z = (self.z[1] - sunk, self.z[1] + self.board)
            build.add("body", ROD_Z if pull == "knob" else block, across, up, z)


def _closed_case(build: Assembly, width: float, height: float, depth: float, legs: float) -> tuple[_Case, Span, Span]:
    """One closed body, and the spans that its fronts may fill."""
    case = _Case(build, width, height, depth)
    case.raise_off_floor(legs)
    case.cap(0.65)
    case.close(case.x, case.y)
    return case, shrunk(case.x, case.gap), shrunk(case.y, case.gap)


def chest(build: Assembly) -> None:
    """A nightstand, a tallboy or a double dresser."""
    rows = build.pick(2, 2, 3, 3, 3, 4, 4, 5, 6)
    columns = 2 if rows in (3, 4) and build.chance(0.4) else 1
    width = build.between(0.4, 0.58) if rows == 2 else columns * build.between(0.55, 1 if columns == 1 else 0.8)
    height = 0.16 + rows * build.between(0.18, 0.22)
    case, x, y = _closed_case(build, width, height, build.between(0.38, 0.5), legs=0.5)
    if columns == 1 and width > 0.7 and build.chance(0.4):
        top = parted(y, rows, case.gap)[-1]
        case.face(x, top, 2, 1)
        y, rows = (y[0], top[0] - case.gap), rows - 1
    case.face(x, y, columns, rows)
    case.finish()


def cupboard(build: Assembly) -> None:
    """A wardrobe with drawers below its doors, or a low cabinet with them above, or either with none."""
    tall, doors = build.chance(0.6), build.pick(1, 2, 2, 2, 2, 3, 4)
    height, depth = (build.between(1.7, 2.2), 0.58) if tall else (build.between(0.7, 1.15), 0.43)
    width = doors * build.between(0.4, 0.52) + 0.06
    case, x, y = _closed_case(build, width, height, depth * build.between(0.9, 1.1), legs=0.25 if tall else 0.5)
    if build.chance(0.5):
        rows = build.pick(1, 2) if tall else 1
        band = over(y[0], 0.22 * rows) if tall else under(y[1], 0.15)
        case.face(x, band, doors if doors == 3 else build.pick(max(doors // 2, 1), min(doors, 2)), rows)
        y = (band[1] + case.gap, y[1]) if tall else (y[0], band[0] - case.gap)
    case.face(x, y, doors)
    case.finish()


def sideboard(build: Assembly) -> None:
    """A row of bays: cupboards (C), drawers (D) and open ones (O)."""
    bays = build.pick("CDC", "CDC", "COC", "COC", "DOD", "ODO", "CD", "CO", "CCD", "OCO")
    width, height = len(bays) * build.between(0.42, 0.6), build.between(0.5, 0.9)
    case = _Case(build, width, height, build.between(0.38, 0.48))
    case.raise_off_floor(0.65)
    case.cap(1)
    build.add("body", block, case.x, over(case.y[0], case.board), case.z)
    y, rows = (case.y[0] + case.board, case.y[1]), 2 if height < 0.75 or bays == "DOD" else 3
    for index, (bay, x) in enumerate(zip(bays, divided(case.x, len(bays)), strict=True)):
        if bay != "O":
            case.close(x, y)
            case.face(shrunk(x, case.gap / 2), shrunk(y, case.gap), 1, rows * (bay == "D"))
            continue
        if index in (0, len(bays) - 1):
            side = under(x[1], case.board) if index else over(x[0], case.board)
            build.add("body", block, side, y, case.z)
            x = (x[0], side[0]) if index else (side[1], x[1])
        case.shelve(x, y, (case.z[0], case.z[1] - case.board), 1)
    case.finish()
    build.left_handed = bays != bays[::-1] and build.chance(0.5)


def bookcase(build: Assembly) -> None:
    """Open shelves, or a grid of cubes."""
    rows, columns = build.pick(2, 3, 3, 4, 4, 5, 5, 6), build.pick(1, 1, 1, 2, 2, 3, 4)
    pitch = build.between(0.3, 0.37)
    width = build.between(0.55, 1) if columns == 1 else columns * build.pick(pitch, build.between(0.4, 0.5))
    case = _Case(build, width, rows * pitch + 0.1, build.between(0.28, 0.4))
    case.raise_off_floor(0.15)
    floor = over(case.y[0], case.board)
    build.add("shelves", block, case.x, floor, case.z)
    case.open((floor[1], case.y[1]), case.z, rows - 1, columns - 1, backed=build.chance(0.7))


def hutch(build: Assembly) -> None:
    """Open shelves on a closed base: a dresser, or a nightstand with a niche."""
    small = build.chance(0.3)
    width = build.between(0.4, 0.55) if small else build.between(0.75, 1.3)
    height = build.between(0.55, 0.68) if small else build.between(1.7, 2.1)
    case = _Case(build, width, height, build.between(0.36, 0.48))
    case.raise_off_floor(0.6 if small else 0.2)
    y = (case.y[0], height - 0.18 if small else build.between(0.7, 0.92))
    case.close(case.x, y)
    drawers = build.pick(1, 2) if small else build.pick(0, 0, 3)
    case.face(shrunk(case.x, case.gap), shrunk(y, case.gap), 1 if drawers else 2, drawers)
    z = (case.z[0], case.z[1] - case.board - (0 if small else build.maybe(0.6, 0.08, 0.14)))
    case.open((y[1], height), z, 0 if small else build.pick(2, 2, 3))
    case.finish()


def rack(build: Assembly) -> None:
    """Shelves between four posts."""
    count, post = build.pick(3, 4, 4, 5, 5, 6), build.between(0.034, 0.05)
    height = 0.15 + (count - 1) * build.between(0.32, 0.42)
    case = _Case(build, build.between(0.6, 1.3), height, build.between(0.3, 0.48))
    build.add("posts", block, under(case.x[1], post), case.y, under(case.z[1], post), "xz")
    y, inset = (0.1, height - build.pick(0, 0.06)), build.pick(0, post / 2)
    for shelf in parted(y, count, (y[1] - y[0] - count * case.board) / (count - 1)):
        build.add("shelves", block, shrunk(case.x, inset), shelf, shrunk(case.z, inset))


STORAGE: dict[Callable[[Assembly], None], float] = {
    chest: 23,
    cupboard: 24,
    sideboard: 16,
    bookcase: 20,
    hutch: 11,
    rack: 6,
}
