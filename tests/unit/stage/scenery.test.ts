import { describe, expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { paletteOf } from "../../../src/look/palettes.ts";
import { Quality } from "../../../src/stage/quality.ts";
import { Perspective } from "../../../src/stage/road/perspective.ts";
import { easeViewport, viewportOf } from "../../../src/stage/viewport.ts";

const ART = import.meta.glob("../../../src/stage/scenery/biomes/*.ts", {
  import: "art",
  eager: true,
});

describe("biomes", () => {
  test("every biome has an art file, and every art file a biome", () => {
    const files = Object.keys(ART).map((path) => /(\w+)\.ts$/.exec(path)[1]);
    expect(files.toSorted()).toEqual(Object.keys(content.biomes).toSorted());
  });

  test("no two share a landmark or their weather", () => {
    const all = Object.values(ART);
    expect(new Set(all.map(({ landmark }) => String(landmark))).size).toBe(all.length);
    expect(new Set(all.map(({ weather }) => JSON.stringify(weather))).size).toBe(all.length);
  });

  test("every leg of the route has a palette of its own", () => {
    const palettes = content.route.map((stretch) => Object.values(paletteOf(stretch)).join());
    expect(new Set(palettes).size).toBe(content.route.length);
  });
});

describe("graphics", () => {
  const play = (quality, frameTime, frames) => {
    for (let frame = 0; frame < frames; frame++) quality.record(frameTime);
    return quality.resolution(390, 844, 3);
  };

  test("Auto starts on High, or on Balanced with a touch screen", () => {
    expect([new Quality(false).level, new Quality(true).level]).toEqual(["high", "balanced"]);
    expect([play(new Quality(false), 16, 600), play(new Quality(true), 16, 600)]).toEqual([3, 2]);
  });

  test("Auto steps down while frames run late, and stops at the bottom", () => {
    const quality = new Quality(false);
    expect([1, 2, 3, 4].map(() => play(quality, 100, 20))).toEqual([2, 1.4, 1, 1]);
  });

  test("neither a pause nor a steady 30 frames a second costs a phone any sharpness", () => {
    expect(play(new Quality(true), 5000, 10)).toBe(2);
    expect(play(new Quality(true), 33.4, 600)).toBe(2);
  });

  test.each([
    ["high", 3],
    ["balanced", 2],
  ])("%s never steps down", (setting, resolution) => {
    expect(play(Object.assign(new Quality(true), { setting }), 100, 200)).toBe(resolution);
  });

  test("the frame rate is that of the last two seconds, on any setting, and leaves pauses out", () => {
    const quality = Object.assign(new Quality(true), { setting: "high" });
    play(quality, 20, 99);
    expect(quality.frameRate).toBeNull();
    play(quality, 5000, 1);
    play(quality, 20, 1);
    expect(quality.frameRate).toBe(50);
    play(quality, 40, 50);
    expect(quality.frameRate).toBe(25);
  });

  test("the low-resolution pass stays off at 60 or 30 frames a second, and through hiccups", () => {
    const quality = new Quality(true);
    play(quality, 16.7, 600);
    play(quality, 33.4, 600);
    for (let hiccup = 0; hiccup < 20; hiccup++) {
      play(quality, 80, 5);
      play(quality, 16.7, 1);
    }
    expect(quality.lowRes).toBe(false);
  });

  test("six late frames in a row switch it on until the scene changes, but never on High", () => {
    const quality = new Quality(true);
    play(quality, 50, 6);
    play(quality, 16.7, 600);
    expect(quality.lowRes).toBe(true);
    quality.setting = "high";
    expect(quality.lowRes).toBe(false);
    quality.startScene();
    play(quality, 50, 6);
    quality.setting = "balanced";
    expect(quality.lowRes).toBe(false);
  });
});

describe("the viewport", () => {
  test("eases to new insets and then stays the same object", () => {
    const goal = viewportOf(390, 844, { top: 90, right: 0, bottom: 300 }, false);
    let viewport = easeViewport(
      viewportOf(390, 844, { top: 90, right: 0, bottom: 100 }, false),
      goal,
      16,
    );
    expect(viewport.bottom).toBeGreaterThan(goal.bottom);
    for (let step = 0; step < 60; step++) viewport = easeViewport(viewport, goal, 16);
    expect(viewport).toBe(goal);
  });

  test.each([
    [320, 568, { top: 100, right: 0, bottom: 150 }],
    [844, 390, { top: 50, right: 340, bottom: 0 }],
    [2560, 1440, { top: 110, right: 0, bottom: 200 }],
  ])("at %i×%i the next row stays clear of the controls on every bend", (width, height, insets) => {
    const viewport = viewportOf(width, height, insets, false);
    const perspective = new Perspective();
    perspective.fit(viewport);
    for (perspective.travel = 0; perspective.travel < 60; perspective.travel += 0.25) {
      expect(perspective.x(-1, 1.7)).toBeGreaterThan(0);
      expect(perspective.x(1, 1.7)).toBeLessThan(viewport.right);
      expect(perspective.y(1)).toBeLessThan(viewport.bottom);
      expect(perspective.y(1.7)).toBeGreaterThan(perspective.y(3));
    }
  });
});
