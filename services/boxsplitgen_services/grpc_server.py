"""The gRPC port."""

from contextlib import aclosing
from functools import partial
from typing import Any

import grpc
from google.protobuf.message import DecodeError
from grpc_health.v1 import health, health_pb2_grpc
from grpc_reflection.v1alpha import reflection
from grpc_status import rpc_status

from boxsplitgen import limits
from boxsplitgen.errors import BoxSplitGenError, Cancelled, InvalidArgument
from boxsplitgen.rpcs import Rpc
from boxsplitgen.status import to_status
from boxsplitgen_services.call import GAVE_UP, REQUEST_ID
from boxsplitgen_services.front import Front
from boxsplitgen_services.settings import Settings, address
from boxsplitgen_services.tls import server_credentials

_OPTIONS = {
    "grpc.max_receive_message_length": limits.MAX_MESSAGE_BYTES,
    "grpc.so_reuseport": 0,  # or a second server would share the port in silence
    "grpc.max_connection_age_ms": 60_000,  # a client that reconnects looks up DNS again, and finds new replicas
    "grpc.keepalive_permit_without_calls": 1,
    "grpc.http2.min_ping_interval_without_data_ms": 1000,
}


def parse(rpc: Rpc, data: bytes) -> Any:
    try:
        return rpc.request.FromString(data)
    except DecodeError:
        raise InvalidArgument(f"the request is not a valid {rpc.request.DESCRIPTOR.name}") from None


async def _write(context: grpc.aio.ServicerContext, data: bytes) -> None:
    try:
        await context.write(data)
    except grpc.aio.InternalError:  # how gRPC reports a write that races with the caller's hang-up
        raise Cancelled(GAVE_UP) from None


async def _answer(front: Front, rpc: Rpc, _requests: object, context: grpc.aio.ServicerContext) -> bytes | None:
    headers = dict(context.invocation_metadata() or ())
    call = front.new_call(rpc, headers, context.time_remaining())
    trailers = ((REQUEST_ID, call.request_id),)
    context.set_trailing_metadata(trailers)
    try:
        async with front.admit(call, headers):
            data = await context.read()
            if not isinstance(data, bytes):
                raise InvalidArgument("the call carries no request")
            front.hold(call, len(data))
            if not rpc.streams:
                return (await front.backend.unary(call, parse(rpc, data))).SerializeToString()
            async with aclosing(front.backend.stream(call, parse(rpc, data))) as events:
                async for event in events:
                    await _write(context, event.SerializeToString())
    except BoxSplitGenError as error:
        status = rpc_status.to_status(to_status(error))
        await context.abort(status.code, status.details, (*status.trailing_metadata, *trailers))
    return None


def make_server(settings: Settings, front: Front, checks: health.aio.HealthServicer) -> tuple[grpc.aio.Server, int]:
    """A server that has yet to start, and its port."""
    server = grpc.aio.server(options=list(_OPTIONS.items()))
    for rpc in front.rpcs:
        # On the wire one request is a stream of one. Taken so, it is read only after the call is admitted.
        kind = grpc.stream_stream_rpc_method_handler if rpc.streams else grpc.stream_unary_rpc_method_handler
        handlers = {rpc.method: kind(partial(_answer, front, rpc))}
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(rpc.service, handlers)])
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    reflection.enable_server_reflection([*settings.services, health.SERVICE_NAME, reflection.SERVICE_NAME], server)
    where, credentials = address(settings.host, settings.port), server_credentials(settings.tls)
    try:
        return server, server.add_secure_port(where, credentials) if credentials else server.add_insecure_port(where)
    except RuntimeError:
        raise InvalidArgument(f"cannot listen on {where}; choose another --port") from None
