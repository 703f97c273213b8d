"""Holds a nickname against the blocked words, whatever its case, accents and punctuation."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from sapper.store.blocked_words import BlockedWord

# Variation selectors and the grapheme joiner are marks that draw nothing, as are Hangul's fillers.
_UNSEEN = re.compile("[\u034f\u115f\u1160\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def folded_words(text: str) -> list[str]:
    """`Zoë_O'Neil` gives `zoe`, `o` and `neil`. An emoji is a word of its own."""
    apart = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    bare = "".join(map(_bare, _UNSEEN.sub("", apart)))
    return unicodedata.normalize("NFC", bare).split()


def _bare(character: str) -> str:
    category = unicodedata.category(character)
    if unicodedata.combining(character) or category in ("Cf", "Me"):
        return ""
    if category == "So":
        return f" {character} "
    if category[0] not in "LNM":
        return " "
    # Unicode does not take ø, ł or the dotless i apart, but names them after their plain letters.
    with suppress(KeyError, ValueError):
        name = unicodedata.name(character).partition(" WITH ")[0].replace("DOTLESS ", "")
        return unicodedata.lookup(name)
    return character


def is_blocked(name: str, blocked: Iterable[BlockedWord]) -> bool:
    """A word spelled across several counts too, as in `b.a.d`, but not in `Bob Adams`."""
    words = folded_words(name)
    runs = {"".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}
    spaced = " ".join(words)
    return any(it.folded in runs or (not it.whole and it.folded in spaced) for it in blocked)
