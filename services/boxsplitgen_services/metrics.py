"""The Prometheus series. No label's value comes from a caller, so their number is bounded."""

from typing import Any

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

from boxsplitgen.v1.shape_service_pb2 import GenerateShapeResponse, StreamGenerateShapeResponse

disable_created_metrics()
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 120)

REQUESTS = Counter("boxsplitgen_requests", "Finished calls.", ["role", "method", "code"])
LATENCY = Histogram("boxsplitgen_request_seconds", "Time of calls that succeed.", ["role", "method"], buckets=_SECONDS)
STAGE = Histogram("boxsplitgen_stage_seconds", "Time in another stage, or in the queue.", ["stage"], buckets=_SECONDS)
MODEL = Histogram("boxsplitgen_model_seconds", "Time of one model's run.", ["model"], buckets=_SECONDS)
RETRIES = Counter("boxsplitgen_retries", "Calls sent again after a replica failed.", ["peer"])
IN_FLIGHT = Gauge("boxsplitgen_in_flight", "Calls admitted and not finished.", ["role"])
CAPACITY = Gauge("boxsplitgen_capacity", "Calls in flight beyond which more are refused.", ["role"])
QUEUED = Gauge("boxsplitgen_queue_depth", "Calls waiting for a worker.", ["role"])
READY = Gauge("boxsplitgen_ready", "1 while this process can answer.", ["role"])
DEFAULT_VERSION = Gauge("boxsplitgen_default_version", "1 for the models that answer by default.", ["version"])
SHAPES = Counter("boxsplitgen_shapes", "Shapes returned, previews aside.", ["category", "sound"])
DRAWS = Counter("boxsplitgen_draws", "Draws that those shapes took.", ["category"])
FAULTS = Counter("boxsplitgen_mesh_faults", "Checks that those shapes failed.", ["check"])


def count_shapes(request: Any, reply: Any) -> None:
    """Record the soundness of the shapes in a reply, if it has any."""
    if isinstance(reply, GenerateShapeResponse):
        samples = list(reply.samples)
    elif isinstance(reply, StreamGenerateShapeResponse) and reply.HasField("sample"):
        samples = [reply.sample]
    else:
        return
    for sample in [] if request.options.preview else samples:
        category, checks = sample.design.layout.category, sample.mesh.checks
        for sound in (True, False):
            SHAPES.labels(category, str(sound).lower()).inc(sample.sound == sound)
        DRAWS.labels(category).inc(sample.draws)
        FAULTS.labels("watertight").inc(not checks.watertight)
        FAULTS.labels("pieces").inc(checks.pieces > checks.layout_pieces)
        FAULTS.labels("stands").inc(not sample.sound and not checks.stands)
