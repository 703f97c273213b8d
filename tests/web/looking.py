"""What a player can see and reach."""

from tests.support.waiting import wait_for

IS_CLEAR = """(element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const spots = [[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]];
    return spots.every(([across, down]) =>
        element.contains(document.elementFromPoint(left + across * width, top + down * height)));
}"""

COLOUR_SHARES = """async ([png, { x, y, width, height }, colours]) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const { data } = pen.getImageData(x, y, width, height);
    const pixels = Array.from({ length: data.length / 4 }, (_, n) => data.slice(4 * n, 4 * n + 3));
    const isNear = (pixel, rgb) => pixel.every((level, n) => Math.abs(level - rgb[n]) < 12);
    return colours.map((rgb) => pixels.filter((each) => isNear(each, rgb)).length / pixels.length);
}"""


def expect_clear(*parts):
    """Each is on the screen, with nothing over it."""
    for part in parts:
        wait_for(
            lambda part=part: part.evaluate(IS_CLEAR), f"{part} to be in clear view", seconds=30
        )


def middle_of(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
