"""Seeded parametric furniture, used only as training data.

Objects are in metres, with Y up and the front at +Z, centred on the Y axis and standing on y = 0.
To add a category, write functions that fill an `Assembly` and list them in `FAMILIES`.
"""

from collections.abc import Callable

from boxsplitgen.geometry.field import Part
from boxsplitgen_training.families.assembly import Assembly
from boxsplitgen_training.families.chairs import CHAIRS
from boxsplitgen_training.families.couches import COUCHES
from boxsplitgen_training.families.tables import TABLES

# Each category's families, with how often each is drawn.
FAMILIES: dict[str, dict[Callable[[Assembly], None], float]] = {"chair": CHAIRS, "table": TABLES, "couch": COUCHES}


def draw(category: str, seed: int) -> list[Part]:
    """The parts of one object. No field is evaluated until a part's `distance` is called."""
    build = Assembly(f"{category} {seed}")
    build.weighted(FAMILIES[category])(build)
    return build.parts()
