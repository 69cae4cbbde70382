import subprocess
import sys

import pytest

from floodgui.errors import Cancelled, UserError
from floodgui.progress import silent
from floodgui.relevance import server as server_module
from floodgui.relevance.addresses import parse_address
from floodgui.relevance.server import Server, is_on_this_computer, list_models, post
from tests.relevance.mock_server import DROP, HANG, MODEL, MockServer, Reply, failure
from tests.relevance.mock_server import mock as mock
from tests.relevance.mock_server import network_attempts as network_attempts

ELSEWHERE = [
    "llm.example.invalid",
    "https://llm.example.invalid/v1",
    "http://192.0.2.7:11434",
    "http://[2001:db8::7]:8080",
    "localhost.example.invalid:1234",
    "http://127.0.0.1.example.invalid",
    "http://example.invalid/localhost",
    "http://example.invalid#@localhost",
]


def embed(server):
    return post(server, "embeddings", {"input": ["text"]}, silent)


@pytest.mark.parametrize(
    ("typed", "base"),
    [
        ("localhost:11434", "http://127.0.0.1:11434/v1"),
        (" HTTP://LocalHost:1234/v1/ \n", "http://127.0.0.1:1234/v1"),
        ("127.0.0.1:8080/v1/chat/completions", "http://127.0.0.1:8080/v1"),
        ("http://localhost:11434/api/generate", "http://127.0.0.1:11434/v1"),
        ("http://0.0.0.0:8080/#/chat", "http://127.0.0.1:8080/v1"),
        ("[::1]:8080/", "http://[::1]:8080/v1"),
        ("https://localhost:8443", "https://localhost:8443/v1"),
    ],
)
def test_local_addresses_as_pasted(typed, base):
    assert parse_address(typed).base == base
    assert is_on_this_computer(typed)


@pytest.mark.parametrize(
    ("typed", "base"),
    [
        ("llm.example.invalid", "https://llm.example.invalid/v1"),
        ("llm.example.invalid:11434", "http://llm.example.invalid:11434/v1"),
        ("https://example.invalid/api/v1/", "https://example.invalid/api/v1"),
        ("https://example.invalid/api", "https://example.invalid/api"),
    ],
)
def test_other_addresses_as_pasted(typed, base):
    assert parse_address(typed).base == base


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "http://",
        "localhost:port",
        "localhost:99999",
        "ftp://localhost",
        "my server",
        "[::1",
        "a..b",
        "http://localhost@example.invalid",
        "http://me:secret@localhost",
    ],
)
def test_what_is_no_address_is_refused(typed, network_attempts):
    assert not is_on_this_computer(typed)
    with pytest.raises(UserError, match="not a server’s address") as raised:
        list_models(Server(typed, MODEL, consent=True))
    assert "secret" not in str(raised.value)
    assert not network_attempts


@pytest.mark.parametrize("url", ELSEWHERE)
@pytest.mark.parametrize("call", [list_models, embed])
def test_nothing_leaves_this_computer_without_consent(url, call, network_attempts):
    assert not is_on_this_computer(url)
    with pytest.raises(UserError, match="not on this computer, so nothing was sent"):
        call(Server(url, MODEL))
    assert not network_attempts


def test_consent_lets_the_request_through(network_attempts, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with pytest.raises(UserError, match="no connection"):
        embed(Server("llm.example.invalid", MODEL, consent=True))
    assert network_attempts == [("llm.example.invalid", 443)]


@pytest.mark.parametrize("model", ["large:120b-cloud", "large:cloud"])
def test_a_cloud_model_behind_a_local_server_needs_consent(mock, model):
    mock.models = [model]
    assert list_models(Server(mock.url, model)) == [model]
    with pytest.raises(UserError, match="runs on the internet"):
        embed(Server(mock.url, model))
    assert len(mock.requests) == 1
    assert embed(Server(mock.url, model, consent=True))["data"]


def test_models_are_listed(mock):
    mock.models = ["b", "a"]
    assert list_models(Server(f"localhost:{mock.port}/", "")) == ["a", "b"]
    mock.always = Reply(body={"object": "list", "data": None})
    assert list_models(mock.server()) == []


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
@pytest.mark.parametrize("call", [list_models, embed])
def test_redirects_are_not_followed(mock, status, call):
    with MockServer() as target:
        mock.always = Reply(status, b"", {"Location": f"{target.url}/v1/models"})
        with pytest.raises(UserError, match="points to another address"):
            call(mock.server())
        assert not target.requests


def test_loopback_bypasses_the_proxy(mock, monkeypatch):
    with MockServer() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        assert list_models(mock.server()) == [MODEL]
        assert not proxy.requests


def test_nothing_listening():
    with MockServer() as stopped:
        pass
    with pytest.raises(UserError, match=r"no connection to .* Start Ollama"):
        list_models(stopped.server())


def test_the_key_is_sent_but_never_shown(mock):
    mock.key = "right-key"
    assert list_models(Server(mock.url, MODEL, " right-key\n")) == [MODEL]
    assert "right-key" not in repr(mock.server())
    with pytest.raises(UserError, match="asks for a key"):
        list_models(Server(mock.url, MODEL))
    for key, always, message in [
        ("secret", None, "did not accept the key"),
        ("secret", failure(500, "no credit left for secret"), "no credit left"),
        ("secret\nmore", None, "characters that no key has"),
        ("secret…", None, "characters that no key has"),
    ]:
        mock.always = always
        with pytest.raises(UserError, match=message) as raised:
            list_models(Server(mock.url, MODEL, key))
        assert "secret" not in str(raised.value)


def test_unknown_or_missing_model(mock):
    with pytest.raises(UserError, match="no model called “other”"):
        embed(Server(mock.url, "other"))
    with pytest.raises(UserError, match="No model is chosen"):
        embed(Server(mock.url, " "))


@pytest.mark.parametrize(
    "reply", [Reply(body=b"<html>"), Reply(body=[1]), Reply(body={"data": [1]}), Reply(404, b"Not found")]
)
def test_another_kind_of_server(mock, reply):
    mock.always = reply
    with pytest.raises(UserError, match="does not seem to be a server for language models"):
        list_models(mock.server())


def test_a_broken_or_silent_server(mock, monkeypatch):
    mock.always = DROP
    with pytest.raises(UserError, match="broke off"):
        list_models(mock.server())
    mock.always = HANG
    monkeypatch.setattr(server_module, "SECONDS_FOR_LIST", 0.1)
    with pytest.raises(UserError, match="took too long"):
        list_models(mock.server())


@pytest.mark.parametrize("reply", [HANG, failure(503, "Loading model")])
def test_waiting_can_be_cancelled(mock, reply):
    mock.always = reply
    ticks = []

    def cancel_once_sent(fraction, activity=""):
        ticks.extend(mock.requests)
        if len(ticks) > 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        list_models(mock.server(), cancel_once_sent)
    assert len(mock.requests) == 1


def test_importing_loads_nothing_heavy():
    code = (
        "import sys, floodgui.relevance.server; assert 'numpy' not in sys.modules;"
        "import floodgui.relevance.embedding, floodgui.relevance.llm;"
        "assert not {'torch', 'huggingface_hub', 'sklearn'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
