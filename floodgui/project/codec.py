"""Dataclasses and arrays as MessagePack. Unlike a pickle, reading it can run no code."""

import hashlib
from typing import Any, TypeVar

import msgspec
import numpy as np

T = TypeVar("T")


def pack(value: object) -> bytes:
    return msgspec.msgpack.encode(value, enc_hook=_flatten)


def unpack(data: bytes | bytearray, kind: type[T]) -> T:
    return msgspec.msgpack.decode(data, type=kind, dec_hook=_restore, ext_hook=lambda _code, view: view)


def fingerprint(*values: object) -> str:
    return hashlib.sha256(pack(values)).hexdigest()


def _flatten(value: Any) -> Any:
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, np.ndarray):
        content = np.ascontiguousarray(value).reshape(-1).view(np.uint8).data
        return {"type": value.dtype.str, "shape": value.shape, "content": msgspec.msgpack.Ext(0, content)}
    if getattr(value, "format", None) == "csr":
        return {"shape": value.shape, "csr": (value.data, value.indices, value.indptr)}
    raise NotImplementedError(f"cannot store a {type(value).__name__}")


def _restore(_kind: type, value: Any) -> Any:
    if "csr" in value:
        from scipy.sparse import csr_array

        parts = tuple(_restore(np.ndarray, part) for part in value["csr"])
        matrix = csr_array(parts, shape=tuple(value["shape"]))
        matrix.check_format()
        return matrix
    return np.frombuffer(value["content"], dtype=value["type"]).reshape(value["shape"]).copy()
