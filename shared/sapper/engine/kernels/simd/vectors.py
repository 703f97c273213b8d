"""Teaches numba a type for LLVM's vectors, which use the widest registers a processor has.

A vector is a fixed number of 32-bit lanes, and an operation acts on each lane by itself:

    a       [ 0b0110, 0b0001, 0b1111, ... ]
    a << 1  [ 0b1100, 0b0010, 0b11110, ... ]      no bit crosses into the next lane

Vectors live only inside kernels: none can be passed from Python or returned to it. LLVM splits one
that is wider than the registers, so the results are the same on every processor.
"""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.core.typing import signature, templates
from numba.extending import lower_builtin, models, register_model

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Emitter = Callable[Concatenate[ir.IRBuilder, Arguments], Result]

LANE = ir.IntType(32)
WORD = ir.IntType(64)


class VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, lanes: int) -> None:
        self.lanes = lanes
        super().__init__(f"Vector{lanes}")


class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: object, vector: VectorType) -> None:
        super().__init__(manager, vector, ir.VectorType(LANE, vector.lanes))


register_model(VectorType)(_VectorModel)


def primitive(
    returns: Callable[[Any], Any] = lambda first: first,
) -> Callable[[Emitter[Arguments, Result]], Callable[Arguments, Result]]:
    """Turn a function that emits LLVM code into one that kernels call, without its builder.

    `returns` gives the result's type from that of the first argument.
    """

    def define(emit: Emitter[Arguments, Result]) -> Callable[Arguments, Result]:
        _implement(emit, emit, returns, types.Type)
        return cast("Callable[Arguments, Result]", emit)

    return define


def operators(
    *functions: Callable[..., Any],
    emit: Callable[..., Any],
    returns: Callable[[Any], Any] = lambda first: first,
) -> None:
    """Give Python's operators a meaning on vectors."""
    for function in functions:
        _implement(function, emit, returns, VectorType)


def splat(code: ir.IRBuilder, vector_type: ir.VectorType, value: ir.Value) -> ir.Value:
    """The same value in every lane."""
    blank = vector_type(None)
    first = code.insert_element(blank, code.trunc(value, vector_type.element), LANE(0))
    return code.shuffle_vector(first, blank, ir.VectorType(LANE, vector_type.count)(None))


def hidden_zeros(code: ir.IRBuilder, vector_type: ir.VectorType) -> ir.Value:
    """Zero in every lane. On x86, which has a fence for it, the optimiser cannot see that."""
    if not binding.get_process_triple().startswith("x86"):
        return vector_type(None)
    floats = ir.VectorType(ir.FloatType(), vector_type.count)
    fence = cgutils.get_or_insert_function(
        code.module, ir.FunctionType(floats, [floats]), f"llvm.arithmetic.fence.v{floats.count}f32"
    )
    return code.bitcast(code.call(fence, [floats(None)]), vector_type)


def _implement(
    function: Callable[..., Any],
    emit: Callable[..., Any],
    returns: Callable[[Any], Any],
    first_argument: type,
) -> None:
    class Typing(templates.AbstractTemplate):  # type: ignore[misc]
        key = function

        def generic(self, arguments: tuple[Any, ...], _keywords: object) -> object:
            if not isinstance(arguments[0], first_argument):
                return None
            wide = [types.int64 if isinstance(each, types.Integer) else each for each in arguments]
            return signature(returns(wide[0]), *wide)

    templates.infer_global(function, types.Function(Typing))
    lower_builtin(function, first_argument, types.VarArg(types.Any))(
        lambda _context, code, _signature, values: emit(code, *values)
    )
