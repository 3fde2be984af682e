import { expect, test } from "vitest";
import { BIOME_KEYS } from "../../../src/audio/keys.ts";
import { leadIn } from "../../../src/audio/lead-in.ts";
import { moodOf } from "../../../src/audio/mood.ts";
import { SOUNDS } from "../../../src/audio/sounds.ts";
import { THEMES } from "../../../src/audio/themes.ts";
import { STEPS_PER_BAR, stepsOf } from "../../../src/audio/track.ts";
import { content } from "../../../src/content/index.ts";
import { cutShort, layOut } from "../../../src/play/wind-up.ts";
import { newJourney, newPractice } from "../../../src/sim/begin.ts";

test.each(Object.entries(THEMES))("the %s tune has one whole bar for each chord", (_, theme) => {
  const bars = theme.lead.split(/\s+/);
  expect(bars.map((bar) => bar.length)).toEqual(
    Array.from(stepsOf(theme.chords), () => STEPS_PER_BAR),
  );
});

test("every biome has a key and a lead voice that no other has", () => {
  const keys = Object.keys(content.biomes).map((biome) => BIOME_KEYS[biome]);
  expect(new Set(keys.map((key) => key.root)).size).toBe(keys.length);
  expect(new Set(keys.map((key) => key.lead)).size).toBe(keys.length);
});

test("the music follows the game, unless a screen names its own", () => {
  const fight = (foe) => newPractice(content, { seed: "s", leg: 1, foes: [foe] });
  expect(moodOf(null, undefined).theme).toBe("title");
  expect(moodOf(newJourney(content, "s"), undefined).theme).toBe("road");
  expect(moodOf(fight("briar-wolf"), undefined).theme).toBe("combat");
  expect(moodOf(fight("antlered-warden"), undefined).theme).toBe("warden");
  expect(moodOf(fight("briar-wolf"), "defeat").theme).toBe("defeat");
});

test("two rising ticks lead to a blow, and the high one alone to a quick second", () => {
  const blows = [1000, 1400].map((impact) => ({ impact, end: impact, style: "plain" }));
  expect(leadIn({ start: 0, graded: 0, blows }, 0)).toEqual([
    { at: 400, sound: SOUNDS.lowTick },
    { at: 700, sound: SOUNDS.highTick },
    { at: 1100, sound: SOUNDS.highTick },
  ]);
});

test("a beam's sounds are made of finite numbers, whenever it is cut short and heard", () => {
  const whole = layOut({ graded: 0, blows: [{ at: 1000, style: "beam" }] }, 0, false, false);
  const times = Array.from({ length: 30 }, (_, index) => index * 100);
  const tones = times.flatMap((cutAt) =>
    times.flatMap((now) => leadIn(cutShort(whole, cutAt), now).flatMap(({ sound }) => sound)),
  );
  const numbers = tones.flatMap(Object.values).filter((it) => typeof it === "number");
  expect(tones.some(({ hold }) => hold > 0)).toBe(true);
  expect(numbers.filter((it) => !Number.isFinite(it))).toEqual([]);
});
