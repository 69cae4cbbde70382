"""Sixteen float32 values as one numba value, which LLVM maps to whatever vector registers the processor has.

An article has only a hundred or two distinct words. On loops that short, automatic vectorisation spends most
of its time on checks and remainders.
"""

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, njit, types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from floodgui.arrays import Floats

# The kernels allocate nothing, so they do without reference counting (_nrt), which is slow in inner loops.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_HELPER_OPTIONS: dict[str, Any] = {"forceinline": True, "no_cpython_wrapper": True}
compiled: Any = njit(nogil=True, cache=True, **_OPTIONS)
helper: Any = njit(**_OPTIONS, **_HELPER_OPTIONS)
# numba's annotations do not know that callers leave out an intrinsic's first parameter.
intrinsic: Any = extending.intrinsic

WIDTH = 16
_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_INDICES = ir.VectorType(ir.IntType(32), WIDTH)


class LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


_LANES = LanesType()


@register_model(LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


def _data(context: Any, builder: Any, signature: Any, arguments: Any, which: int = 0) -> Any:
    return context.make_array(signature.args[which])(context, builder, arguments[which]).data


def _address(builder: Any, data: Any, position: Any) -> Any:
    return builder.bitcast(builder.gep(data, [position]), _VECTOR.as_pointer())


def _as_lanes(context: Any, builder: Any, value: Any, numba_type: Any) -> Any:
    if numba_type == _LANES:
        return value
    scalar = context.cast(builder, value, numba_type, types.float32)
    first = builder.insert_element(_VECTOR(ir.Undefined), scalar, cgutils.int32_t(0))
    return builder.shuffle_vector(first, first, _INDICES(None))


@intrinsic
def load(_: Any, array: Any, position: Any) -> Any:
    """The values of a contiguous float32 array from a flat position on. Bounds are not checked."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(
            _address(builder, _data(context, builder, signature, arguments), arguments[1]), align=4
        )

    return _LANES(array, types.intp), generate


@intrinsic
def store(_: Any, array: Any, position: Any, values: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(
            arguments[2],
            _address(builder, _data(context, builder, signature, arguments), arguments[1]),
            align=4,
        )

    return types.void(array, types.intp, _LANES), generate


@intrinsic
def spread(_: Any, number: Any) -> Any:
    """The same number in every lane."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _as_lanes(context, builder, arguments[0], number)

    return _LANES(number), generate


@intrinsic
def total(_: Any, values: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        sums = arguments[0]
        for distance in (8, 4, 2, 1):
            partners = _INDICES([lane ^ distance for lane in range(WIDTH)])
            sums = builder.fadd(sums, builder.shuffle_vector(sums, sums, partners))
        return builder.extract_element(sums, cgutils.int32_t(0))

    return types.float32(_LANES), generate


@intrinsic
def zero_from(_: Any, values: Any, tested: Any, limit: Any) -> Any:
    """The values, but 0 in the lanes where `tested` is not below the limit."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        below = builder.fcmp_ordered("<", arguments[1], _as_lanes(context, builder, arguments[2], limit))
        return builder.select(below, arguments[0], _VECTOR(None))

    return _LANES(_LANES, _LANES, limit), generate


@intrinsic
def transpose(
    _: Any, source: Any, starts: Any, first: Any, shift: Any, target: Any, at: Any, stride: Any
) -> Any:
    """Copy a square, reading row i from starts[first + i] + shift and writing column j to at + j * stride."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        source, starts, target = (_data(context, builder, signature, arguments, which) for which in (0, 1, 4))
        _, _, first, shift, _, at, stride = arguments
        rows = []
        for row in range(WIDTH):
            start = builder.load(builder.gep(starts, [builder.add(first, first.type(row))]))
            rows.append(builder.load(_address(builder, source, builder.add(start, shift)), align=4))
        half = WIDTH // 2
        zips = [
            _INDICES([base + lane // 2 + lane % 2 * WIDTH for lane in range(WIDTH)]) for base in (0, half)
        ]
        for _ in range(4):  # Four perfect shuffles transpose sixteen rows.
            rows = [
                builder.shuffle_vector(rows[i], rows[i + half], mask) for i in range(half) for mask in zips
            ]
        for column, values in enumerate(rows):
            position = builder.add(at, builder.mul(stride, stride.type(column)))
            builder.store(values, _address(builder, target, position), align=4)

    return types.void(source, starts, types.intp, types.intp, target, types.intp, types.intp), generate


def _define_operator(symbol: Any, instruction: str) -> None:
    """Let the operator work lane by lane, with lanes or a plain number on either side."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        operands = (
            _as_lanes(context, builder, *each) for each in zip(arguments, signature.args, strict=True)
        )
        return getattr(builder, instruction)(*operands, flags=["contract"])

    @type_callable(symbol)
    def result_type(_: Any) -> Any:
        return lambda left, right: _LANES if _LANES in (left, right) else None

    for operand_types in (LanesType, LanesType), (LanesType, types.Number), (types.Number, LanesType):
        lower_builtin(symbol, *operand_types)(generate)


_define_operator(operator.add, "fadd")
_define_operator(operator.sub, "fsub")
_define_operator(operator.mul, "fmul")
_define_operator(operator.truediv, "fdiv")


def padded(length: int) -> int:
    return -(-length // WIDTH) * WIDTH


def aligned_zeros(rows: int, columns: int) -> Floats:
    """A float32 matrix whose rows are padded to whole lanes, none of which straddles two cache lines."""
    size = rows * padded(columns)
    spare = np.zeros(size + WIDTH, np.float32)
    skip = -spare.ctypes.data // spare.itemsize % WIDTH
    return spare[skip : skip + size].reshape(rows, padded(columns))
