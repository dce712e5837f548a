"""The methods that Local, Client and AsyncClient share. Each only describes its call; `binding` runs it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from boxsplitgen.client import arguments, exchanges
from boxsplitgen.client.arguments import MeshOptions, ShapeOptions, SplitOptions, Unit
from boxsplitgen.client.binding import many_results, one_result
from boxsplitgen.client.exchanges import Exchange, Unary
from boxsplitgen.client.results import MeshFile, Shape
from boxsplitgen.documents.files import PathLike, read_upload
from boxsplitgen.v1 import layout_service_pb2 as edits
from boxsplitgen.v1.design_pb2 import Design
from boxsplitgen.v1.info_service_pb2 import GetInfoRequest, GetInfoResponse
from boxsplitgen.v1.layout_pb2 import Layout, Split
from boxsplitgen.v1.mesh_service_pb2 import ExtractMeshRequest
from boxsplitgen.v1.pivot_service_pb2 import PivotSuggestion, SelectPivotRequest
from boxsplitgen.v1.split_service_pb2 import SplitSample


class Methods:
    """model_version: if set, every call is refused unless these models answer it."""

    model_version: str = ""

    @one_result
    def info(self) -> Exchange[GetInfoResponse]:
        """The categories, the model version and every limit."""
        return Unary(GetInfoRequest(model_version=self.model_version), lambda reply: reply)

    @one_result
    def suggest_pivots(self, layout: Layout, *, category: str | None = None) -> Exchange[list[PivotSuggestion]]:
        """The boxes that can be split, best first."""
        request = SelectPivotRequest(layout=arguments.in_category(layout, category), model_version=self.model_version)
        return Unary(request, lambda reply: list(reply.suggestions))

    @one_result
    def split(self, layout: Layout | None = None, **options: Unpack[SplitOptions]) -> Exchange[SplitSample]:
        """A finer layout, in `.layout`, with the `.splits` that led to it and their `.seed`."""
        return Unary(arguments.split_request(layout, 1, self.model_version, options), lambda reply: reply.samples[0])

    @many_results
    def split_steps(self, layout: Layout | None = None, **options: Unpack[SplitOptions]) -> Exchange[Split]:
        """The splits of `split`, each as soon as it is made."""
        return exchanges.SplitSteps(arguments.split_request(layout, 1, self.model_version, options))

    @many_results
    def split_variations(
        self, layout: Layout | None = None, *, count: int, **options: Unpack[SplitOptions]
    ) -> Exchange[SplitSample]:
        """What `split` gives for seed, seed + 1 and so on, each as soon as it is done."""
        return exchanges.SplitSamples(arguments.split_request(layout, count, self.model_version, options))

    @one_result
    def generate(self, layout: Layout | None = None, **options: Unpack[ShapeOptions]) -> Exchange[Shape]:
        """A shape in these boxes. With `design=`, only what the layout adds or `redraw=` names is drawn."""
        return exchanges.Shapes(arguments.shape_request(layout, 1, self.model_version, options))

    @many_results
    def variations(
        self, layout: Layout | None = None, *, count: int, **options: Unpack[ShapeOptions]
    ) -> Exchange[Shape]:
        """What `generate` gives for seed, seed + 1 and so on, each as soon as it is done."""
        return exchanges.Shapes(arguments.shape_request(layout, count, self.model_version, options))

    @one_result
    def extract(self, design: Design, **options: Unpack[MeshOptions]) -> Exchange[MeshFile]:
        """A stored design's shape, in any format."""
        wanted = arguments.mesh_options(options)
        return exchanges.Extraction(ExtractMeshRequest(design=design, options=wanted, model_version=self.model_version))

    @one_result
    def abstract(
        self,
        mesh: PathLike | bytes,
        *,
        extension: str | None = None,
        category: str | None = None,
        boxes: int | None = None,
        unit: Unit | None = None,
    ) -> Exchange[edits.AbstractMeshResponse]:
        """A mesh file's boxes, in `.layout`, and their tree, in `.root` and `.splits`. Bytes need an `extension`."""
        request = edits.AbstractMeshRequest(
            data=mesh if isinstance(mesh, bytes) else read_upload(mesh),
            extension=extension or ("" if isinstance(mesh, bytes) else Path(mesh).suffix),
            category=category,
            boxes=arguments.whole("boxes", boxes),
            unit=unit,
        )
        return Unary(request, lambda reply: reply)

    @one_result
    def merge(self, layout: Layout, ids: Sequence[str], *, merged_id: str | None = None) -> Exchange[Layout]:
        """The layout with one tight box in place of these."""
        request = edits.MergeBoxesRequest(layout=layout, ids=arguments.id_list(ids), merged_id=merged_id)
        return Unary(request, lambda reply: reply.layout)

    @one_result
    def resize(self, design: Design, *, x: float = 0, y: float = 0, z: float = 0) -> Exchange[Design]:
        """The design at a new width, height or depth, in its layout's unit. Legs and boards keep their thickness."""
        return Unary(edits.ResizeDesignRequest(design=design, size=[x, y, z]), lambda reply: reply.design)

    @one_result
    def adopt_leaves(self, design: Design) -> Exchange[Design]:
        """The same shape with its leaves as its `.layout`, so that they can be edited one by one."""
        return Unary(edits.AdoptLeavesRequest(design=design), lambda reply: reply.design)
