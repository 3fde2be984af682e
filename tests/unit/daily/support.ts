import { Bot } from "../../../scripts/sim/bots/bot.ts";
import { play } from "../../../scripts/sim/bots/play.ts";
import { REFERENCE } from "../../../scripts/sim/bots/policies.ts";
import {
  finishedRun,
  follow,
  openAttempt,
  withRunFinished,
} from "../../../src/app/daily/attempt.ts";
import { content } from "../../../src/content/index.ts";
import { withRunKept } from "../../../src/sim/daily/group.ts";
import { fragmentOf } from "../../../src/sim/daily/link.ts";
import { rowsPassed, scoreOf } from "../../../src/sim/daily/score.ts";
import { readLinks } from "../../../src/sim/links/read.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { merged } from "../support/plain-content.ts";

/** What an update might bring: other foes, other offers and another version. */
export const UPDATED = merged(content, {
  daily: { rulesVersion: content.daily.rulesVersion + 1, xpPay: 90 },
  tunables: { foe: { health: { base: 2 * content.tunables.foe.health.base } } },
  pools: { daily: { boons: content.pools.daily.boons.toReversed() } },
});

export const totalOf = (run) => scoreOf(rowsPassed(run)).total;

/** Sets out as the app does, and plays to the end or `until` a state. */
export function runDay(date, options = {}) {
  const { rules = content, today = date, profile = NEW_PROFILE, stored = null } = options;
  const { bot = new Bot(REFERENCE, options.seed ?? date), until = () => false } = options;
  const { change, ...begun } = openAttempt(rules, { date, today, profile, stored });
  let { state, extra: attempt } = begun;
  for (const taken of play({ content: rules, state }, bot)) {
    attempt = follow(rules, attempt, taken);
    state = taken.state;
    if (until(state)) break;
  }
  const run = finishedRun(rules, attempt, state);
  return {
    state,
    run,
    fragment: run && fragmentOf(run),
    stored: { date, state, attempt },
    profile: run ? withRunFinished(rules, change(profile), run) : change(profile),
  };
}

export const opening = (profile, text) =>
  readLinks(text).reduce((kept, { run }) => withRunKept(kept, run), profile);
