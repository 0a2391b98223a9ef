"""JSON over HTTP, with retries. Every write of the API may be repeated with the same body."""

import http.client
import json
import time
import urllib.error
import urllib.parse
import urllib.request
from typing import Any

from waymark._errors import AlreadyServed, Problem, Unavailable
from waymark._types import JSON, risky_step_from_wire

_FIRST_PAUSE = 0.1  # seconds before the first retry; it doubles
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def segment(text: str) -> str:
    """Makes any text one segment of a path."""
    return urllib.parse.quote(text, safe="").replace(".", "%2E")


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """Following one would hand the token to another address."""

    def redirect_request(self, *args: Any, **kwargs: Any) -> None:
        return None


class Transport:
    def __init__(self, url: str, token: str | None, timeout: float, retries: int) -> None:
        parts = urllib.parse.urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError(f"the service's address must look like http://127.0.0.1:8737, not {url!r}")
        self.url = url.rstrip("/")
        self._timeout = timeout
        self._retries = retries
        self._resting_until = 0.0
        self._headers = {"Content-Type": "application/json"}
        if token := (token or "").strip():
            if not (token.isascii() and token.isprintable()):  # http.client's own error would quote it
                raise ValueError("the token must be printable ASCII")
            self._headers["Authorization"] = f"Bearer {token}"
        # Screens for a service on this machine must not leave it by way of $http_proxy.
        proxies = urllib.request.ProxyHandler({} if parts.hostname in _LOOPBACK else None)
        self._opener = urllib.request.build_opener(proxies, _NoRedirects)

    def call(self, method: str, path: str, body: JSON | None = None, *, hurry: bool = False) -> JSON:
        """Gives the reply, or raises Problem, AlreadyServed or Unavailable.

        With `hurry`, for a service that was just found down, it tries once, and not at all soon
        after a timeout: a hung service would otherwise cost the whole timeout at every step.
        """
        if hurry and time.monotonic() < self._resting_until:
            raise Unavailable(f"{self.url} timed out a moment ago")
        data = None if body is None else json.dumps(body, default=_plain).encode()
        request = urllib.request.Request(self.url + path, data, self._headers, method=method)
        for attempt in range(0 if hurry else self._retries):
            try:
                return self._send(request)
            except Unavailable:
                if time.monotonic() < self._resting_until:
                    raise
                time.sleep(_FIRST_PAUSE * 2**attempt)
        return self._send(request)

    def _send(self, request: urllib.request.Request) -> JSON:
        try:
            status, payload = self._exchange(request)
        except (OSError, http.client.HTTPException) as error:
            cause = error.reason if isinstance(error, urllib.error.URLError) else error
            if isinstance(cause, TimeoutError):
                self._resting_until = time.monotonic() + 2 * self._timeout
            raise Unavailable(f"no reply from {self.url}: {cause}") from error
        self._resting_until = 0.0
        reply = _document(payload)
        if status < 300 and reply is not None:
            return reply
        problem = Problem(status, reply or {"title": f"the reply from {self.url} is not Waymark's"})
        if status >= 500 or status < 300:
            raise Unavailable(str(problem))
        if served := problem.document.get("already_served"):
            raise AlreadyServed(risky_step_from_wire(served))
        raise problem

    def _exchange(self, request: urllib.request.Request) -> tuple[int, bytes]:
        try:
            response = self._opener.open(request, timeout=self._timeout)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            return response.status, response.read()


def _document(payload: bytes) -> JSON | None:
    """Gives None for what is no JSON object, such as a proxy's error page."""
    try:
        value = json.loads(payload or b"{}")
    except ValueError:
        return None
    return value if isinstance(value, dict) else None


def _plain(value: Any) -> Any:
    """Coordinates often come out of NumPy or PyTorch."""
    if hasattr(value, "item"):
        return value.item()
    raise TypeError(f"{type(value).__name__} cannot be sent as JSON")
