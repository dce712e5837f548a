"""Calls to another service, with the deadline and request id of the call that needs them."""

import asyncio
from collections.abc import AsyncGenerator
from typing import Any

import grpc

from boxsplitgen.errors import Unavailable
from boxsplitgen.rpcs import RPC_BY_REQUEST, RPCS, Rpc
from boxsplitgen.status import from_rpc_error
from boxsplitgen_services import metrics
from boxsplitgen_services.call import REQUEST_ID, Call
from boxsplitgen_services.channels import channel_options, target
from boxsplitgen_services.settings import OWNERS, Role, Settings
from boxsplitgen_services.tls import channel_credentials

_PAUSES = (0, 0.005, 0.02)  # seconds before each further attempt; a lost replica leaves the rotation at once
_REPLICA_LOST = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.CANCELLED)


class Peer:
    """The replicas of one service. Every call is free of side effects, so any may be sent again."""

    def __init__(self, role: Role, settings: Settings) -> None:
        self._role, self._retries = role, metrics.RETRIES.labels(role)
        self._key = (("authorization", f"Bearer {settings.peer_api_key}"),) if settings.peer_api_key else ()
        where, options = target(settings.peers[role]), channel_options(watch_health=True)
        if credentials := channel_credentials(settings.tls, settings.tls.peer_ca):
            self._channel = grpc.aio.secure_channel(where, credentials, options)
        else:
            self._channel = grpc.aio.insecure_channel(where, options)
        self._stubs = {rpc.request: self._stub(rpc) for rpc in RPCS if OWNERS[rpc.service] == role}

    def _stub(self, rpc: Rpc) -> Any:
        kind = self._channel.unary_stream if rpc.streams else self._channel.unary_unary
        return kind(rpc.path, rpc.request.SerializeToString, rpc.response.FromString)

    def _send(self, call: Call, request: Any) -> Any:
        metadata = ((REQUEST_ID, call.request_id), *self._key)
        return self._stubs[type(request)](request, timeout=call.remaining(), metadata=metadata)

    async def _pause_or_raise(self, failure: grpc.aio.AioRpcError, pauses: list[float]) -> None:
        """An error that the peer itself sent is final: it has made its own attempts, and ours would multiply them."""
        if failure.code() == grpc.StatusCode.UNAUTHENTICATED:
            raise Unavailable(f"the {self._role} service refuses this service's BOXSPLITGEN_PEER_API_KEY") from None
        if failure.code() not in _REPLICA_LOST or "grpc-status-details-bin" in (failure.trailing_metadata() or ()):
            raise from_rpc_error(failure) from None
        if not pauses:
            raise Unavailable(f"no replica of the {self._role} service is ready") from None
        self._retries.inc()
        await asyncio.sleep(pauses.pop(0))

    async def unary(self, call: Call, request: Any) -> Any:
        pauses = list(_PAUSES)
        while True:
            try:
                return await self._send(call, request)
            except grpc.aio.AioRpcError as failure:
                await self._pause_or_raise(failure, pauses)

    async def stream(self, call: Call, request: Any) -> AsyncGenerator[Any]:
        """Once an event has gone out, only the client knows what to ask for again."""
        pauses = list(_PAUSES)
        while True:
            events = self._send(call, request)
            try:
                async for event in events:
                    pauses.clear()
                    yield event
                return
            except grpc.aio.AioRpcError as failure:
                await self._pause_or_raise(failure, pauses)
            finally:
                events.cancel()

    def ready(self) -> bool:
        """The channel watches each replica's health, and is ready while one of them is."""
        return self._channel.get_state(try_to_connect=True) == grpc.ChannelConnectivity.READY

    async def close(self) -> None:
        await self._channel.close()


class Gateway:
    """Hands each call to the service that owns it."""

    def __init__(self, peers: dict[Role, Peer]) -> None:
        self._peers = peers

    def _owner(self, request: Any) -> Peer:
        return self._peers[OWNERS[RPC_BY_REQUEST[type(request)].service]]

    async def unary(self, call: Call, request: Any) -> Any:
        return await self._owner(request).unary(call, request)

    def stream(self, call: Call, request: Any) -> AsyncGenerator[Any]:
        return self._owner(request).stream(call, request)

    async def ready(self) -> bool:
        return all([peer.ready() for peer in self._peers.values()])  # noqa: C419, as asking also connects

    async def close(self) -> None:
        for peer in self._peers.values():
            await peer.close()
