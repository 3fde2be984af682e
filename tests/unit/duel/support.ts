import { expect } from "vitest";
import { numbering } from "../../../src/content/duel/numbering.ts";
import { content } from "../../../src/content/index.ts";
import { challengeIn } from "../../../src/sim/duel/link.ts";
import { MOST_BLOWS, PARRY } from "../../../src/sim/fixed.ts";

export const BOUT = { won: true, rounds: 17, left: 34, perfects: 21, assisted: false };

export const opened = (text, lists = numbering) => challengeIn(content, lists, text);

/** What the game promises of every foe's blows, whoever made them. */
export function expectFair({ blows, unparryable }) {
  expect(unparryable).toBeUndefined();
  expect(blows.length).toBeGreaterThanOrEqual(1);
  expect(blows.length).toBeLessThanOrEqual(MOST_BLOWS);
  expect(blows[0].after).toBeGreaterThan(PARRY.ring);
  blows.forEach(({ after, style }, index) => {
    expect(Number.isInteger(after)).toBe(true);
    expect(after).toBeGreaterThanOrEqual({ plain: 400, beam: 600, feint: 1000, held: 1100 }[style]);
    expect(after).toBeGreaterThanOrEqual(blows[index - 1]?.style === "beam" ? 500 : 0);
    expect(after).toBeLessThanOrEqual(1600);
  });
}
