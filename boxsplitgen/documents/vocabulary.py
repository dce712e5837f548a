"""The words that a layout may use for its unit and category."""

from collections.abc import Collection

from boxsplitgen.errors import InvalidArgument, quoted

METRES = {"m": 1.0, "cm": 0.01, "mm": 0.001, "in": 0.0254}
_SYNONYMS = {
    "airplane": ("aeroplane", "aircraft", "plane"),
    "chair": ("armchair",),
    "couch": ("sofa", "settee", "loveseat"),
    "display": ("monitor", "screen", "tv"),
    "storage": ("cabinet", "bookcase", "shelf", "wardrobe"),
    "table": ("desk",),
}


def unit_name(text: str, field: str = "layout.unit") -> str:
    """A key of METRES."""
    name = text.strip().lower() or "m"
    if name not in METRES:
        raise InvalidArgument(f"unknown unit {quoted(text)}; use {', '.join(METRES)}", field=field)
    return name


def metres(unit: str) -> float:
    return METRES[unit_name(unit)]


def category_name(text: str, categories: Collection[str]) -> str:
    """The one of `categories` that the text means."""
    names = {word: name for name in categories for word in _SYNONYMS.get(name, ())}
    names |= {name.casefold(): name for name in categories}
    if name := names.get(text.strip().casefold()):
        return name
    problem = f"unknown category {quoted(text)}" if text else "category is missing"
    raise InvalidArgument(f"{problem}; use {', '.join(sorted(categories))}", field="layout.category")
