import { signal } from "@preact/signals-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ScreenVfx } from "../../../src/stage/fight/screen-vfx.ts";
import { FlashLimiter } from "../../../src/stage/vfx/flash-limiter.ts";

test("no second ever holds more than three flashes", () => {
  const gaps = fc.array(fc.integer({ min: 0, max: 500 }), { minLength: 1, maxLength: 80 });
  const property = fc.property(gaps, (asked) => {
    const flashes = new FlashLimiter({ values: signal({ flashes: true }) });
    let now = 0;
    const shown = asked.map((gap) => (now += gap)).filter((time) => flashes.allow(time));
    expect(shown.length).toBeGreaterThan(0);
    shown.slice(3).forEach((time, index) => expect(time - shown[index]).toBeGreaterThan(1000));
  });
  fc.assert(property, { seed: 1 });
});

test("with flashes turned off, none is allowed", () => {
  expect(new FlashLimiter({ values: signal({ flashes: false }) }).allow(5000)).toBe(false);
});

test("shake stays within 8 px, and reduced motion has neither shake nor zoom", () => {
  const screen = new ScreenVfx(() => true);
  const origin = { x: 0, y: 0 };
  screen.shake.set(0, 50, 200);
  screen.zoom(0, 0.08, origin);
  for (let time = 0; time < 300; time += 7) {
    screen.aim(time, origin, 1, false);
    expect(Math.hypot(screen.camera.x, screen.camera.y)).toBeLessThanOrEqual(8);
    screen.aim(time, origin, 1, true);
    expect([Math.hypot(screen.camera.x, screen.camera.y), screen.camera.zoom]).toEqual([0, 1]);
  }
});
