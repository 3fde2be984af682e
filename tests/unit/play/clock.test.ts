import { afterEach, expect, test, vi } from "vitest";
import { Clock } from "../../../src/play/clock.ts";

afterEach(() => vi.restoreAllMocks());

test("a frame draws after it has played, whichever asked first", () => {
  const clock = new Clock(true);
  const calls = [];
  clock.onDraw(() => calls.push("draw"));
  clock.onFrame(() => calls.push("play"));
  clock.step(16);
  expect(calls).toEqual(["play", "draw"]);
});

test("the time stands still within a frame, and moves on after one that threw", () => {
  let time = 0;
  vi.spyOn(performance, "now").mockImplementation(() => ++time);
  vi.stubGlobal("requestAnimationFrame", () => 0);
  const clock = new Clock();
  const seen = [];
  clock.onFrame(() => seen.push(clock.now()));
  clock.onDraw(() => {
    seen.push(clock.now());
    throw new Error("A bad frame");
  });
  expect(() => clock.step(0)).toThrow("A bad frame");
  expect(seen[1]).toBe(seen[0]);
  expect(clock.now()).toBeGreaterThan(seen[0]);
});
