"""Every RPC as a method, on one version of the models."""

from collections.abc import Iterator

from boxsplitgen.models.runtime import Models
from boxsplitgen.operations import abstract, edit, info, mesh, pivot, shape, split
from boxsplitgen.operations.peers import MeshPeer, PivotPeer, SplitPeer
from boxsplitgen.v1 import info_service_pb2 as info_pb
from boxsplitgen.v1 import layout_service_pb2 as layout_pb
from boxsplitgen.v1 import mesh_service_pb2 as mesh_pb
from boxsplitgen.v1 import pivot_service_pb2 as pivot_pb
from boxsplitgen.v1 import shape_service_pb2 as shape_pb
from boxsplitgen.v1 import split_service_pb2 as split_pb


class Pipeline:
    """The methods are named by `rpcs.Rpc.operation`, block while they work, and raise `BoxSplitGenError`.

    A peer that is not given is this pipeline itself. Requests to peers pin the model version. A pipeline holds
    no state and costs nothing to make, so a server can make one for each call, with models and peers that know
    the call's deadline: whatever they raise passes through.
    """

    def __init__(
        self,
        models: Models,
        *,
        pivot: PivotPeer | None = None,
        split: SplitPeer | None = None,
        mesh: MeshPeer | None = None,
    ) -> None:
        self._models, self._pivot, self._split, self._mesh = models, pivot, split, mesh

    def get_info(self, request: info_pb.GetInfoRequest) -> info_pb.GetInfoResponse:
        return info.get_info(request, self._models.manifest)

    def select_pivot(self, request: pivot_pb.SelectPivotRequest) -> pivot_pb.SelectPivotResponse:
        return pivot.select_pivot(request, self._models)

    def split_boxes(self, request: split_pb.SplitBoxesRequest) -> split_pb.SplitBoxesResponse:
        return split.split_boxes(request, self._models, self._pivot)

    def stream_split_boxes(
        self, request: split_pb.StreamSplitBoxesRequest
    ) -> Iterator[split_pb.StreamSplitBoxesResponse]:
        return split.stream_split_boxes(request.request, self._models, self._pivot)

    def generate_shape(self, request: shape_pb.GenerateShapeRequest) -> shape_pb.GenerateShapeResponse:
        return shape.generate_shape(request, self._models, self._split or self, self._mesh or self)

    def stream_generate_shape(
        self, request: shape_pb.StreamGenerateShapeRequest
    ) -> Iterator[shape_pb.StreamGenerateShapeResponse]:
        return shape.stream_generate_shape(request.request, self._models, self._split or self, self._mesh or self)

    def extract_mesh(self, request: mesh_pb.ExtractMeshRequest) -> mesh_pb.ExtractMeshResponse:
        return mesh.extract_mesh(request, self._models)

    def stream_extract_mesh(
        self, request: mesh_pb.StreamExtractMeshRequest
    ) -> Iterator[mesh_pb.StreamExtractMeshResponse]:
        return mesh.stream_extract_mesh(request.request, self._models)

    def import_layout(self, request: layout_pb.ImportLayoutRequest) -> layout_pb.ImportLayoutResponse:
        return abstract.import_layout(request)

    def abstract_mesh(self, request: layout_pb.AbstractMeshRequest) -> layout_pb.AbstractMeshResponse:
        return abstract.abstract_mesh(request)

    def merge_boxes(self, request: layout_pb.MergeBoxesRequest) -> layout_pb.MergeBoxesResponse:
        return edit.merge_boxes(request)

    def resize_design(self, request: layout_pb.ResizeDesignRequest) -> layout_pb.ResizeDesignResponse:
        return edit.resize_design(request)

    def adopt_leaves(self, request: layout_pb.AdoptLeavesRequest) -> layout_pb.AdoptLeavesResponse:
        return edit.adopt_leaves(request)
