"""Calls answered in this process, on threads, so that the event loop stays free."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from typing import Any, TypeVar

from boxsplitgen.errors import Cancelled, ModelVersionMismatch
from boxsplitgen.operations import Pipeline
from boxsplitgen.rpcs import RPC_BY_REQUEST
from boxsplitgen.stopping import checked_by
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


class _Stream:
    """A stream's events, in as few turns on a worker as may be: under load, each turn waits out the whole queue."""

    def __init__(self, events: Iterator[Any], results: int) -> None:
        self._events, self.results_left = events, results

    def next_events(self) -> list[Any]:
        """Up to the first that is more than a chunk of a file."""
        batch = []
        for event in self._events:
            batch.append(event)
            kind = event.WhichOneof("event")
            self.results_left -= kind in ("sample", "result")
            if kind != "chunk":
                return batch
        self.results_left = 0
        return batch


class Workers:
    def __init__(self, settings: Settings, versions: Versions, peers: dict[Role, Peer]) -> None:
        self._versions, self._peers, self._loop = versions, peers, asyncio.get_running_loop()
        self._threads = ThreadPoolExecutor(settings.workers, "worker")
        # Calls wait here, not in the pool's own queue, which would hold on to the cancelled ones.
        self._free = asyncio.Semaphore(settings.workers)
        self._queued, self._waits = metrics.QUEUED.labels(settings.role), metrics.STAGE.labels("queue")

    async def _on_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        with self._queued.track_inprogress(), self._waits.time():
            await self._free.acquire()
        # Not `asyncio.wrap_future`: freeing the worker beside it would wake the loop twice.
        answer: asyncio.Future[Future[T]] = self._loop.create_future()

        def finish(done: Future[T]) -> None:
            self._free.release()
            if not answer.cancelled():
                answer.set_result(done)

        running = self._threads.submit(work, *arguments)
        running.add_done_callback(lambda done: self._loop.call_soon_threadsafe(finish, done))
        return (await answer).result()

    def _operate(self, call: Call, request: Any, pinned: str) -> Any:
        """The reply, or a stream and its first events."""
        call.remaining()
        models = self._versions.models_for(call, pinned)
        others = _OtherStages(call, Pipeline(models), self._peers, self._loop)
        pipeline = Pipeline(models, pivot=others if Role.PIVOT in self._peers else None, split=others, mesh=others)
        with checked_by(call.remaining):
            reply = getattr(pipeline, call.rpc.operation)(request)
            if not call.rpc.streams:
                return reply
            stream = _Stream(reply, getattr(request.request, "count", 1) or 1)
            return stream, stream.next_events()

    def _begin(self, call: Call, request: Any) -> Any:
        """A call that pins no version starts again on the next default, if its models leave Triton under it."""
        pinned = getattr(request.request if call.rpc.streams else request, "model_version", "")
        try:
            return self._operate(call, request, pinned)
        except ModelVersionMismatch as error:
            if pinned or error.field != "model_version" or not self._versions.move_on_from(call.model_version):
                raise
        return self._operate(call, request, pinned)

    async def unary(self, call: Call, request: Any) -> Any:
        reply = await self._on_thread(self._begin, call, request)
        metrics.count_shapes(request, reply)
        return reply

    async def stream(self, call: Call, request: Any) -> AsyncGenerator[Any]:
        """The worker is given back between events, so a long stream or a slow reader keeps nobody waiting."""
        stream, events = await self._on_thread(self._begin, call, request)
        while events:
            for event in events:
                metrics.count_shapes(request.request, event)
                yield event
            events = await self._on_thread(stream.next_events) if stream.results_left else []

    async def ready(self) -> bool:
        loaded = await asyncio.to_thread(self._versions.refresh)
        return loaded and all(peer.ready() for peer in self._peers.values())

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown, cancel_futures=True)
