"""Groups of an endgame's layouts. A group is a stretch of the list, which is sorted in place.

    before   [ . . . . . . . . . . . . ]
    after    [ shows 1 | shows 2 | mine ]      `group_end[depth, n]` ends those that show n

Sorting a stretch further never moves a layout out of it, so each depth needs only its own ends. A
group is remembered by a hash of its layouts, whatever digs led to it.
"""

from sapper.engine.kernels.advisor.workspace import MAX_TILES, NUMBERS, Search
from sapper.engine.kernels.analyser.windows import lowest, size
from sapper.engine.kernels.jit import inline, inner

_COST_OF_A_CALL = 40
_MIXER = 0x2545F4914F6CDD1D


@inner
def sort_by_number(search: Search, depth: int, start: int, end: int, tile: int) -> int:
    """Sort a group by what the tile would show, and give how many numbers that can be."""
    search.spent += 2 * _COST_OF_A_CALL + 5 * (end - start)
    around = search.around[tile]
    for number in range(NUMBERS + 1):
        search.group_end[depth, number] = 0
    for index in range(start, end):
        search.sorting[index] = layout = search.layout[index]
        search.group_end[depth, NUMBERS if layout >> tile & 1 else size(layout & around)] += 1
    shown, place = 0, start
    for number in range(NUMBERS + 1):
        count = search.group_end[depth, number]
        shown += count > 0 and number < NUMBERS
        search.group_end[depth, number] = place
        place += count
    for index in range(start, end):
        layout = search.sorting[index]
        number = NUMBERS if layout >> tile & 1 else size(layout & around)
        search.layout[search.group_end[depth, number]] = layout
        search.group_end[depth, number] += 1
    return shown


@inline
def survey(search: Search, start: int, end: int) -> tuple[int, int, int]:
    """The group's hash, the tiles that are mines in any of its layouts, and those in all."""
    search.spent += _COST_OF_A_CALL + 2 * (end - start)
    key, anywhere, everywhere = 0, 0, -1
    for index in range(start, end):
        layout = search.layout[index]
        mixed = (layout ^ layout >> 29) * _MIXER
        mixed = (mixed ^ mixed >> 32) * _MIXER
        key += mixed ^ mixed >> 29
        anywhere |= layout
        everywhere &= layout
    return key | 1, anywhere, everywhere


@inline
def recall(search: Search, key: int, needed: int) -> tuple[int, bool]:
    """The group's wins, and whether those are known or are at most `needed` anyway."""
    slot = key >> 20 & search.memories - 1
    wins, is_exact = search.memory[slot, 1] >> 1, search.memory[slot, 1] & 1
    return int(wins), bool(search.memory[slot, 0] == key and (is_exact or wins <= needed))


@inline
def remember(search: Search, key: int, wins: int, is_exact: bool) -> None:
    """Unless `is_exact`, the group wins that many at most."""
    slot = key >> 20 & search.memories - 1
    search.memory[slot, 0], search.memory[slot, 1] = key, wins << 1 | is_exact


@inner
def telling_tile(
    search: Search, start: int, end: int, anywhere: int, everywhere: int, told: int
) -> tuple[int, int]:
    """A safe tile whose number differs within the group, or -1; and `told`, with those tried."""
    safe = (1 << search.tiles) - 1 & ~anywhere & ~told
    while safe:
        tile = lowest(safe)
        safe &= safe - 1
        told |= 1 << tile
        around = search.around[tile] & anywhere & ~everywhere
        if around:
            number = size(search.layout[start] & around)
            for index in range(start + 1, end):
                if size(search.layout[index] & around) != number:
                    return tile, told
            search.spent += end - start
    return -1, told


@inner
def count_mines(search: Search, depth: int, start: int, end: int, tiles: int) -> None:
    """In how many of the group's layouts each of the tiles is a mine."""
    search.spent += _COST_OF_A_CALL + (end - start) * (4 + size(search.layout[start] & tiles))
    for tile in range(MAX_TILES):
        search.mined_in[depth, tile] = 0
    for index in range(start, end):
        mines = search.layout[index] & tiles
        while mines:
            search.mined_in[depth, lowest(mines)] += 1
            mines &= mines - 1


@inner
def safest_left(search: Search, depth: int, tiles: int) -> int:
    """Of equals, the first in reading order."""
    search.spent += 2 * size(tiles)
    best, least = 0, 1 << 62
    while tiles:
        tile = lowest(tiles)
        tiles &= tiles - 1
        rank = search.mined_in[depth, tile] << 10 | search.cell[tile]
        if rank < least:
            best, least = tile, rank
    return best
