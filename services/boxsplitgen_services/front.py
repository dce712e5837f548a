"""What every call passes through, over gRPC and HTTP alike: its key, admission, deadline, metrics and log line."""

import asyncio
import logging
import re
import secrets
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from boxsplitgen import errors, limits
from boxsplitgen.rpcs import RPCS, Rpc
from boxsplitgen_services import metrics
from boxsplitgen_services.access import Access
from boxsplitgen_services.call import GAVE_UP, OUT_OF_TIME, REQUEST_ID, Backend, Call
from boxsplitgen_services.logs import log
from boxsplitgen_services.settings import Settings

_PLAIN_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_MAX_BYTES_WITHOUT_FILE = 8 << 20  # a few times the largest design
_MAX_HELD_BYTES = 4 * limits.MAX_MESSAGE_BYTES
_OUR_FAULT = {"INTERNAL": logging.ERROR, "UNAVAILABLE": logging.WARNING}


def check_size(rpc: Rpc, size: int) -> None:
    """Only a file may be large: as many bytes of empty boxes would take gigabytes to parse."""
    limit = limits.MAX_MESSAGE_BYTES if "data" in rpc.request.DESCRIPTOR.fields_by_name else _MAX_BYTES_WITHOUT_FILE
    if size > limit:
        raise errors.InvalidArgument(f"the request is over {limit >> 20} MiB, the limit of {rpc.method}")


class Front:
    def __init__(self, settings: Settings, backend: Backend) -> None:
        self.backend, self.access = backend, Access(settings)
        self.rpcs = [rpc for rpc in RPCS if rpc.service in settings.services]
        self._role, self._max_seconds = settings.role, settings.max_seconds
        self._capacity = settings.workers + settings.queue
        self._in_flight = self._held_bytes = 0
        metrics.IN_FLIGHT.labels(self._role).set_function(lambda: self._in_flight)
        metrics.CAPACITY.labels(self._role).set(self._capacity)
        # A series that starts at zero lets `rate` see its first error.
        for rpc in self.rpcs:
            for code in ("OK", "RESOURCE_EXHAUSTED", "DEADLINE_EXCEEDED", *_OUR_FAULT):
                metrics.REQUESTS.labels(self._role, rpc.method, code)

    def new_call(self, rpc: Rpc, headers: Mapping[str, str], seconds: float | None) -> Call:
        """A caller's request id is kept only if it is safe in any header or log."""
        given = headers.get(REQUEST_ID, "")
        seconds = self._max_seconds if seconds is None else min(seconds, self._max_seconds)
        return Call(rpc, given if _PLAIN_ID.fullmatch(given) else secrets.token_hex(8), time.monotonic() + seconds)

    def hold(self, call: Call, size: int) -> None:
        """Count bytes of a request, so that a queue of large ones cannot fill the memory."""
        call.request_bytes += size
        self._held_bytes += size
        check_size(call.rpc, call.request_bytes)
        if self._held_bytes > _MAX_HELD_BYTES:
            raise errors.ResourceExhausted(f"the {self._role} service holds too many large requests; try again later")

    @asynccontextmanager
    async def admit(self, call: Call, headers: Mapping[str, str]) -> AsyncIterator[None]:
        """Enter before reading the request, so that a refusal costs nothing. Raises only `BoxSplitGenError`."""
        started = time.monotonic()
        self._in_flight += 1
        try:
            self.access.check_key(headers.get("authorization", ""))
            if self._in_flight > self._capacity:
                raise errors.ResourceExhausted(f"the {self._role} service is full; try again later")
            async with asyncio.timeout(call.remaining()):
                yield
        except BaseException as cause:
            error = _as_error(call, cause)
            self._record(call, time.monotonic() - started, error, cause if error.code == "INTERNAL" else None)
            if error is cause or not isinstance(cause, Exception):
                raise
            raise error from None
        else:
            # The reply leaves first.
            asyncio.get_running_loop().call_soon(self._record, call, time.monotonic() - started)
        finally:
            call.end()
            self._in_flight -= 1
            self._held_bytes -= call.request_bytes

    def _record(
        self, call: Call, seconds: float, error: errors.BoxSplitGenError | None = None, bug: BaseException | None = None
    ) -> None:
        code, method = error.code if error else "OK", call.rpc.method
        metrics.REQUESTS.labels(self._role, method, code).inc()
        if not error:
            metrics.LATENCY.labels(self._role, method).observe(seconds)
        fields = {"request_id": call.request_id, "method": method, "code": code, "ms": round(1000 * seconds, 2)}
        fields |= {"model_version": call.model_version} if call.model_version else {}
        log(str(error or "answered"), _OUR_FAULT.get(code, logging.INFO), bug, **fields)


def _as_error(call: Call, cause: BaseException) -> errors.BoxSplitGenError:
    if isinstance(cause, errors.BoxSplitGenError):
        return cause
    if isinstance(cause, TimeoutError) or (not isinstance(cause, Exception) and time.monotonic() >= call.deadline):
        return errors.DeadlineExceeded(OUT_OF_TIME)
    if not isinstance(cause, Exception):
        return errors.Cancelled(GAVE_UP)
    return errors.BoxSplitGenError(f"the server failed; its log has the cause under request id {call.request_id}")
