"""A relay to the real service that notes every request, and fails on demand."""

import http.client
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit


class FaultyLink:
    def __init__(self, service_url: str) -> None:
        self.requests: list[tuple[str, Any]] = []
        """The path and body of each request, also of those that were then lost."""
        self.down = False
        self.hung = False
        self.replies_to_lose = 0
        self.status: int | None = None
        """Answer with this status and a proxy's error page."""
        self._closing = threading.Event()
        link = self

        class Relay(BaseHTTPRequestHandler):
            def relay(self) -> None:
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                link.requests.append((self.path, json.loads(body or "null")))
                if link.hung:
                    link._closing.wait()
                if link.down or link.hung:
                    return
                if link.status:
                    self.send_error(link.status)
                    return
                upstream = http.client.HTTPConnection(urlsplit(service_url).netloc)
                headers = {name: value for name, value in self.headers.items() if name != "Host"}
                upstream.request(self.command, self.path, body, headers)
                reply = upstream.getresponse()
                payload = reply.read()
                upstream.close()
                if link.replies_to_lose:
                    link.replies_to_lose -= 1
                    return
                self.send_response(reply.status)
                self.end_headers()
                self.wfile.write(payload)

            do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = relay

            def log_message(self, *_: Any) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Relay)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,)).start()

    def body(self, path_end: str) -> Any:
        """The body of the last request whose path ends so."""
        return [body for path, body in self.requests if path.endswith(path_end)][-1]

    def close(self) -> None:
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()
