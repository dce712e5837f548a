"""Mesh files: GLB, OBJ, STL, PLY and 3MF."""

from boxsplitgen.formats.export import check_options, write_mesh

__all__ = ["check_options", "write_mesh"]
