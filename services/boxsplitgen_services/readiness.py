"""One view of whether this process can answer, for gRPC's health service, the probes and the metrics."""

import asyncio
import logging

from grpc_health.v1 import health
from grpc_health.v1.health_pb2 import HealthCheckResponse

from boxsplitgen_services import metrics
from boxsplitgen_services.call import Backend
from boxsplitgen_services.logs import log
from boxsplitgen_services.settings import Settings

_SECONDS_BETWEEN_CHECKS = {True: 1.0, False: 0.2}


class Readiness:
    def __init__(self, settings: Settings, backend: Backend) -> None:
        self.servicer, self.ready = health.aio.HealthServicer(), False
        self._services, self._backend = ["", *settings.services], backend
        metrics.READY.labels(settings.role).set_function(lambda: self.ready)

    async def set(self, ready: bool) -> None:
        if ready != self.ready:
            log("ready" if ready else "not ready", logging.INFO if ready else logging.WARNING)
        self.ready = ready
        for service in self._services:
            await self.servicer.set(service, HealthCheckResponse.SERVING if ready else HealthCheckResponse.NOT_SERVING)

    async def start(self) -> None:
        await self.set(await self._backend.ready())
        self.following = asyncio.create_task(self._follow())

    async def _follow(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS[self.ready])
            try:
                ready = await self._backend.ready()
            except Exception as cause:
                log("the readiness check failed", logging.ERROR, cause)
                ready = False
            if ready != self.ready:
                await self.set(ready)

    async def stop(self) -> None:
        self.following.cancel()
        await self.set(False)
