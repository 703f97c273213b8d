"""JSON bodies that are costly to read, in any length."""

from collections.abc import Callable


def _listing(field: str, item: str) -> Callable[[int], bytes]:
    def make(size: int) -> bytes:
        items = ",".join([item] * ((size - 100) // (len(item) + 1)))
        return f'{{"mines":1,"code":"","moves":[],"{field}":[{items}]}}'.encode()

    return make


# Each takes about how many bytes to make.
ODD_JSON: dict[str, Callable[[int], bytes]] = {
    "empty strings": _listing("rows", '""'),
    "empty lists": _listing("rows", "[]"),
    "empty objects": _listing("moves", "{}"),
    "nested lists": _listing("other", "[" * 14 + "]" * 14),
    "fractions": _listing("other", "1e-300"),
    "long numbers": _listing("other", "9" * 4000),
    "brackets in strings": _listing("rows", '"[\\""'),
    "moves": _listing("moves", '{"ms":0,"action":"dig","row":0,"col":0}'),
}
