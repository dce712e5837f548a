"""deploy/ and `make stack`: validated by the real tools, and their command lines started."""

import base64
import json
import os
import re
import signal
import ssl
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import pytest
import yaml
from containers import from_compose, from_deployment, running
from harness import CHAIR, ROOT, eventually, fetch, need, output, own_host
from kubernetes_api import Cluster, api_server, make_certificate
from tritonclient.grpc import InferenceServerClient
from tritonclient.utils import InferenceServerException

from boxsplitgen import Client, errors

DEPLOY, CHART = ROOT / "deploy", ROOT / "deploy/chart"
ROLES = ("gateway", "pivot", "split", "shape", "mesh", "triton")
KEY, PEER_KEY = "client-s3cret", "peer-s3cret"


def test_the_alert_rules_pass_their_tests() -> None:
    need("promtool")
    assert "SUCCESS" in output("promtool", "test", "rules", CHART / "monitoring/alerts.test.yaml")
    assert "SUCCESS" in output("promtool", "check", "config", "--syntax-only", DEPLOY / "prometheus.yaml")
    rules, tests = ((CHART / "monitoring" / name).read_text() for name in ("alerts.yaml", "alerts.test.yaml"))
    assert set(re.findall(r"- alert: (\w+)", rules)) == set(re.findall(r'alertname="(\w+)"', tests))


def _compose(*files: str) -> Any:
    need("docker-compose")
    flags = [f"--file={DEPLOY / file}" for file in files]
    return json.loads(
        output("docker-compose", *flags, "config", "--format=json", env=os.environ | {"BOXSPLITGEN_API_KEYS": KEY})
    )


def test_compose_validates_for_cpu_and_gpu() -> None:
    cpu, gpu = _compose("compose.yaml")["services"], _compose("compose.yaml", "compose.gpu.yaml")["services"]
    assert gpu["triton"]["image"] == yaml.safe_load((CHART / "values.yaml").read_text())["triton"]["image"]
    assert "build" not in gpu["triton"]
    assert [service.get("command") for service in gpu.values()] == [service.get("command") for service in cpu.values()]
    published = {name: {port["host_ip"] for port in s["ports"]} for name, s in cpu.items() if "ports" in s}
    assert published == {"gateway": {"127.0.0.1"}, "prometheus": {"127.0.0.1"}}


def test_composes_command_lines_serve_a_shape(tmp_path: Path) -> None:
    need("tritonserver")
    containers = list(from_compose(_compose("compose.yaml"), tmp_path))
    hosts = {container.name: own_host() for container in containers}
    assert hosts.keys() == {"publish", *ROLES}
    with running(containers, hosts, tmp_path):
        with Client(f"{hosts['gateway']}:50051", api_key=KEY) as client:
            assert client.generate(**CHAIR).face_count
        assert fetch(f"http://{hosts['gateway']}:8080/boxsplitgen.v1.InfoService/GetInfo", {})[0] == 401


@pytest.fixture(scope="module")
def cluster(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Cluster]:
    with api_server(tmp_path_factory.mktemp("kubernetes")) as server:
        yield server


def _install(cluster: Cluster, namespace: str, values: dict[str, Any], folder: Path) -> list[Any]:
    """The Deployments, as the API server holds them. Each one's pod passes the strictest security standard."""
    labels = {"pod-security.kubernetes.io/enforce": "restricted"}
    cluster.ask("/api/v1/namespaces", {"metadata": {"name": namespace, "labels": labels}})
    (folder / "values.json").write_text(json.dumps(values))
    cluster.helm("install", "shapes", CHART, f"--namespace={namespace}", f"--values={folder / 'values.json'}")
    deployments = cluster.ask(f"/apis/apps/v1/namespaces/{namespace}/deployments")["items"]
    assert {deployment["metadata"]["name"] for deployment in deployments} == {f"shapes-{role}" for role in ROLES}
    for deployment in deployments:
        pod = {"metadata": {"name": "trial"}, "spec": deployment["spec"]["template"]["spec"]}
        cluster.ask(f"/api/v1/namespaces/{namespace}/pods?dryRun=All", pod)
    return deployments


