import { expect, test } from "vitest";
import { Bot } from "../../../scripts/sim/bots/bot.ts";
import { LEAVE } from "../../../scripts/sim/bots/building.ts";
import { HANDS } from "../../../scripts/sim/bots/hands.ts";
import { play } from "../../../scripts/sim/bots/play.ts";
import { POLICIES } from "../../../scripts/sim/bots/policies.ts";
import { content } from "../../../src/content/index.ts";
import { newJourney } from "../../../src/sim/begin.ts";
import { livingFoes } from "../../../src/sim/queries.ts";
import { merged } from "../support/plain-content.ts";
import { dropIn, flawsIn, wander } from "../support/wander.ts";

test("a bot walks 10,000 rows with no bad number, empty pool or stuck phase, and its state stays small", () => {
  // Foes with 1 health keep the walk quick, and let it reach legs that no real hero would.
  const frail = { health: 0, power: 0 };
  const gentle = merged(content, {
    tunables: { fights: { monster: frail, elite: frail, mimic: frail, warden: frail } },
  });
  const { random } = POLICIES;
  const policy = {
    ...random,
    tend: () => null,
    turn: (mind) => ({ type: "act", skill: "strike", target: livingFoes(mind)[0].id }),
    stop: (mind) =>
      ["campfire", "trader"].includes(mind.state.phase.kind) ? LEAVE : random.stop(mind),
  };
  const bot = new Bot({ hands: HANDS.expert, policy }, "far");
  const sizes = [];
  let last;
  for (const { state, events } of play(
    { content: gentle, state: newJourney(gentle, "far") },
    bot,
  )) {
    last = state;
    if (state.tally.rows === 10_000) break;
    if (!events.some(({ type }) => type === "legBegun")) continue;
    expect(flawsIn(state)).toEqual([]);
    expect(state.phase.offers).toHaveLength(3);
    sizes.push(JSON.stringify({ ...state, hero: { ...state.hero, bag: [] } }).length);
  }
  expect(last.leg.number).toBeGreaterThan(600);
  // Longer numbers, thirty legacies and the last forks are all that it may gain.
  expect(Math.max(...sizes)).toBeLessThan(Math.max(...sizes.slice(0, 50)) + 2000);
});

test("foes at their full strength still give whole numbers at leg 10,000", () => {
  for (const { state } of wander(content, dropIn(content, "further", 10_000), 200)) {
    expect(flawsIn(state)).toEqual([]);
  }
});
