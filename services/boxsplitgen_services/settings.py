"""What one server process is told, with its defaults."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from boxsplitgen.client.hosts import is_loopback
from boxsplitgen.errors import InvalidArgument


class Role(StrEnum):
    ALL = "all"
    GATEWAY = "gateway"
    PIVOT = "pivot"
    SPLIT = "split"
    SHAPE = "shape"
    MESH = "mesh"


STAGES = (Role.PIVOT, Role.SPLIT, Role.SHAPE, Role.MESH)
PORTS = {Role.ALL: 50051, Role.GATEWAY: 50051} | {stage: 50052 + i for i, stage in enumerate(STAGES)}
HTTP_PORT = 8080
CALLS = {Role.GATEWAY: STAGES, Role.SPLIT: (Role.PIVOT,), Role.SHAPE: (Role.SPLIT, Role.MESH)}
OWNERS = {f"boxsplitgen.v1.{stage.title()}Service": stage for stage in STAGES} | {
    "boxsplitgen.v1.LayoutService": Role.MESH,  # geometry on the CPU, as meshing is
    "boxsplitgen.v1.InfoService": Role.PIVOT,  # the shortest queue
}


def address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


@dataclass(frozen=True)
class Tls:
    """cert, key: what callers see. peer_cert, peer_key: what other services and Triton see.

    client_ca: who may call. peer_ca, triton_ca: whom to trust; without one, that hop is plain.
    """

    cert: Path | None = None
    key: Path | None = None
    client_ca: Path | None = None
    peer_cert: Path | None = None
    peer_key: Path | None = None
    peer_ca: Path | None = None
    triton_ca: Path | None = None

    def __post_init__(self) -> None:
        if bool(self.cert) != bool(self.key):
            raise InvalidArgument("give --tls-cert and --tls-key together")
        if bool(self.peer_cert) != bool(self.peer_key):
            raise InvalidArgument("give --peer-tls-cert and --peer-tls-key together")
        if self.peer_cert and not (self.peer_ca or self.triton_ca):
            raise InvalidArgument("--peer-tls-cert needs --peer-ca or --triton-ca, or no call would use TLS")
        if self.client_ca and not self.cert:
            raise InvalidArgument("--tls-client-ca needs --tls-cert and --tls-key")


@dataclass(frozen=True)
class Settings:
    """`cli.serve` describes each field."""

    role: Role
    host: str
    port: int
    http_port: int | None
    metrics_port: int | None
    peers: dict[Role, str]
    models: list[Path]
    triton: str | None
    default_version_file: Path | None
    workers: int
    queue: int
    max_seconds: float
    drain_seconds: float
    origins: list[str]
    open: bool
    tls: Tls
    api_keys: list[str] = field(repr=False)
    peer_api_key: str = field(repr=False)

    def __post_init__(self) -> None:
        if not (is_loopback(self.host) or self.api_keys or self.open):
            raise InvalidArgument(
                f"other machines can reach {self.host}: set BOXSPLITGEN_API_KEYS or --api-keys-file, "
                "or pass --open to let anyone in"
            )
        if not all(re.fullmatch("[!-~]*", key) for key in (*self.api_keys, self.peer_api_key)):
            raise InvalidArgument("an API key must be printable ASCII without spaces; start a comment line with #")
        if self.models and self.triton:
            raise InvalidArgument("give --models or --triton, not both; `boxsplitgen publish` puts models on Triton")

    @property
    def services(self) -> list[str]:
        """The full names of the gRPC services that this process answers."""
        return [name for name, owner in OWNERS.items() if self.role in (Role.ALL, Role.GATEWAY, owner)]
