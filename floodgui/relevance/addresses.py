"""A server's address, as users paste it."""

import re
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import quote, urlsplit

from floodgui.errors import UserError
from floodgui.i18n import tr

_ENDPOINT = re.compile(r"/(chat/completions|completions|embeddings|models|api/chat|api/generate|api/tags)$")
_HOST = re.compile(r"[\w.-]+|[\da-f:.]+")
# Servers print the first two when they listen on every address. Windows cannot connect to those,
# and loses seconds on each request to localhost by trying IPv6 first.
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1", "localhost": "127.0.0.1"}


@dataclass(frozen=True)
class Address:
    base: str
    """What the endpoints' names are appended to."""
    is_local: bool


def parse_address(url: str) -> Address:
    """The base is rebuilt from the host that was judged, so that no other parser can read another into it."""
    url = url.strip()
    try:
        parts = urlsplit(url if "://" in url else f"//{url}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise _no_address() from None
    if parts.scheme not in ("", "http", "https") or "@" in parts.netloc or not _HOST.fullmatch(host):
        raise _no_address()
    is_local = _is_loopback(_LOOPBACK_FOR.get(host, host))
    # A bare name with no port is a service on the internet, to which no key should go unencrypted.
    scheme = parts.scheme or ("http" if is_local or port not in (None, 443) else "https")
    if (scheme, host) != ("https", "localhost"):  # A certificate is for the name.
        host = _LOOPBACK_FOR.get(host, host)
    place = (f"[{host}]" if ":" in host else host) + ("" if port is None else f":{port}")
    path = _ENDPOINT.sub("", parts.path.rstrip("/")) or "/v1"
    return Address(f"{scheme}://{place}{quote(path, safe='/%')}", is_local)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return False


def _no_address() -> UserError:
    # What was typed is not repeated, since it may hold a password.
    return UserError(
        tr(
            "That is not a server’s address. Type one like http://localhost:11434 (Ollama), "
            "http://localhost:1234 (LM Studio) or http://localhost:8080 (llama.cpp), "
            "with no user name or password in it."
        )
    )
