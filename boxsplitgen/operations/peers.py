"""What one service needs of another. A Pipeline is each of these; so is a remote service."""

from typing import Protocol

from boxsplitgen.v1.mesh_service_pb2 import ExtractMeshRequest, ExtractMeshResponse
from boxsplitgen.v1.pivot_service_pb2 import SelectPivotRequest, SelectPivotResponse
from boxsplitgen.v1.split_service_pb2 import SplitBoxesRequest, SplitBoxesResponse


class PivotPeer(Protocol):
    def select_pivot(self, request: SelectPivotRequest, /) -> SelectPivotResponse: ...


class SplitPeer(Protocol):
    def split_boxes(self, request: SplitBoxesRequest, /) -> SplitBoxesResponse: ...


class MeshPeer(Protocol):
    def extract_mesh(self, request: ExtractMeshRequest, /) -> ExtractMeshResponse:
        """Raises `errors.EmptyLeaf` for a part with no volume, as `status.from_rpc_error` gives it back."""
        ...
