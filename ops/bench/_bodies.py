"""JSON bodies that are costly to read, in any length."""

from collections.abc import Callable


def _listing(field: str, item: str, width: int = 0) -> Callable[[int], bytes]:
    """`width` spaces the items out, so that a mebibyte of them stays within the other limits."""

    def make(size: int) -> bytes:
        spaced = item.ljust(width)
        items = ",".join([spaced] * ((size - 100) // (len(spaced) + 1)))
        return f'{{"mines":1,"code":"","moves":[],"{field}":[{items}]}}'.encode()

    return make


# Each takes about how many bytes to make.
ODD_JSON: dict[str, Callable[[int], bytes]] = {
    "empty strings": _listing("rows", '""', 8),
    "too many strings": _listing("rows", '""'),
    "empty lists": _listing("rows", "[]", 21),
    "empty objects": _listing("moves", "{}", 21),
    "nested lists": _listing("other", "[" * 14 + "]" * 14, 300),
    "fractions": _listing("other", "1e-300", 8),
    "long numbers": _listing("other", "9" * 4000),
    "brackets in strings": _listing("rows", '"[\\""', 21),
    "too many lists": _listing("rows", "[]"),
    "small numbers": _listing("other", "1", 8),
    "moves": _listing("moves", '{"ms":0,"action":"dig","row":0,"col":0}'),
}
