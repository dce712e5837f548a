"""Calls answered in this process, on threads, so that the event loop stays free."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import Any, TypeVar

from boxsplitgen.errors import Cancelled
from boxsplitgen.operations import Pipeline
from boxsplitgen.rpcs import RPC_BY_REQUEST
from boxsplitgen_services import metrics
from boxsplitgen_services.call import GAVE_UP, Call
from boxsplitgen_services.peers import Peer
from boxsplitgen_services.settings import OWNERS, Role, Settings
from boxsplitgen_services.versions import Versions

T = TypeVar("T")


class _OtherStages:
    """What a call's worker asks of other stages, whether they are in this process or not."""

    def __init__(self, call: Call, local: Pipeline, peers: dict[Role, Peer], loop: asyncio.AbstractEventLoop) -> None:
        self._call, self._local, self._peers, self._loop = call, local, peers, loop

    def _ask(self, request: Any) -> Any:
        call, rpc = self._call, RPC_BY_REQUEST[type(request)]
        stage = OWNERS[rpc.service]
        call.remaining()
        with metrics.STAGE.labels(stage).time():
            if stage not in self._peers:
                return getattr(self._local, rpc.operation)(request)
            call.waiting_for = asyncio.run_coroutine_threadsafe(self._peers[stage].unary(call, request), self._loop)
            try:
                return call.waiting_for.result()
            except CancelledError:
                raise Cancelled(GAVE_UP) from None

    select_pivot = split_boxes = extract_mesh = _ask


class Workers:
    def __init__(self, settings: Settings, versions: Versions, peers: dict[Role, Peer]) -> None:
        self._versions, self._peers, self._loop = versions, peers, asyncio.get_running_loop()
        self._threads = ThreadPoolExecutor(settings.workers, "worker")
        # Calls wait here, not in the pool's own queue, which would hold on to the cancelled ones.
        self._free = asyncio.Semaphore(settings.workers)
        self._queued = metrics.QUEUED.labels(settings.role)

    async def _on_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        with self._queued.track_inprogress(), metrics.STAGE.labels("queue").time():
            await self._free.acquire()
        future = self._threads.submit(work, *arguments)
        future.add_done_callback(lambda _: self._loop.call_soon_threadsafe(self._free.release))
        return await asyncio.wrap_future(future)

    def _operate(self, call: Call, request: Any) -> Any:
        call.remaining()
        asked = request.request if call.rpc.streams else request
        models = self._versions.models_for(call, getattr(asked, "model_version", ""))
        others = _OtherStages(call, Pipeline(models), self._peers, self._loop)
        pipeline = Pipeline(models, pivot=others if Role.PIVOT in self._peers else None, split=others, mesh=others)
        return getattr(pipeline, call.rpc.operation)(request)

    async def unary(self, call: Call, request: Any) -> Any:
        reply = await self._on_thread(self._operate, call, request)
        metrics.count_shapes(request, reply)
        return reply

    async def stream(self, call: Call, request: Any) -> AsyncGenerator[Any]:
        """A worker is taken for each event, so a long stream or a slow reader keeps nobody waiting."""
        events = await self._on_thread(self._operate, call, request)
        while (event := await self._on_thread(next, events, None)) is not None:
            metrics.count_shapes(request.request, event)
            yield event

    async def ready(self) -> bool:
        loaded = await asyncio.to_thread(self._versions.refresh)
        return loaded and all(peer.ready() for peer in self._peers.values())

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown, cancel_futures=True)
