"""From an ordinary mesh file to leaf parts."""

from boxsplitgen.abstraction.quality import faithfulness, part_mesh
from boxsplitgen.abstraction.reading import read_mesh
from boxsplitgen.abstraction.segment import segment

__all__ = ["faithfulness", "part_mesh", "read_mesh", "segment"]
