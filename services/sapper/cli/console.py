"""Messages and progress bars. They go to standard error, which leaves standard output to data."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def say(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def printable(text: str) -> str:
    """A file's name or content must neither steer the terminal nor start another line."""
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)


@contextmanager
def progress(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Show a bar, on a terminal only. Call what it yields with each amount done."""
    if not sys.stderr.isatty():
        yield lambda _amount: None
        return

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        # Rich would send redirected data to its own console, and so out of the pipe.
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda amount: bar.advance(task, amount)
