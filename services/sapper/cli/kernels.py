"""Explains the one long wait."""

from sapper.cli.console import say

COMPILING = "Compiling the kernels for this machine. Only the first start takes this long."


def announce_compiling() -> None:
    """Compile now if need be, and say so. Kernels in the cache load when they are first called."""
    from sapper.engine.warm import is_compiled, warm_up

    if not is_compiled():
        say(COMPILING)
        warm_up()


def announce_compiling_extras() -> None:
    """The same for the kernels that only the best guess and tall boards need."""
    from sapper.engine.warm import are_extras_compiled, warm_up_extras

    if not are_extras_compiled():
        say(COMPILING)
        warm_up_extras()
