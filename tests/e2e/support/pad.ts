const PAD = { south: 0, east: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Plugs in a pad, and gives a way to press its buttons for one frame each. */
export async function plugInPad(page) {
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { buttons, axes: [0, 0], timestamp: 0 };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  return (...names) =>
    page.evaluate(
      async (indices) => {
        for (const index of indices) {
          for (const pressed of [true, false]) {
            pad.buttons[index].pressed = pressed;
            pad.timestamp = performance.now();
            await new Promise(requestAnimationFrame);
          }
        }
      },
      names.map((name) => PAD[name]),
    );
}
