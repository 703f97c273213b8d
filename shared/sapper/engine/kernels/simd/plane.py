"""A plane is a set of tiles: a vector with a row in each lane, and bit c for column c.

`&`, `|`, `^` and `~` are the set operations, and a plane is true when it holds a tile. `<< 1` moves
every tile one column to the right, and `down` one row down.

    plane      moved(plane, 1, 1)    widen      grow
    .....      .....                 .....      ###..
    .#...      .....                 ###..      ###..
    .....      ..#..                 .....      ###..

A tile that is moved past the top or left edge is lost. One that is moved past the bottom or right
edge may stay, as may whatever `~` adds, so a result that must lie on the board is masked with it.

Boards of up to 16 rows take 16 lanes and the rest 24. A `like` argument only says which is meant.

Moving rows within a register is slow, so they are dealt out among the registers in turn, and most
rows find the next one in the same lane of the next register. Only this module knows that order.

    first register     0  2  4  6  8 10 12 14
    second register    1  3  5  7  9 11 13 15
"""

import operator
from collections.abc import Iterable
from typing import Any, Protocol, Self

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numpy.typing import NDArray

from sapper.engine.kernels.jit import inline
from sapper.engine.kernels.simd.vectors import (
    LANE,
    WORD,
    VectorType,
    hidden_zeros,
    operators,
    primitive,
    splat,
)

Rows = NDArray[np.uint32]  # a plane in memory
Outline = tuple[int, ...]  # the plane of all a board's tiles, as Python hands it to a kernel
SHORT_LANES = 16
TALL_LANES = 24
_REGISTER_LANES = 8
_ARRAY_DATA_FIELD = 4  # of numba's array structure


class Plane(Protocol):
    type: Any

    def __and__(self, other: Self) -> Self: ...
    def __or__(self, other: Self) -> Self: ...
    def __xor__(self, other: Self) -> Self: ...
    def __invert__(self) -> Self: ...
    def __lshift__(self, columns: int) -> Self: ...
    def __rshift__(self, columns: int) -> Self: ...
    def __bool__(self) -> bool: ...


def outline(width: int, height: int) -> Outline:
    lanes = SHORT_LANES if height <= SHORT_LANES else TALL_LANES
    return ((1 << width) - 1,) * height + (0,) * (lanes - height)


def _row_in_each_lane(plane: Plane) -> list[int]:
    registers = plane.type.count // _REGISTER_LANES
    return sorted(range(plane.type.count), key=lambda row: row % registers)


def _shuffled(code: ir.IRBuilder, vector: Plane, lanes: Iterable[int]) -> Plane:
    """These lanes of the vector. One past its last is zero."""
    return code.shuffle_vector(vector, vector.type(None), vector.type(list(lanes)))


def from_rows(code: ir.IRBuilder, rows: Plane) -> Plane:
    """The plane of a vector that has its rows in order."""
    return _shuffled(code, rows, _row_in_each_lane(rows))


def _in_order(code: ir.IRBuilder, plane: Plane) -> Plane:
    return _shuffled(code, plane, map(_row_in_each_lane(plane).index, range(plane.type.count)))


def _occupied_rows(code: ir.IRBuilder, plane: Plane) -> ir.Value:
    occupied = code.icmp_unsigned("!=", plane, plane.type(None))
    return code.bitcast(occupied, ir.IntType(plane.type.count))


def _any(code: ir.IRBuilder, plane: Plane) -> ir.Value:
    return cgutils.is_not_null(code, _occupied_rows(code, plane))


operators(operator.and_, operator.iand, emit=ir.IRBuilder.and_)
operators(operator.or_, operator.ior, emit=ir.IRBuilder.or_)
operators(operator.xor, emit=ir.IRBuilder.xor)
operators(operator.invert, emit=ir.IRBuilder.not_)
operators(
    operator.lshift, emit=lambda code, plane, by: code.shl(plane, splat(code, plane.type, by))
)
operators(
    operator.rshift, emit=lambda code, plane, by: code.lshr(plane, splat(code, plane.type, by))
)
operators(bool, emit=_any, returns=lambda _: types.boolean)
operators(
    operator.not_,
    emit=lambda code, plane: code.not_(_any(code, plane)),
    returns=lambda _: types.boolean,
)


