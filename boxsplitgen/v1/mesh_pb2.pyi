from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Format(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    FORMAT_UNSPECIFIED: _ClassVar[Format]
    FORMAT_GLB: _ClassVar[Format]
    FORMAT_OBJ: _ClassVar[Format]
    FORMAT_STL: _ClassVar[Format]
    FORMAT_PLY: _ClassVar[Format]
    FORMAT_3MF: _ClassVar[Format]

class Parts(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PARTS_UNSPECIFIED: _ClassVar[Parts]
    PARTS_BOXES: _ClassVar[Parts]
    PARTS_LEAVES: _ClassVar[Parts]

class UpAxis(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    UP_AXIS_UNSPECIFIED: _ClassVar[UpAxis]
    UP_AXIS_Y: _ClassVar[UpAxis]
    UP_AXIS_Z: _ClassVar[UpAxis]

class Origin(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ORIGIN_UNSPECIFIED: _ClassVar[Origin]
    ORIGIN_LAYOUT: _ClassVar[Origin]
    ORIGIN_BASE: _ClassVar[Origin]
FORMAT_UNSPECIFIED: Format
FORMAT_GLB: Format
FORMAT_OBJ: Format
FORMAT_STL: Format
FORMAT_PLY: Format
FORMAT_3MF: Format
PARTS_UNSPECIFIED: Parts
PARTS_BOXES: Parts
PARTS_LEAVES: Parts
UP_AXIS_UNSPECIFIED: UpAxis
UP_AXIS_Y: UpAxis
UP_AXIS_Z: UpAxis
ORIGIN_UNSPECIFIED: Origin
ORIGIN_LAYOUT: Origin
ORIGIN_BASE: Origin

class MeshOptions(_message.Message):
    __slots__ = ("format", "parts", "max_faces", "unit", "up_axis", "origin", "uvs", "preview")
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    PARTS_FIELD_NUMBER: _ClassVar[int]
    MAX_FACES_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    UP_AXIS_FIELD_NUMBER: _ClassVar[int]
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    UVS_FIELD_NUMBER: _ClassVar[int]
    PREVIEW_FIELD_NUMBER: _ClassVar[int]
    format: Format
    parts: Parts
    max_faces: int
    unit: str
    up_axis: UpAxis
    origin: Origin
    uvs: bool
    preview: bool
    def __init__(self, format: _Optional[_Union[Format, str]] = ..., parts: _Optional[_Union[Parts, str]] = ..., max_faces: _Optional[int] = ..., unit: _Optional[str] = ..., up_axis: _Optional[_Union[UpAxis, str]] = ..., origin: _Optional[_Union[Origin, str]] = ..., uvs: _Optional[bool] = ..., preview: _Optional[bool] = ...) -> None: ...

class Mesh(_message.Message):
    __slots__ = ("format", "data", "unit", "bounds", "face_count", "names", "checks", "notes")
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    BOUNDS_FIELD_NUMBER: _ClassVar[int]
    FACE_COUNT_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    CHECKS_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    format: Format
    data: bytes
    unit: str
    bounds: Bounds
    face_count: int
    names: _containers.RepeatedScalarFieldContainer[str]
    checks: Checks
    notes: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, format: _Optional[_Union[Format, str]] = ..., data: _Optional[bytes] = ..., unit: _Optional[str] = ..., bounds: _Optional[_Union[Bounds, _Mapping]] = ..., face_count: _Optional[int] = ..., names: _Optional[_Iterable[str]] = ..., checks: _Optional[_Union[Checks, _Mapping]] = ..., notes: _Optional[_Iterable[str]] = ...) -> None: ...

class Bounds(_message.Message):
    __slots__ = ("min", "max")
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    min: _containers.RepeatedScalarFieldContainer[float]
    max: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, min: _Optional[_Iterable[float]] = ..., max: _Optional[_Iterable[float]] = ...) -> None: ...

class Checks(_message.Message):
    __slots__ = ("watertight", "pieces", "stands", "layout_pieces")
    WATERTIGHT_FIELD_NUMBER: _ClassVar[int]
    PIECES_FIELD_NUMBER: _ClassVar[int]
    STANDS_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_PIECES_FIELD_NUMBER: _ClassVar[int]
    watertight: bool
    pieces: int
    stands: bool
    layout_pieces: int
    def __init__(self, watertight: _Optional[bool] = ..., pieces: _Optional[int] = ..., stands: _Optional[bool] = ..., layout_pieces: _Optional[int] = ...) -> None: ...
