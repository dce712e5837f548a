"""A default version that leaves Triton under the calls that use it, as in an upgrade that swaps the image's weights."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from boxsplitgen.errors import ModelVersionMismatch
from boxsplitgen.rpcs import RPC_BY_REQUEST
from boxsplitgen.v1.split_service_pb2 import SplitBoxesRequest, StreamSplitBoxesRequest
from boxsplitgen_services.call import Call
from boxsplitgen_services.versions import LocalStore, Versions
from boxsplitgen_services.workers import Workers


class Emptying(LocalStore):
    """Like Triton's replicas, it goes on listing a version that has left until it is doubted."""

    def __init__(self, repositories):
        super().__init__(repositories)
        self.gone, self.listed = "", super().versions()

    def versions(self):
        return self.listed

    def doubt(self, version):
        self.listed = [each for each in self.listed if each != version or each != self.gone]

    def run(self, version, *arguments):
        if version == self.gone:
            raise ModelVersionMismatch("gone", field="model_version")
        return super().run(version, *arguments)


def test_only_a_pinned_call_fails_when_the_default_leaves(new_models, api):
    store, shipped = Emptying([new_models, None]), api.info().model_version
    split = SplitBoxesRequest(layout={"category": "chair"})

    async def after_new_has_left(request):
        store.gone, store.listed = "", ["new", shipped]
        workers = Workers(SimpleNamespace(workers=1, role="all"), Versions(store, None), {})
        assert await workers.ready()
        store.gone, call = "new", Call(RPC_BY_REQUEST[type(request)], "id", time.monotonic() + 60)
        if call.rpc.streams:
            return [event.model_version async for event in workers.stream(call, request)]
        return [sample.model_version for sample in (await workers.unary(call, request)).samples]

    assert asyncio.run(after_new_has_left(split)) == [shipped]
    assert asyncio.run(after_new_has_left(StreamSplitBoxesRequest(request=split))) == [shipped] * 2
    split.model_version = "new"
    with pytest.raises(ModelVersionMismatch):
        asyncio.run(after_new_has_left(split))
