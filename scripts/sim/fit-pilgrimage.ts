import { parseArgs } from "node:util";
import { content as given } from "../../src/content/index.ts";
import { stretchOf } from "../../src/sim/habitats.ts";
import { entry } from "../../src/sim/lookup.ts";
import { isFighting, modeOf } from "../../src/sim/queries.ts";
import { wardenRow } from "../../src/sim/road/rows.ts";
import type { Content, State } from "../../src/sim/types/index.ts";
import { Bot } from "./bots/bot.ts";
import { play } from "./bots/play.ts";
import { REFERENCE } from "./bots/policies.ts";
import { meanOf } from "./finding.ts";
import { pilgrimageOf } from "./pilgrimage.ts";

// Evens out the Pilgrimage's Wardens, and prints their percents to be written into the content. The
// same heroes meet every Warden in its own land, so a few dozen tell more than hundreds of runs would.

/** A Warden's fight: its rounds when won, and the share of full health that it takes. */
const AIM = { rounds: 11, toll: 0.52 };

/** The reference player as it came to each Warden but the last. */
function arrivals(content: Content, seeds: readonly string[]): State[] {
  const found: State[] = [];
  for (const seed of seeds) {
    pilgrimageOf(content, REFERENCE, { seed }, ({ before, command, state }) => {
      const isMet = command.type === "lane" && state.fight?.kind === "warden";
      if (isMet && state.leg.warden !== content.story.lastWarden) found.push(before);
    });
  }
  return found;
}

function meet(content: Content, arrival: State, warden: string): State {
  const { number } = arrival.leg;
  const route = Array.from({ length: number }, () => ({
    ...stretchOf(content, warden),
    omen: null,
  }));
  const moved = { ...arrival, chronicle: { route, hardest: null } };
  const there = { ...moved, leg: modeOf(moved).leg(content, moved, number, 1) };
  let end: State = { ...there, ahead: [wardenRow({ content, state: there }, true)] };
  for (const { state } of play({ content, state: end }, new Bot(REFERENCE, arrival.seed))) {
    end = state;
    if (state.fight?.kind === "warden" && !isFighting(state.phase)) break;
  }
  return end;
}

function refit(content: Content, heroes: readonly State[], gain: number): Content {
  const { wardens } = content.pilgrimage;
  const { lastWarden } = content.story;
  const fitted = Object.keys(wardens)
    .filter((warden) => warden !== lastWarden)
    .map((warden) => {
      const ends = heroes.map((hero) => meet(content, hero, warden));
      const wins = ends.filter(({ hero }) => hero.health > 0);
      const rounds = meanOf(wins.map(({ fight }) => fight?.round ?? 0)).value;
      const toll = meanOf(ends.map(({ fight, hero }) => (fight?.taken ?? 0) / hero.maxHealth));
      const longer = Math.log(AIM.rounds / rounds) || 0;
      const { health, power } = entry(wardens, warden);
      const moved = (value: number, change: number): number =>
        Math.round(value * Math.exp(gain * change));
      // A longer fight costs more health, so power gives way to length.
      const stronger = Math.log(AIM.toll / toll.value) - longer;
      return [warden, { health: moved(health, longer), power: moved(power, stronger) }];
    });
  const pilgrimage = {
    ...content.pilgrimage,
    wardens: { ...wardens, ...Object.fromEntries(fitted) },
  };
  return { ...content, pilgrimage };
}

const { values } = parseArgs({
  options: {
    runs: { type: "string", default: "16" },
    gains: { type: "string", default: "1,0.7" },
    seeds: { type: "string", default: "fit" },
  },
});

let fitted = given;
for (const [pass, gain] of values.gains.split(",").entries()) {
  const length = Number(values.runs);
  const seeds = Array.from({ length }, (_, index) => `${values.seeds}-${pass}-${index}`);
  fitted = refit(fitted, arrivals(fitted, seeds), Number(gain));
}
for (const [warden, { health, power }] of Object.entries(fitted.pilgrimage.wardens))
  console.log(`"${warden}": might(${health}, ${power}),`);
