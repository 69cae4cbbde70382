"""Waiting for a call that cannot report progress, in a way that can still be cancelled."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import TypeVar

Result = TypeVar("Result")


def wait_for(call: Callable[[], Result], tick: Callable[[], None]) -> Result:
    """What the call returns or raises. If tick raises first, the call is left to end by itself."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(call())
        except BaseException as error:
            future.set_exception(error)

    tick()
    # Not an executor, whose threads would keep the program from closing.
    Thread(target=run, daemon=True).start()
    while not wait([future], timeout=0.1).done:
        tick()
    return future.result()
