"""A real kube-apiserver on loopback. It validates and stores objects, and runs no pods."""

import json
import secrets
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness import eventually, fetch, need, output, own_host

from boxsplitgen_services.stack import Process


def make_certificate(folder: Path, *hosts: str) -> Path:
    """A new authority's ca.crt, and the tls.crt and tls.key that it signs for these addresses."""
    folder.mkdir()
    request = ["openssl", "req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"]
    authority = ["-subj", f"/CN={folder.name} authority", "-addext", "keyUsage=keyCertSign"]
    output(*request, *authority, "-keyout", "ca.key", "-out", "ca.crt", cwd=folder)
    names = "subjectAltName=" + ",".join(f"IP:{host}" for host in hosts)
    leaf = ["-subj", f"/CN={folder.name}", "-addext", names, "-addext", "basicConstraints=CA:FALSE"]
    output(*request, *leaf, "-CA", "ca.crt", "-CAkey", "ca.key", "-keyout", "tls.key", "-out", "tls.crt", cwd=folder)
    return folder


@dataclass
class Cluster:
    url: str
    token: str
    authority: Path

    def ask(self, path: str, body: Any = None) -> Any:
        trust = ssl.create_default_context(cafile=self.authority)
        status, _, reply = fetch(self.url + path, body, {"authorization": f"Bearer {self.token}"}, tls=trust)
        assert status < 300, reply
        return json.loads(reply)

    def is_ready(self) -> bool:
        with suppress(OSError, AssertionError):
            return bool(self.ask("/api/v1/namespaces/default"))
        return False

    def helm(self, *arguments: object) -> str:
        access = [f"--kube-apiserver={self.url}", f"--kube-token={self.token}", f"--kube-ca-file={self.authority}"]
        # An empty configuration, so that no real cluster's settings are read.
        return output("helm", *arguments, *access, f"--kubeconfig={self.authority.with_name('kubeconfig')}")


@contextmanager
def api_server(folder: Path) -> Iterator[Cluster]:
    need("etcd", "kube-apiserver", "helm", "openssl")
    host = own_host()
    keys = make_certificate(folder / "cluster", host)
    cluster = Cluster(f"https://{host}:6443", secrets.token_hex(), keys / "ca.crt")
    (keys / "tokens.csv").write_text(f"{cluster.token},admin,admin,system:masters\n")
    (keys / "kubeconfig").touch(0o600)
    etcd = {
        "data-dir": folder / "etcd",
        "listen-client-urls": f"http://{host}:2379",
        "advertise-client-urls": f"http://{host}:2379",
        "listen-peer-urls": f"http://{host}:2380",
    }
    server = {
        "etcd-servers": f"http://{host}:2379",
        "bind-address": host,
        "advertise-address": host,
        "endpoint-reconciler-type": "none",
        "service-cluster-ip-range": "10.0.0.0/24",
        "tls-cert-file": keys / "tls.crt",
        "tls-private-key-file": keys / "tls.key",
        "token-auth-file": keys / "tokens.csv",
        "service-account-issuer": cluster.url,
        "service-account-key-file": keys / "tls.crt",
        "service-account-signing-key-file": keys / "tls.key",
        "disable-admission-plugins": "ServiceAccount",  # no controller runs to make the accounts
    }
    processes = [
        Process([program, *(f"--{name}={value}" for name, value in flags.items())], folder / f"{program}.log", "")
        for program, flags in (("etcd", etcd), ("kube-apiserver", server))
    ]
    try:
        eventually(lambda: processes[1].check_running() or cluster.is_ready())
        yield cluster
    finally:
        for process in processes:
            process.kill()
