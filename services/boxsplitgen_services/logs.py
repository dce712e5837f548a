"""One JSON object a line, on standard error."""

import json
import logging
from datetime import UTC, datetime

_logger = logging.getLogger("boxsplitgen")


class _JsonLines(logging.Formatter):
    def __init__(self, role: str) -> None:
        super().__init__()
        self._role = role

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "service": self._role,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)  # as ASCII, so that no user's text can start a line or steer a terminal


def configure(role: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines(role))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    _logger.setLevel(logging.INFO)


def log(message: str, level: int = logging.INFO, cause: BaseException | None = None, **fields: object) -> None:
    _logger.log(level, message, exc_info=cause, extra={"fields": fields})
