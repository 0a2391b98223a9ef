"""Runs the real service, on real Neo4j, for the tests that ask for it.

$WAYMARK_BIN names a built binary; without it one is built with Go. The service starts a Neo4j of
its own unless $WAYMARK_TEST_NEO4J_URI and $WAYMARK_TEST_NEO4J_PASSWORD name one.
"""

import os
import socket
import subprocess
import time
import uuid
from collections.abc import Iterator
from pathlib import Path

import pytest

from faulty_link import FaultyLink
from waymark import Client, Unavailable

TOKEN = "token-of-the-python-tests"
START_SECONDS = 600  # a first start downloads Neo4j


@pytest.fixture(scope="session")
def service(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    folder = tmp_path_factory.mktemp("service")
    binary = os.environ.get("WAYMARK_BIN")
    if not binary:
        binary = str(folder / "waymark")
        subprocess.run(
            ["go", "build", "-o", binary, "./cmd/waymark"], cwd=Path(__file__).parents[3], check=True
        )
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{free.getsockname()[1]}"

    kept = ("WAYMARK_CACHE_DIR", "WAYMARK_NEO4J_REPOSITORY", "WAYMARK_NEO4J_JAVA")
    env = {key: value for key, value in os.environ.items() if not key.startswith("WAYMARK_") or key in kept}
    env |= {"WAYMARK_TOKEN": TOKEN, "WAYMARK_CONFIG": str(folder / "config.yaml")}
    if uri := os.environ.get("WAYMARK_TEST_NEO4J_URI"):
        env |= {"WAYMARK_NEO4J_URI": uri, "WAYMARK_NEO4J_PASSWORD": os.environ["WAYMARK_TEST_NEO4J_PASSWORD"]}
    (folder / "config.yaml").touch()

    command = [binary, "serve", "--addr", address, "--data-dir", str(folder / "data")]
    log = folder / "log"
    with log.open("wb") as out, subprocess.Popen(command, env=env, stdout=out, stderr=out) as process:
        try:
            deadline = time.monotonic() + START_SECONDS
            while not _healthy(f"http://{address}"):
                assert process.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
            yield f"http://{address}"
        finally:
            process.terminate()


def _healthy(url: str) -> bool:
    try:
        return bool(Client(url).request("GET", "/healthz"))  # its retries pace the polling
    except Unavailable:
        return False


@pytest.fixture
def link(service: str) -> Iterator[FaultyLink]:
    relay = FaultyLink(service)
    yield relay
    relay.close()


@pytest.fixture
def client(service: str, link: FaultyLink, monkeypatch: pytest.MonkeyPatch) -> Iterator[Client]:
    """Reaches a new space through `link`. Other clients of the test get the same token and space."""
    space = f"python-{uuid.uuid4().hex[:12]}"
    monkeypatch.setenv("WAYMARK_TOKEN", TOKEN)
    monkeypatch.setenv("WAYMARK_SPACE", space)
    yield Client(link.url, retries=1)
    Client(service, token=TOKEN).request("DELETE", f"/v1/spaces/{space}")
