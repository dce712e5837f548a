"""Each RPC, written once: proto in, proto out, and no transport."""

from boxsplitgen.operations.peers import MeshPeer, PivotPeer, SplitPeer
from boxsplitgen.operations.pipeline import Pipeline

__all__ = ["MeshPeer", "Pipeline", "PivotPeer", "SplitPeer"]