def test_the_chart_installs_with_gpus_and_autoscaling(cluster: Cluster, tmp_path: Path) -> None:
    values = {
        "triton": {"maxReplicas": 6},
        "services": {"mesh": {"maxReplicas": 8}},
        "models": {"claim": "models", "sources": [{}, {"path": "/claim/new"}]},
    }
    before = _install(cluster, "scaled", values, tmp_path)

    def listed(group: str, kind: str) -> dict[str, Any]:
        items = cluster.ask(f"/apis/{group}/namespaces/scaled/{kind}")["items"]
        return {item["metadata"]["name"].removeprefix("shapes-"): item["spec"] for item in items}

    (triton,) = listed("apps/v1", "deployments")["triton"]["template"]["spec"]["containers"]
    assert triton["resources"]["limits"]["nvidia.com/gpu"] == "1"
    scalers = listed("autoscaling/v2", "horizontalpodautoscalers")
    assert scalers.keys() == {"triton", "mesh"}
    assert scalers["triton"]["metrics"][0]["pods"]["metric"]["name"] == "nv_inference_pending_request_count"
    assert listed("policy/v1", "poddisruptionbudgets").keys() == set(ROLES)
    callers = listed("networking.k8s.io/v1", "networkpolicies")["pivot"]["ingress"][0]["from"]
    assert {peer["podSelector"]["matchLabels"]["app.kubernetes.io/component"] for peer in callers} == {
        "gateway",
        "split",
    }

    cluster.helm("upgrade", "shapes", CHART, "--namespace=scaled", "--reuse-values", "--set-string=models.default=new")
    assert cluster.ask("/api/v1/namespaces/scaled/configmaps/shapes-version")["data"] == {"default": "new"}
    assert [deployment["spec"] for deployment in before] == list(listed("apps/v1", "deployments").values())


def test_the_operators_rules_are_the_tested_ones() -> None:
    need("helm")
    rendered = output("helm", "template", CHART, "--kube-version=1.34.0", "--set=monitoring.operator=true")
    (rules,) = (item for item in yaml.safe_load_all(rendered) if item and item["kind"] == "PrometheusRule")
    assert rules["spec"] == yaml.safe_load((CHART / "monitoring/alerts.yaml").read_text())


def test_the_charts_command_lines_serve_a_shape_over_tls(cluster: Cluster, tmp_path: Path) -> None:
    need("tritonserver")
    hosts = {f"shapes-{role}": own_host() for role in ROLES}
    gateway, pivot = hosts["shapes-gateway"], f"{hosts['shapes-pivot']}:50051"
    outer, inner = make_certificate(tmp_path / "outer", gateway), make_certificate(tmp_path / "inner", *hosts.values())
    values = {"tls": {"gatewaySecret": "outer", "internalSecret": "inner"}, "triton": {"gpus": 0}}
    deployments = _install(cluster, "secured", values, tmp_path)
    maps = cluster.ask("/api/v1/namespaces/secured/configmaps")["items"]
    texts = {item["metadata"]["name"]: item["data"] for item in maps}
    texts |= {keys.name: {file.name: file.read_text() for file in keys.iterdir()} for keys in (outer, inner)}
    texts["boxsplitgen-keys"] = {"api-keys": f"other\n{KEY}\n", "peer-key": PEER_KEY + "\n"}
    files = {name: {k: base64.b64encode(v.encode()).decode() for k, v in data.items()} for name, data in texts.items()}
    containers = [container for each in deployments for container in from_deployment(each, files, tmp_path)]

    with running(containers, hosts, tmp_path) as processes:
        with Client(f"{gateway}:50051", api_key=KEY, ca_file=outer / "ca.crt") as client:
            assert client.generate(**CHAIR).face_count
        url, trust = f"https://{gateway}:8080/boxsplitgen.v1.InfoService/GetInfo", ssl.create_default_context()
        trust.load_verify_locations(outer / "ca.crt")
        assert fetch(url, {}, {"authorization": f"Bearer {KEY}"}, tls=trust)[0] == 200

        trusting = {"ca_file": inner / "ca.crt", "retries": 0}
        mutual = trusting | {"cert_file": inner / "tls.crt", "key_file": inner / "tls.key"}
        assert Client(pivot, api_key=PEER_KEY, **mutual).info().categories
        with pytest.raises(errors.Unauthenticated):
            Client(pivot, api_key=KEY, **mutual).info()
        with pytest.raises(errors.Unavailable):
            Client(pivot, api_key=PEER_KEY, **trusting).info()
        with pytest.raises(errors.Unavailable):
            Client(f"{gateway}:50051", api_key=KEY, tls=False, retries=0).info()
        triton = InferenceServerClient(f"{hosts['shapes-triton']}:8001", ssl=True, root_certificates=inner / "ca.crt")
        with pytest.raises(InferenceServerException):
            triton.is_server_live()
    assert not any("s3cret" in process.log.read_text() for process in processes)


def _processes_using(folder: Path) -> list[int]:
    """Those that log there, which the helpers of a process do too."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (process / "fd/2").readlink().is_relative_to(folder):
                found.append(int(process.name))
    return found


def test_ctrl_c_stops_the_whole_stack(tmp_path: Path) -> None:
    need("tritonserver", "prometheus")
    host = own_host()
    command = [sys.executable, "-m", "boxsplitgen_services.stack", f"--folder={tmp_path}", f"--host={host}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as stack:
        try:
            assert any(line.startswith("Ready") for line in stack.stdout or ())
            with Client(f"{host}:50051") as client:
                assert client.split(**CHAIR).splits
            assert len(_processes_using(tmp_path)) >= len(ROLES) + 1
        finally:
            stack.send_signal(signal.SIGINT)
    assert stack.returncode == 0
    eventually(lambda: not _processes_using(tmp_path), 10)
