// Real touches, through the browser's own input pipeline. Chromium only.

const middle = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/** Fingers on a page. A target is a locator or a point. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  // Each event bears its own time, so that a busy machine cannot stretch a double tap.
  let clock = null;
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      ...(clock && { timestamp: clock }),
    });
  const point = (target) => (target.boundingBox ? middle(target) : target);
  const down = async (...targets) => {
    const points = await Promise.all(targets.map(point));
    await send(
      "touchStart",
      points.map((each, id) => ({ ...each, id }))
    );
  };
  const up = () => send("touchEnd", []);
  return {
    down,
    up,
    point,
    /** Two taps on one spot, 130 ms apart. `between` waits for what the first brings up. */
    async doubleTap(target, between = () => {}) {
      const spot = await point(target);
      clock = Date.now() / 1000;
      for (const after of [between, () => {}]) {
        await down(spot);
        clock += 0.04;
        await up();
        await after();
        clock += 0.13;
      }
      clock = null;
      await page.evaluate(() => new Promise((done) => setTimeout(done, 350)));
    },
  };
}
