"""One call in flight, as its worker thread and the event loop both see it."""

import time
from collections.abc import AsyncGenerator
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, Protocol

from boxsplitgen.errors import Cancelled, DeadlineExceeded
from boxsplitgen.rpcs import Rpc

REQUEST_ID = "x-request-id"
GAVE_UP, OUT_OF_TIME = "the caller gave up", "the call ran out of time"


@dataclass
class Call:
    """deadline: by `time.monotonic`. waiting_for: the call to another service that its worker is blocked on."""

    rpc: Rpc
    request_id: str
    deadline: float
    model_version: str = ""
    request_bytes: int = 0
    ended: bool = False
    waiting_for: Future[Any] | None = None

    def remaining(self) -> float:
        """The seconds left. Raises once nobody waits for the answer, which is how a worker stops."""
        left = self.deadline - time.monotonic()
        if left <= 0:
            raise DeadlineExceeded(OUT_OF_TIME)
        if self.ended:
            raise Cancelled(GAVE_UP)
        return left

    def end(self) -> None:
        self.ended = True
        if future := self.waiting_for:
            future.cancel()


class Backend(Protocol):
    """What answers calls: this process's workers, or the services behind a gateway."""

    async def unary(self, call: Call, request: Any) -> Any: ...

    def stream(self, call: Call, request: Any) -> AsyncGenerator[Any]: ...

    async def ready(self) -> bool: ...

    async def close(self) -> None: ...
