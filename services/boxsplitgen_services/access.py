"""Who may call: API keys, and the origins of web pages."""

import hashlib
import ipaddress
from urllib.parse import urlsplit

from boxsplitgen.errors import Unauthenticated
from boxsplitgen_services.settings import Settings


def _digest(key: str) -> bytes:
    """Comparing hashes tells an observer of timing nothing about a key."""
    return hashlib.sha256(key.encode(errors="replace")).digest()


def _needs_no_dns(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host) is not None
    except ValueError:
        return False


class Access:
    def __init__(self, settings: Settings) -> None:
        self._keys = {_digest(key) for key in settings.api_keys}
        self._origins = settings.origins

    def check_key(self, authorization: str) -> None:
        scheme, _, key = authorization.partition(" ")
        if self._keys and not (scheme.lower() == "bearer" and _digest(key.strip()) in self._keys):
            raise Unauthenticated("the API key is missing or wrong; send it as `authorization: Bearer KEY`")

    def allows_origin(self, origin: str | None, host: str) -> bool:
        """Browsers name the page behind every POST; other clients name none."""
        if origin is None or origin.lower() in self._origins or "*" in self._origins:
            return True
        try:
            page = urlsplit(origin.lower())
        except ValueError:
            return False
        # A stranger's page becomes same-origin by pointing its own DNS name here. It still has no key.
        return page.netloc == host.lower() and (bool(self._keys) or _needs_no_dns(page.hostname or ""))