@primitive(returns=lambda rows: VectorType(rows.count))
def all_tiles(code: ir.IRBuilder, rows: Any) -> Plane:  # noqa: ANN401
    """The plane of an `Outline`."""
    plane: Plane = ir.VectorType(LANE, rows.type.count)(None)
    for row in range(rows.type.count):
        plane = code.insert_element(
            plane, code.trunc(code.extract_value(rows, row), LANE), LANE(row)
        )
    return from_rows(code, plane)


@primitive()
def no_tiles(_code: ir.IRBuilder, like: Plane) -> Plane:
    return like.type(None)


@primitive()
def one_tile(code: ir.IRBuilder, like: Plane, row: int, col: int) -> Plane:
    lanes = like.type(_row_in_each_lane(like))
    in_row = code.icmp_unsigned("==", lanes, splat(code, like.type, row))
    return code.select(in_row, splat(code, like.type, code.shl(WORD(1), col)), like.type(None))


@primitive()
def any_tile(code: ir.IRBuilder, plane: Plane) -> Plane:
    """The plane cut down to one of its tiles."""
    return _lowest_bit(code, plane)


@primitive()
def first_tile(code: ir.IRBuilder, plane: Plane) -> Plane:
    """The plane cut down to its first tile in reading order."""
    return from_rows(code, _lowest_bit(code, _in_order(code, plane)))


def _lowest_bit(code: ir.IRBuilder, plane: Plane) -> Plane:
    """Of the first lane that has any. `x & -x` is the lowest bit of x."""
    rows = _occupied_rows(code, plane)
    first_row = code.and_(rows, code.neg(rows))
    in_row = code.bitcast(first_row, ir.VectorType(ir.IntType(1), plane.type.count))
    leftmost = code.and_(plane, code.sub(plane.type(None), plane))
    return code.select(in_row, leftmost, plane.type(None))


@primitive(returns=lambda _: types.int64)
def size(code: ir.IRBuilder, plane: Plane) -> int:
    """How many tiles the plane holds."""

    def call(name: str, result: ir.Type, value: ir.Value) -> ir.Value:
        function = cgutils.get_or_insert_function(
            code.module, ir.FunctionType(result, [plane.type]), f"{name}.v{plane.type.count}i32"
        )
        return code.call(function, [value])

    in_each_row = call("llvm.ctpop", plane.type, plane)
    return code.zext(call("llvm.vector.reduce.add", LANE, in_each_row), WORD)


@primitive(returns=lambda _: types.int64)
def row_bits(code: ir.IRBuilder, plane: Plane, row: int) -> int:
    return code.zext(code.extract_element(_in_order(code, plane), row), WORD)


def _address(code: ir.IRBuilder, plane: Plane, rows: Rows) -> ir.Value:
    return code.bitcast(code.extract_value(rows, _ARRAY_DATA_FIELD), plane.type.as_pointer())


@primitive()
def load(code: ir.IRBuilder, like: Plane, rows: Rows) -> Plane:
    return from_rows(code, code.load(_address(code, like, rows), align=1))


@primitive()
def store(code: ir.IRBuilder, plane: Plane, rows: Rows) -> Plane:
    code.store(_in_order(code, plane), _address(code, plane, rows), align=1)
    return plane


def _lanes_from(plane: Plane, first: int) -> list[int]:
    rows = _row_in_each_lane(plane)
    return [rows.index(row + first) if row + first in rows else len(rows) for row in rows]


@primitive()
def up(code: ir.IRBuilder, plane: Plane) -> Plane:
    return _shuffled(code, plane, _lanes_from(plane, 1))


@primitive()
def down(code: ir.IRBuilder, plane: Plane) -> Plane:
    """If LLVM sees that the new row is zero, it picks an instruction that is slow on Zen 3."""
    lanes = [2 * plane.type.count - 1, *_lanes_from(plane, -1)[1:]]
    return code.shuffle_vector(plane, hidden_zeros(code, plane.type), plane.type(lanes))


@inline
def moved(plane: Plane, rows: int, cols: int) -> Plane:
    """The plane shifted down and to the right, by at most two rows either way."""
    if rows > 0:
        plane = down(down(plane)) if rows == 2 else down(plane)
    elif rows < 0:
        plane = up(up(plane)) if rows == -2 else up(plane)
    return plane << cols if cols >= 0 else plane >> -cols


@inline
def widen(plane: Plane) -> Plane:
    return plane << 1 | plane | plane >> 1


@inline
def heighten(plane: Plane) -> Plane:
    return up(plane) | plane | down(plane)


@inline
def grow(plane: Plane) -> Plane:
    """The tiles and their neighbours. The result may reach past the board's edge."""
    return heighten(widen(plane))
