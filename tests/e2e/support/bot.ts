import { Bot } from "../../../scripts/sim/bots/bot.ts";
import { HANDS } from "../../../scripts/sim/bots/hands.ts";
import { play } from "../../../scripts/sim/bots/play.ts";
import { POLICIES } from "../../../scripts/sim/bots/policies.ts";
import { content } from "../../../src/content/index.ts";
import { actionsOf, braceOf } from "../../../src/sim/queries.ts";
import { expect, stateOf } from "./test.ts";

export const EXPERT = { hands: HANDS.expert, policy: POLICIES.planner };
/** Never parries, and only ever braces, or strikes if its Walker can't. */
export const LOSER = {
  hands: HANDS.idle,
  policy: {
    ...POLICIES.alwaysFight,
    turn: ({ state }) => ({
      type: "act",
      skill: braceOf({ content, state }) ?? actionsOf({ content, state })[0],
      target: state.fight.foes.find((foe) => foe.health > 0).id,
    }),
  },
};

/** A bot plays on in Node, and the page is given the same commands and must reach the same state. */
export async function playOn(page, player, isDone = (_state) => false) {
  let state = await stateOf(page);
  const commands = [];
  for (const played of play({ content, state }, new Bot(player, "e2e"))) {
    commands.push(played.command);
    state = played.state;
    if (isDone(state)) break;
  }
  await page.evaluate(async (given) => {
    for (const command of given) await window.wardenroad.dispatch(command);
  }, commands);
  const reached = await stateOf(page);
  expect([reached.phase, reached.tally]).toEqual([state.phase, state.tally]);
  return reached;
}

/** Moves the stepped clock on until a blow is coming, and then to this many milliseconds from its impact. */
export function stepToBlow(page, offset = 0) {
  return page.evaluate((late) => {
    const { step, impactAt, app } = window.wardenroad;
    for (let tries = 0; impactAt() === null && tries < 50; tries++) step(400);
    const game = app.game.peek();
    const { blows, graded } = game.windUp.peek();
    step(blows[graded].impact - game.time + late);
  }, offset);
}

/** Moves the stepped clock past whatever is being played. */
export function settle(page) {
  return page.evaluate(() => {
    const { step, app } = window.wardenroad;
    while (app.game.peek()?.busy.peek()) step(1500);
    step(600);
  });
}
