from boxsplitgen.v1 import design_pb2 as _design_pb2
from boxsplitgen.v1 import layout_pb2 as _layout_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ImportLayoutRequest(_message.Message):
    __slots__ = ("data", "extension", "category")
    DATA_FIELD_NUMBER: _ClassVar[int]
    EXTENSION_FIELD_NUMBER: _ClassVar[int]
    CATEGORY_FIELD_NUMBER: _ClassVar[int]
    data: bytes
    extension: str
    category: str
    def __init__(self, data: _Optional[bytes] = ..., extension: _Optional[str] = ..., category: _Optional[str] = ...) -> None: ...

class ImportLayoutResponse(_message.Message):
    __slots__ = ("layout",)
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    layout: _layout_pb2.Layout
    def __init__(self, layout: _Optional[_Union[_layout_pb2.Layout, _Mapping]] = ...) -> None: ...

class AbstractMeshRequest(_message.Message):
    __slots__ = ("data", "extension", "category", "boxes", "unit")
    DATA_FIELD_NUMBER: _ClassVar[int]
    EXTENSION_FIELD_NUMBER: _ClassVar[int]
    CATEGORY_FIELD_NUMBER: _ClassVar[int]
    BOXES_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    data: bytes
    extension: str
    category: str
    boxes: int
    unit: str
    def __init__(self, data: _Optional[bytes] = ..., extension: _Optional[str] = ..., category: _Optional[str] = ..., boxes: _Optional[int] = ..., unit: _Optional[str] = ...) -> None: ...

class AbstractMeshResponse(_message.Message):
    __slots__ = ("layout", "root", "splits")
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    ROOT_FIELD_NUMBER: _ClassVar[int]
    SPLITS_FIELD_NUMBER: _ClassVar[int]
    layout: _layout_pb2.Layout
    root: _layout_pb2.Box
    splits: _containers.RepeatedCompositeFieldContainer[_layout_pb2.Split]
    def __init__(self, layout: _Optional[_Union[_layout_pb2.Layout, _Mapping]] = ..., root: _Optional[_Union[_layout_pb2.Box, _Mapping]] = ..., splits: _Optional[_Iterable[_Union[_layout_pb2.Split, _Mapping]]] = ...) -> None: ...

class MergeBoxesRequest(_message.Message):
    __slots__ = ("layout", "ids", "merged_id")
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    IDS_FIELD_NUMBER: _ClassVar[int]
    MERGED_ID_FIELD_NUMBER: _ClassVar[int]
    layout: _layout_pb2.Layout
    ids: _containers.RepeatedScalarFieldContainer[str]
    merged_id: str
    def __init__(self, layout: _Optional[_Union[_layout_pb2.Layout, _Mapping]] = ..., ids: _Optional[_Iterable[str]] = ..., merged_id: _Optional[str] = ...) -> None: ...

class MergeBoxesResponse(_message.Message):
    __slots__ = ("layout", "merged_id")
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    MERGED_ID_FIELD_NUMBER: _ClassVar[int]
    layout: _layout_pb2.Layout
    merged_id: str
    def __init__(self, layout: _Optional[_Union[_layout_pb2.Layout, _Mapping]] = ..., merged_id: _Optional[str] = ...) -> None: ...

class ResizeDesignRequest(_message.Message):
    __slots__ = ("design", "size")
    DESIGN_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    design: _design_pb2.Design
    size: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, design: _Optional[_Union[_design_pb2.Design, _Mapping]] = ..., size: _Optional[_Iterable[float]] = ...) -> None: ...

class ResizeDesignResponse(_message.Message):
    __slots__ = ("design",)
    DESIGN_FIELD_NUMBER: _ClassVar[int]
    design: _design_pb2.Design
    def __init__(self, design: _Optional[_Union[_design_pb2.Design, _Mapping]] = ...) -> None: ...

class AdoptLeavesRequest(_message.Message):
    __slots__ = ("design",)
    DESIGN_FIELD_NUMBER: _ClassVar[int]
    design: _design_pb2.Design
    def __init__(self, design: _Optional[_Union[_design_pb2.Design, _Mapping]] = ...) -> None: ...

class AdoptLeavesResponse(_message.Message):
    __slots__ = ("design",)
    DESIGN_FIELD_NUMBER: _ClassVar[int]
    design: _design_pb2.Design
    def __init__(self, design: _Optional[_Union[_design_pb2.Design, _Mapping]] = ...) -> None: ...
