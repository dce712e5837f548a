"""Rough boxes in, a clean 3D mesh out."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from boxsplitgen.client.local import Local
    from boxsplitgen.client.remote import AsyncClient, Client
    from boxsplitgen.client.results import MeshFile, Shape
    from boxsplitgen.documents.files import read_design, read_layout, write_design, write_layout
    from boxsplitgen.documents.layouts import to_arrays
    from boxsplitgen.v1.design_pb2 import Design
    from boxsplitgen.v1.layout_pb2 import Box, Layout

__all__ = [
    "AsyncClient",
    "Box",
    "Client",
    "Design",
    "Layout",
    "Local",
    "MeshFile",
    "Shape",
    "read_design",
    "read_layout",
    "to_arrays",
    "write_design",
    "write_layout",
]
# Searched in order, so that no name pays for a heavier module than its own.
_HOMES = (
    "v1.layout_pb2",
    "v1.design_pb2",
    "documents.layouts",
    "documents.files",
    "client.results",
    "client.local",
    "client.remote",
)


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    modules = (import_module(f"{__name__}.{home}") for home in _HOMES)
    return next(getattr(module, name) for module in modules if hasattr(module, name))
