"""One colour of the publisher's becomes all those that the game needs.

Contrast depends only on luminance. So each shade takes the publisher's hue and a luminance that is
known to be readable, and no colour has to be refused.
"""

import colorsys
from typing import NamedTuple

# Text in the brand's colour has 4.5:1, as WCAG AA asks, on every background of its theme.
MOST_FOR_LIGHT = 0.128
LEAST_FOR_DARK = 0.34


class Shades(NamedTuple):
    light: str  # links, icons and the Dig button, in the light theme
    dark: str
    cover_top: str  # covered tiles, which are shaded down the board
    cover_bottom: str
    night_top: str  # behind the white text of the share picture and the link preview
    night_bottom: str


OWN_SHADES = Shades("#0c6f68", "#5fd6c3", "#2fa897", "#20718f", "#123a3c", "#0c1c2a")


def parse_colour(text: str) -> str:
    """As `#rrggbb`."""
    from PIL import ImageColor  # only a styled site pays for Pillow

    try:
        channels = ImageColor.getrgb(text.strip())
    except ValueError:
        channels = None
    if channels is None or max(channels) > 255:
        raise ValueError('write a colour as "#7a2e8e", "rgb(122, 46, 142)" or a name from CSS')
    if channels[3:] not in ((), (255,)):
        raise ValueError("it must be opaque")
    return "#" + bytes(channels[:3]).hex()


def luminance(colour: str) -> float:
    """As WCAG defines it: from 0 for black to 1 for white."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in _parts(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def shades_of(colour: str | None) -> Shades:
    if colour is None:
        return OWN_SHADES
    own = luminance(colour)
    return Shades(
        colour if own <= MOST_FOR_LIGHT else _with_luminance(colour, MOST_FOR_LIGHT),
        colour if own >= LEAST_FOR_DARK else _with_luminance(colour, LEAST_FOR_DARK),
        # A whole board at full saturation would glare.
        *(_with_luminance(colour, luminance(usual), 0.6) for usual in OWN_SHADES[2:]),
    )


def _with_luminance(colour: str, wanted: float, most_saturation: float = 1) -> str:
    hue, _, saturation = colorsys.rgb_to_hls(*_parts(colour))
    low, high = 0.0, 1.0
    for _ in range(12):
        lightness = (low + high) / 2
        parts = colorsys.hls_to_rgb(hue, lightness, min(saturation, most_saturation))
        shade = "#" + bytes(round(255 * part) for part in parts).hex()
        low, high = (lightness, high) if luminance(shade) < wanted else (low, lightness)
    return shade


def _parts(colour: str) -> list[float]:
    return [part / 255 for part in bytes.fromhex(colour[1:])]
