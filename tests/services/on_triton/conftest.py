from collections.abc import Iterator

import pytest
from harness import ROOT, need, own_host

from boxsplitgen import Client
from boxsplitgen_services.stack import Stack, wait_until_ready


@pytest.fixture(scope="package")
def running_stack(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Stack]:
    need("tritonserver", "prometheus")
    rules = ROOT / "deploy/chart/monitoring/alerts.yaml"
    with Stack(tmp_path_factory.mktemp("stack"), own_host(), replicas=2, rules=rules) as stack:
        stack.start()
        yield stack


@pytest.fixture
def stack(running_stack: Stack) -> Stack:
    """Whole again, whatever an earlier test has killed."""
    for process in running_stack.processes.values():
        if process.child.poll() is not None:
            process.start()
    wait_until_ready(list(running_stack.processes.values()))
    return running_stack


@pytest.fixture
def client(stack: Stack) -> Iterator[Client]:
    """With default settings, for both gateways."""
    with Client("ipv4:" + ",".join(stack.addresses(50051))) as client:
        yield client
