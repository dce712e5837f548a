"""How this process reaches the replicas of another service, or of Triton."""

import json
import re

from boxsplitgen import limits
from boxsplitgen.errors import InvalidArgument, quoted

_IPV4 = re.compile(r"\d+(\.\d+){3}:\d+")


def target(addresses: str) -> str:
    """A gRPC target for HOST:PORT, whose name may resolve to many replicas, or for a list of IP:PORT."""
    each = [address.strip() for address in addresses.split(",")]
    if all(_IPV4.fullmatch(address) for address in each):
        return "ipv4:" + ",".join(each)
    if len(each) > 1 or not re.fullmatch(r"[^/\s]+:\d+", each[0]):
        raise InvalidArgument(f"{quoted(addresses)} is neither HOST:PORT nor a list of IP:PORT")
    return f"dns:///{each[0]}"


def channel_options(*, watch_health: bool) -> list[tuple[str, int | str]]:
    """watch_health: pass over replicas that say they are not ready. Triton has no such stream."""
    config: dict[str, object] = {"loadBalancingConfig": [{"round_robin": {}}]}
    if watch_health:
        config["healthCheckConfig"] = {"serviceName": ""}
    return [
        ("grpc.service_config", json.dumps(config)),
        ("grpc.max_receive_message_length", limits.MAX_MESSAGE_BYTES),
        ("grpc.enable_http_proxy", 0),  # a proxy that the environment names is for the outside world
        # gRPC's own back-off grows to two minutes, long after a replica is back.
        ("grpc.initial_reconnect_backoff_ms", 100),
        ("grpc.max_reconnect_backoff_ms", 1000),
        ("grpc.dns_min_time_between_resolutions_ms", 1000),
        # A machine that vanishes closes no connection.
        ("grpc.keepalive_time_ms", 10_000),
        ("grpc.keepalive_timeout_ms", 10_000),
        ("grpc.http2.ping_timeout_ms", 10_000),
        ("grpc.http2.max_pings_without_data", 0),
    ]
