"""Timing the client from inside its page."""

# The main thread's work for one press: its handlers, then the frame's style, layout and paint.
# The idle wait between the two is left out, as is the result card, which comes a frame later.
TIME_A_PRESS = """async (tile, button) => {
    await new Promise((done) => setTimeout(done, 300));
    let frameBegan;
    const painted = new Promise((done) => requestAnimationFrame(() => {
        frameBegan = performance.now();
        scheduler.postTask(() => done(performance.now()), { priority: "user-blocking" });
    }));
    const began = performance.now();
    for (const type of ["mousedown", "mouseup"]) {
        tile.dispatchEvent(new MouseEvent(type, { button, bubbles: true }));
    }
    const handled = performance.now();
    return handled - began + (await painted) - frameBegan;
}"""
