"""Random bits: SplitMix64 (Steele, Lea and Flood), whose nth word needs none of the earlier ones.

There is no state. A key names an endless stream of words, and any word may be the key of another:

    seed ── word(seed, place) ── word(board, layout) ──┬─ word(attempt, 0)   the start
            one for each board   one for each layout   ├─ word(attempt, 1)   the mines
                                                       └─ word(attempt, 2)   the repairs

So a board is the same whatever was drawn before it, on whichever thread. It is written out here so
that no library's upgrade can change what a seed or a date gives.
"""

from llvmlite import ir

from sapper.engine.kernels.jit import inline
from sapper.engine.kernels.simd.plane import Plane, from_rows
from sapper.engine.kernels.simd.vectors import WORD, primitive, splat


def _split_mix(code: ir.IRBuilder, key: ir.Value, index: ir.Value) -> ir.Value:
    """Works alike on one word and on a vector of them."""
    constant = key.type
    bits = code.add(key, code.mul(code.add(index, constant(1)), constant(0x9E3779B97F4A7C15)))
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        bits = code.mul(code.xor(bits, code.lshr(bits, constant(shift))), constant(factor))
    return code.xor(bits, code.lshr(bits, constant(31)))


@primitive()
def word(code: ir.IRBuilder, key: int, index: int) -> int:
    """64 random bits, which may be the key of a stream of their own."""
    return _split_mix(code, key, index)


@primitive()
def coin_tosses(code: ir.IRBuilder, like: Plane, key: int) -> Plane:
    """Each tile with a chance of one half."""
    words = ir.VectorType(WORD, like.type.count // 2)
    tosses = _split_mix(code, splat(code, words, key), words(list(range(words.count))))
    return from_rows(code, code.bitcast(tosses, like.type))


@inline
def place(bits: int, height: int, width: int) -> tuple[int, int]:
    """A row and a column from one word, each uniform to within one part in a hundred million."""
    return (bits >> 32 & 0xFFFFFFFF) * height >> 32, (bits & 0xFFFFFFFF) * width >> 32
