class Finger:
    """Real touches, sent through the browser's own input pipeline."""

    def __init__(self, player):
        self.player = player
        self.browser = player.page.context.new_cdp_session(player.page)

    def send(self, kind, *points, **details):
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": touches} | details
        self.browser.send("Input.dispatchTouchEvent", event)

    def down(self, row, col):
        point = self.player.centre(row, col)
        self.send("touchStart", point)
        return point

    def up(self):
        self.send("touchEnd")

    def press(self, row, col, ms=0):
        self.down(row, col)
        self.player.wait(ms)
        self.up()

    def tap_at(self, point):
        self.send("touchStart", point)
        self.up()

    def drag(self, start, end):
        self.send("touchStart", start)
        for step in range(1, 5):
            self.send(
                "touchMove", [a + (b - a) * step / 4 for a, b in zip(start, end, strict=True)]
            )
        self.up()
