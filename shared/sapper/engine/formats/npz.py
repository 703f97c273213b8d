"""NumPy's `.npz`: a zip of `.npy` arrays. `np.savez` would need every board in memory at once."""

import shutil
import tempfile
import zipfile
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from itertools import chain
from typing import IO, Any

from numpy.lib import format as npy
from numpy.typing import NDArray

Arrays = Mapping[str, NDArray[Any]]


def write_npz(stream: IO[bytes], count: int, batches: Iterable[Arrays]) -> None:
    """Join at least one batch into arrays of `count` rows. The stream may be a pipe.

    A zip is written a member at a time, so the first array, which should be the largest, goes
    straight out, and the others wait in temporary files.
    """
    rest = iter(batches)
    first = next(rest)
    largest, *others = first
    with zipfile.ZipFile(stream, "w") as archive, ExitStack() as stack:
        waiting = {name: stack.enter_context(tempfile.TemporaryFile()) for name in others}
        with _member(archive, largest, count, first[largest]) as member:
            for arrays in chain([first], rest):
                for name, file in {largest: member, **waiting}.items():
                    file.write(arrays[name].tobytes())
        for name, file in waiting.items():
            file.seek(0)
            with _member(archive, name, count, first[name]) as member:
                shutil.copyfileobj(file, member)


def _member(archive: zipfile.ZipFile, name: str, count: int, like: NDArray[Any]) -> IO[bytes]:
    # A bare ZipInfo has a fixed date, so a seed gives the same bytes.
    member = archive.open(zipfile.ZipInfo(f"{name}.npy"), "w", force_zip64=True)
    header = npy.header_data_from_array_1_0(like) | {"shape": (count, *like.shape[1:])}
    npy.write_array_header_1_0(member, header)
    return member
