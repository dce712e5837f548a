"""The API over gRPC, blocking or asyncio."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import Any, ClassVar, Self

import grpc

from boxsplitgen import limits
from boxsplitgen.client.binding import Awaiting, Blocking, T
from boxsplitgen.client.exchanges import Exchange
from boxsplitgen.client.hosts import is_loopback
from boxsplitgen.client.methods import Methods
from boxsplitgen.documents.files import PathLike
from boxsplitgen.errors import InvalidArgument, Unavailable
from boxsplitgen.rpcs import RPC_BY_REQUEST, RPCS
from boxsplitgen.status import from_rpc_error

_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 0.4
_CHANNEL_OPTIONS = [
    ("grpc.max_receive_message_length", limits.MAX_MESSAGE_BYTES),
    ("grpc.lb_policy_name", "round_robin"),
    # gRPC's own backoff grows to two minutes, and calls fail at once all that time.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 500),
]


class _Attempts:
    """One call's deadline and retries. Every result restores the retries."""

    def __init__(self, timeout: float, retries: int) -> None:
        self._deadline, self._retries, self.failures = time.monotonic() + timeout, retries, 0

    @property
    def time_left(self) -> float:
        return max(self._deadline - time.monotonic(), 0)

    def pause_after(self, failure: grpc.RpcError) -> float:
        """Seconds to wait before the next attempt. Raises the typed error if there will be none."""
        error = from_rpc_error(failure)
        pause = min(_FIRST_PAUSE * 2**self.failures, _LONGEST_PAUSE) * random.uniform(0.7, 1)
        self.failures += 1
        if not isinstance(error, Unavailable) or self.failures > self._retries or pause >= self.time_left:
            raise error from None
        return pause


class _Remote(Methods):
    _grpc: ClassVar[Any]

    def __init__(
        self,
        address: str = "localhost:50051",
        *,
        api_key: str | None = None,
        tls: bool | None = None,
        ca_file: PathLike | None = None,
        cert_file: PathLike | None = None,
        key_file: PathLike | None = None,
        timeout: float = 300,
        retries: int = 5,
        model_version: str = "",
    ) -> None:
        """tls: by default on if a certificate is given, or if an API key would leave this machine.

        ca_file: whom to trust, instead of the usual authorities. cert_file, key_file: for mutual TLS.
        timeout: seconds for a whole call, retries included. retries: after UNAVAILABLE; a stream is resumed.
        """
        if api_key and not (api_key.isascii() and api_key.isprintable()):
            raise InvalidArgument("the API key must be printable ASCII")
        if (cert_file is None) != (key_file is None):
            raise InvalidArgument("give the client's certificate and its key together")
        self.model_version, self._timeout, self._retries = model_version, timeout, retries
        self._metadata = (("authorization", f"Bearer {api_key}"),) if api_key else ()
        local = is_loopback(address.rpartition(":")[0].strip("[]"))
        # gRPC would send even a call to this machine, key and all, through a proxy that the environment names.
        options = [*_CHANNEL_OPTIONS, ("grpc.enable_http_proxy", int(not local))]
        if tls is None:
            tls = bool(ca_file or cert_file or (api_key and not local))
        if tls:
            pem = [None if path is None else Path(path).read_bytes() for path in (ca_file, key_file, cert_file)]
            self._channel = self._grpc.secure_channel(address, grpc.ssl_channel_credentials(*pem), options)
        else:
            self._channel = self._grpc.insecure_channel(address, options)
        self._stubs = {
            rpc.request: (self._channel.unary_stream if rpc.streams else self._channel.unary_unary)(
                rpc.path, rpc.request.SerializeToString, rpc.response.FromString
            )
            for rpc in RPCS
        }

    def _send(self, request: Any, attempts: _Attempts) -> tuple[Any, bool]:
        call = self._stubs[type(request)](request, timeout=attempts.time_left, metadata=self._metadata)
        return call, RPC_BY_REQUEST[type(request)].streams


class Client(_Remote, Blocking):
    """Calls a server. Safe to call from many threads."""

    _grpc = grpc

    def _replies(self, request: Any, attempts: _Attempts) -> Iterator[Any]:
        call, streams = self._send(request, attempts)
        if not streams:
            yield call
            return
        try:
            yield from call
        finally:
            call.cancel()  # a caller who stops early stops the server's work

    def _results(self, exchange: Exchange[T]) -> Iterator[T]:
        attempts = _Attempts(self._timeout, self._retries)
        while (request := exchange.begin()) is not None:
            try:
                for reply in self._replies(request, attempts):
                    for result in exchange.take(reply):
                        attempts.failures = 0
                        yield result
                return
            except grpc.RpcError as failure:
                time.sleep(attempts.pause_after(failure))

    def close(self) -> None:
        self._channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncClient(_Remote, Awaiting):
    """Calls a server from asyncio. Make it inside the event loop that will use it."""

    _grpc = grpc.aio

    async def _replies(self, request: Any, attempts: _Attempts) -> AsyncIterator[Any]:
        call, streams = self._send(request, attempts)
        if not streams:
            yield await call
            return
        try:
            async for reply in call:
                yield reply
        finally:
            call.cancel()

    async def _results(self, exchange: Exchange[T]) -> AsyncIterator[T]:
        attempts = _Attempts(self._timeout, self._retries)
        while (request := exchange.begin()) is not None:
            try:
                async for reply in self._replies(request, attempts):
                    for result in exchange.take(reply):
                        attempts.failures = 0
                        yield result
                return
            except grpc.RpcError as failure:
                await asyncio.sleep(attempts.pause_after(failure))

    async def close(self) -> None:
        await self._channel.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
