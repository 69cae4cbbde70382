"""A stand-in for Ollama, LM Studio and llama.cpp on loopback.

with MockServer() as mock:
    mock.judge = lambda article: "river" in article
    ask(mock.server(), ...)
"""

import json
import re
import socket
import zlib
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

from floodgui.relevance.server import Server

MODEL = "mock-model"
DIMENSIONS = 256
HANG = object()
"""As a reply: say nothing until the mock stops."""
DROP = object()
"""As a reply: close the connection."""


@dataclass
class Reply:
    status: int = 200
    body: object = None
    """Bytes are sent as they are, anything else as JSON."""
    headers: dict = field(default_factory=dict)


@dataclass
class Received:
    path: str
    headers: dict
    body: dict | None


def failure(status, message="something went wrong"):
    return Reply(status, {"error": {"message": message}})


def completion(content, finish_reason="stop", **more):
    message = {"role": "assistant", "content": content, **more}
    return Reply(body={"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}]})


def word_counts(text):
    vector = [0.0] * DIMENSIONS
    for word in re.findall(r"\w+", text.lower()):
        vector[zlib.crc32(word.encode()) % DIMENSIONS] += 1
    return vector


class MockServer:
    def __init__(self, judge=lambda article: True, key=""):
        self.judge = judge
        """From the article as sent to True or False, the model's own words, a Reply, HANG or DROP."""
        self.embed = word_counts
        self.key = key
        self.models = [MODEL]
        self.always = None
        """A Reply, HANG or DROP with which to meet every request."""
        self.requests = []
        self.stopped = Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.mock = self
        self.port = self._http.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.stopped.set()
        self._http.shutdown()
        self._http.server_close()

    def server(self):
        return Server(self.url, MODEL, self.key)

    @property
    def articles(self):
        """Those that the model was asked about, in order."""
        return [each.body["messages"][-1]["content"] for each in self.requests if "chat" in each.path]

    def reply_to(self, request):
        self.requests.append(request)
        if self.always is not None:
            return self.always
        if self.key and request.headers.get("Authorization") != f"Bearer {self.key}":
            return failure(401, f"Invalid key: {request.headers.get('Authorization')}")
        if request.path == "/v1/models":
            return Reply(body={"object": "list", "data": [{"id": name} for name in self.models]})
        if request.path not in ("/v1/chat/completions", "/v1/embeddings"):
            return Reply(404, b"404 page not found")
        if request.body["model"] not in self.models:
            return failure(404, f"model '{request.body['model']}' not found")
        if request.path == "/v1/embeddings":
            vectors = enumerate(map(self.embed, request.body["input"]))
            # Backwards, since the API promises no order.
            return Reply(body={"data": [{"index": at, "embedding": each} for at, each in vectors][::-1]})
        answer = self.judge(request.body["messages"][-1]["content"])
        if isinstance(answer, bool):
            answer = json.dumps({"relevant": answer})
        return completion(answer) if isinstance(answer, str) else answer


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        mock = self.server.mock
        reply = mock.reply_to(Received(self.path, dict(self.headers), json.loads(content or "null")))
        if reply is HANG:
            mock.stopped.wait()
        elif reply is not DROP:
            body = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
            self.send_response(reply.status)
            for name, value in {"Content-Length": len(body), **reply.headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

    do_GET = do_POST

    def log_message(self, *arguments):
        pass


@pytest.fixture
def mock():
    with MockServer() as running:
        yield running


@pytest.fixture
def network_attempts(monkeypatch):
    """Stops every lookup and connection before it starts, and lists where it would have gone."""
    attempts = []

    def refuse(place):
        attempts.append(place)
        raise OSError("no network in this test")

    monkeypatch.setattr(socket, "getaddrinfo", lambda host, port, *rest, **options: refuse((host, port)))
    monkeypatch.setattr(socket, "gethostbyname", refuse)
    monkeypatch.setattr(socket.socket, "connect", lambda self, place: refuse(place))
    return attempts
