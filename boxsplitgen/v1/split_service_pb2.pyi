from boxsplitgen.v1 import layout_pb2 as _layout_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SplitBoxesRequest(_message.Message):
    __slots__ = ("layout", "steps", "pivot", "seed", "count", "model_version", "until_single_parts")
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    PIVOT_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    MODEL_VERSION_FIELD_NUMBER: _ClassVar[int]
    UNTIL_SINGLE_PARTS_FIELD_NUMBER: _ClassVar[int]
    layout: _layout_pb2.Layout
    steps: int
    pivot: str
    seed: int
    count: int
    model_version: str
    until_single_parts: bool
    def __init__(self, layout: _Optional[_Union[_layout_pb2.Layout, _Mapping]] = ..., steps: _Optional[int] = ..., pivot: _Optional[str] = ..., seed: _Optional[int] = ..., count: _Optional[int] = ..., model_version: _Optional[str] = ..., until_single_parts: _Optional[bool] = ...) -> None: ...

class SplitBoxesResponse(_message.Message):
    __slots__ = ("samples",)
    SAMPLES_FIELD_NUMBER: _ClassVar[int]
    samples: _containers.RepeatedCompositeFieldContainer[SplitSample]
    def __init__(self, samples: _Optional[_Iterable[_Union[SplitSample, _Mapping]]] = ...) -> None: ...

class SplitSample(_message.Message):
    __slots__ = ("seed", "model_version", "layout", "splits")
    SEED_FIELD_NUMBER: _ClassVar[int]
    MODEL_VERSION_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    SPLITS_FIELD_NUMBER: _ClassVar[int]
    seed: int
    model_version: str
    layout: _layout_pb2.Layout
    splits: _containers.RepeatedCompositeFieldContainer[_layout_pb2.Split]
    def __init__(self, seed: _Optional[int] = ..., model_version: _Optional[str] = ..., layout: _Optional[_Union[_layout_pb2.Layout, _Mapping]] = ..., splits: _Optional[_Iterable[_Union[_layout_pb2.Split, _Mapping]]] = ...) -> None: ...

class StreamSplitBoxesRequest(_message.Message):
    __slots__ = ("request",)
    REQUEST_FIELD_NUMBER: _ClassVar[int]
    request: SplitBoxesRequest
    def __init__(self, request: _Optional[_Union[SplitBoxesRequest, _Mapping]] = ...) -> None: ...

class StreamSplitBoxesResponse(_message.Message):
    __slots__ = ("seed", "model_version", "split", "sample")
    SEED_FIELD_NUMBER: _ClassVar[int]
    MODEL_VERSION_FIELD_NUMBER: _ClassVar[int]
    SPLIT_FIELD_NUMBER: _ClassVar[int]
    SAMPLE_FIELD_NUMBER: _ClassVar[int]
    seed: int
    model_version: str
    split: _layout_pb2.Split
    sample: SplitSample
    def __init__(self, seed: _Optional[int] = ..., model_version: _Optional[str] = ..., split: _Optional[_Union[_layout_pb2.Split, _Mapping]] = ..., sample: _Optional[_Union[SplitSample, _Mapping]] = ...) -> None: ...
