from boxsplitgen.v1 import layout_pb2 as _layout_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SelectPivotRequest(_message.Message):
    __slots__ = ("layout", "model_version")
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    MODEL_VERSION_FIELD_NUMBER: _ClassVar[int]
    layout: _layout_pb2.Layout
    model_version: str
    def __init__(self, layout: _Optional[_Union[_layout_pb2.Layout, _Mapping]] = ..., model_version: _Optional[str] = ...) -> None: ...

class SelectPivotResponse(_message.Message):
    __slots__ = ("suggestions", "model_version", "plausibility")
    SUGGESTIONS_FIELD_NUMBER: _ClassVar[int]
    MODEL_VERSION_FIELD_NUMBER: _ClassVar[int]
    PLAUSIBILITY_FIELD_NUMBER: _ClassVar[int]
    suggestions: _containers.RepeatedCompositeFieldContainer[PivotSuggestion]
    model_version: str
    plausibility: float
    def __init__(self, suggestions: _Optional[_Iterable[_Union[PivotSuggestion, _Mapping]]] = ..., model_version: _Optional[str] = ..., plausibility: _Optional[float] = ...) -> None: ...

class PivotSuggestion(_message.Message):
    __slots__ = ("index", "id", "probability", "single_part_probability")
    INDEX_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    PROBABILITY_FIELD_NUMBER: _ClassVar[int]
    SINGLE_PART_PROBABILITY_FIELD_NUMBER: _ClassVar[int]
    index: int
    id: str
    probability: float
    single_part_probability: float
    def __init__(self, index: _Optional[int] = ..., id: _Optional[str] = ..., probability: _Optional[float] = ..., single_part_probability: _Optional[float] = ...) -> None: ...
