"""Runs the containers that Compose or the chart describes as plain processes, with their own commands and settings.

Only what a container runtime would supply is swapped: each container gets a loopback address in place of its DNS
name and of 0.0.0.0, and a folder in place of each volume.
"""

import base64
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from harness import BOXSPLITGEN, output

from boxsplitgen_services.stack import Process, stop, wait_until_ready


@dataclass
class Container:
    """probe: PORT/PATH of its readiness check; without one it runs to its end, before the others start."""

    name: str
    command: list[str]
    mounts: dict[str, Path]
    environment: dict[str, str] = field(default_factory=dict)
    probe: str = ""

    def localised(self, text: str, hosts: Mapping[str, str]) -> str:
        text = text.replace("0.0.0.0", hosts[self.name])
        for name, host in hosts.items():
            text = re.sub(rf"^{name}(?=:\d+$)", host, text)
        mounts = "|".join(self.mounts) or "(?!)"
        return re.sub(rf"(?:^|(?<==))({mounts})(?=/|$)", lambda found: str(self.mounts[found[1]]), text)


def from_compose(config: Any, folder: Path) -> Iterator[Container]:
    for name, service in config["services"].items():
        if service.get("command"):
            mounts = {volume["target"]: folder / volume["source"] for volume in service.get("volumes", [])}
            check = re.search(r"127\.0\.0\.1:(\d+/\w+)", " ".join(service.get("healthcheck", {}).get("test", [])))
            yield Container(name, service["command"], mounts, service.get("environment", {}), check[1] if check else "")


def from_deployment(deployment: Any, files: Mapping[str, Mapping[str, str]], folder: Path) -> Iterator[Container]:
    """files: the data of each Secret and ConfigMap by name, in base64."""
    name, pod = deployment["metadata"]["name"], deployment["spec"]["template"]["spec"]
    for volume in pod["volumes"]:
        (folder / name / volume["name"]).mkdir(parents=True)
        source = volume.get("secret", {}).get("secretName") or volume.get("configMap", {}).get("name")
        for file, data in files[source].items() if source else ():
            (folder / name / volume["name"] / file).write_bytes(base64.b64decode(data))

    def value(variable: Any) -> str:
        secret = variable.get("valueFrom", {}).get("secretKeyRef")
        return base64.b64decode(files[secret["name"]][secret["key"]]).decode() if secret else variable.get("value", "")

    for container in (*pod.get("initContainers", []), *pod["containers"]):
        mounts = {mount["mountPath"]: folder / name / mount["name"] for mount in container["volumeMounts"]}
        ports = {port["name"]: port["containerPort"] for port in container.get("ports", [])}
        check = container.get("readinessProbe", {}).get("httpGet")
        environment = {variable["name"]: value(variable) for variable in container.get("env", [])}
        probe = f"{ports[check['port']]}{check['path']}" if check else ""
        yield Container(name, container["command"], mounts, environment, probe)


@contextmanager
def running(containers: Sequence[Container], hosts: Mapping[str, str], folder: Path) -> Iterator[list[Process]]:
    processes: list[Process] = []
    try:
        for container in sorted(containers, key=lambda container: bool(container.probe)):
            program, *arguments = (container.localised(word, hosts) for word in container.command)
            command = [*(BOXSPLITGEN if program == "boxsplitgen" else [program]), *arguments]
            environment = {name: container.localised(value, hosts) for name, value in container.environment.items()}
            if container.probe:
                probe = f"http://{hosts[container.name]}:{container.probe}"
                processes.append(Process(command, folder / f"{container.name}.log", probe, environment))
            else:
                output(*command)
        wait_until_ready(processes)
        yield processes
    finally:
        stop(processes)
