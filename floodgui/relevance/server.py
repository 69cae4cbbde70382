"""Talking to the OpenAI-compatible API that Ollama, LM Studio and llama.cpp serve."""

import json
import re
import time
from dataclasses import dataclass, field
from http.client import HTTPException
from typing import Any
from urllib.error import URLError
from urllib.request import HTTPHandler, HTTPSHandler, OpenerDirector, ProxyHandler, Request

from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.progress import Progress, silent
from floodgui.relevance.addresses import Address, parse_address
from floodgui.relevance.waiting import wait_for

# Long enough for a server to load a large model first.
SECONDS_FOR_ANSWER = 180.0
SECONDS_FOR_LIST = 15.0
PAUSES_WHEN_BUSY = (1.0, 3.0, 10.0)
_BUSY = (429, 503)
_LARGEST_REPLY = 32 * 2**20
_LONGEST_DETAIL = 200
_NO_SUCH_MODEL = re.compile(r"model.*(not.found|not exist)|(unknown|invalid|no) model", re.IGNORECASE)


@dataclass(frozen=True)
class Server:
    url: str
    model: str
    key: str = field(default="", repr=False)
    consent: bool = False
    """The user has agreed that articles leave this computer."""


class RequestFailed(UserError):
    """This request came to nothing, but another might not."""


def is_on_this_computer(url: str) -> bool:
    """Judged by the host as typed. What is no address at all is not."""
    try:
        return parse_address(url).is_local
    except UserError:
        return False


def is_cloud_model(model: str) -> bool:
    """Ollama on this computer passes requests for such a model on to its makers' servers."""
    return model.strip().lower().endswith((":cloud", "-cloud"))


def needs_consent(url: str, model: str) -> bool:
    return not is_on_this_computer(url) or is_cloud_model(model)


def list_models(server: Server, progress: Progress = silent) -> list[str]:
    reply = _request(server, "models", None, SECONDS_FOR_LIST, progress)
    try:
        # Ollama without a model sends null.
        return sorted(str(model["id"]) for model in reply["data"] or ())
    except (LookupError, TypeError):
        raise not_understood(server) from None


def post(server: Server, endpoint: str, fields: dict[str, Any], progress: Progress) -> Any:
    """The JSON with which the server's model answers."""
    if not server.model.strip():
        raise UserError(tr("No model is chosen. Choose one of the server’s models."))
    if is_cloud_model(server.model) and not server.consent:
        raise UserError(
            tr(
                "“{model}” runs on the internet, not on this computer, so nothing was sent. Choose another "
                "model, or agree to sending the articles if your licence allows it."
            ).format(model=server.model)
        )
    body = json.dumps({"model": server.model.strip(), **fields}).encode()
    return _request(server, endpoint, body, SECONDS_FOR_ANSWER, progress)


def not_understood(server: Server) -> RequestFailed:
    return RequestFailed(
        tr(
            "What answers at {address} does not seem to be a server for language models. "
            "Check the address and the number after the colon."
        ).format(address=parse_address(server.url).base)
    )


def _request(server: Server, endpoint: str, body: bytes | None, seconds: float, progress: Progress) -> Any:
    address = parse_address(server.url)
    if not (address.is_local or server.consent):
        raise UserError(
            tr(
                "{address} is not on this computer, so nothing was sent. Use a server on this computer, "
                "or agree to sending the articles there if your licence allows it."
            ).format(address=address.base)
        )
    for pause in (*PAUSES_WHEN_BUSY, None):
        request = Request(f"{address.base}/{endpoint}", body, _headers(server.key.strip()))
        status, content = _exchange(address, request, seconds, progress)
        if status not in _BUSY or pause is None:
            break
        until = time.monotonic() + pause
        while time.monotonic() < until:
            progress(0.0)
            time.sleep(0.05)
    try:
        reply = json.loads(content)
    except (ValueError, RecursionError):
        reply = None
    if status != 200 or (isinstance(reply, dict) and reply.get("error")):
        raise _explain(server, address, status, _detail(reply, server.key.strip()))
    if reply is None:
        raise not_understood(server)
    return reply


def _headers(key: str) -> dict[str, str]:
    if not (key.isascii() and key.isprintable()):
        raise UserError(tr("The key holds characters that no key has. Copy and paste it again."))
    return {"Content-Type": "application/json", "User-Agent": "floodgui"} | (
        {"Authorization": f"Bearer {key}"} if key else {}
    )


def _exchange(address: Address, request: Request, seconds: float, progress: Progress) -> tuple[int, bytes]:
    # Put together by hand, since the usual opener follows redirects and sends even loopback to a proxy.
    opener = OpenerDirector()
    for handler in (HTTPHandler(), HTTPSHandler(), ProxyHandler({} if address.is_local else None)):
        opener.add_handler(handler)
    deadline = time.monotonic() + seconds

    def send() -> tuple[int, bytes]:
        with opener.open(request, timeout=seconds) as response:
            return response.status, response.read(_LARGEST_REPLY)

    def tick() -> None:
        progress(0.0)
        if time.monotonic() > deadline:
            raise TimeoutError

    try:
        return wait_for(send, tick)
    except URLError as error:
        message = tr(
            "There is no connection to {address} ({reason}). Start Ollama, LM Studio or llama.cpp "
            "with its server switched on, and check the address."
        )
        reason = getattr(error.reason, "strerror", None) or error.reason
        raise UserError(message.format(address=address.base, reason=reason)) from None
    except TimeoutError:
        message = tr("The server at {address} took too long to answer. Restart it, or try a smaller model.")
    except (OSError, HTTPException):
        message = tr(
            "The server at {address} broke off its answer. Check the address, or restart the server."
        )
    raise RequestFailed(message.format(address=address.base))


def _detail(reply: Any, key: str) -> str:
    """The server's own words for what went wrong."""
    error = (reply.get("error") or reply.get("detail")) if isinstance(reply, dict) else None
    text = str((error.get("message") if isinstance(error, dict) else error) or "")
    return " ".join((text.replace(key, "…") if key else text).split())[:_LONGEST_DETAIL]


def _explain(server: Server, address: Address, status: int, detail: str) -> UserError:
    kind = UserError
    if status == 401:
        message = (
            tr("The server at {address} did not accept the key. Check it and try again.")
            if server.key
            else tr("The server at {address} asks for a key. Enter the key and try again.")
        )
    elif 300 <= status < 400:
        message = tr(
            "The server at {address} points to another address, to which nothing was sent. "
            "Enter the server’s final address, which may begin with https."
        )
    elif status in (400, 404) and _NO_SUCH_MODEL.search(detail):
        message = tr(
            "The server at {address} has no model called “{model}”. "
            "Choose one of its models, or download this one in the server’s own program."
        )
    elif status in (404, 405):
        return UserError(str(not_understood(server)))
    else:
        # A 403 may be about the key, or come from a filter that dislikes this one article.
        kind = RequestFailed
        message = tr(
            "The server at {address} turned the request down ({detail}). "
            "Check the key if it needs one, and that “{model}” is loaded and suits this task."
        )
    return kind(message.format(address=address.base, model=server.model, detail=detail or f"HTTP {status}"))
