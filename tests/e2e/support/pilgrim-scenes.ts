// States and records of the Pilgrimage, on its wordiest Night.

import { content } from "../../../src/content/index.ts";
import { rebuild } from "../../../src/sim/growth/build.ts";
import { newPilgrimage } from "../../../src/sim/pilgrimage/begin.ts";
import { summaryOf, waysOf } from "../../../src/sim/pilgrimage/queries.ts";
import { after, changed, fighting, meeting, until, withFoeHealth } from "./scenes.ts";

const { nights, linkPools, unlocks } = content.pilgrimage;
const boons = Object.keys(content.boons).filter((id) => !content.boons[id].walker);

export const LAST_NIGHT = {
  walker: "houndkeeper",
  night: nights.length,
  seed: "scenes",
  pools: linkPools,
};

function firstRow() {
  const road = until("road", newPilgrimage(content, LAST_NIGHT));
  // A bend might put the lane ahead out of reach.
  return { ...road, leg: { ...road.leg, bend: null } };
}

function beaten(road) {
  return until("triumph", withFoeHealth(fighting(road, [road.leg.warden], "warden"), 1));
}

export const PILGRIM_SCENES = {
  pilgrimRoad: firstRow,
  crossroads: () => until("crossroads", after(beaten(firstRow()), { type: "leave" })),
  find: () => meeting(firstRow(), { kind: "chest", mimic: false }),
  pilgrimTrader: () => meeting(firstRow(), { kind: "trader" }),
};

/** A profile's part that the Pilgrimage's screens show: a loss in the last land, after some wins. */
export function pilgrimRecords() {
  const held = [...boons.slice(0, 14), ...boons.slice(0, 3), ...boons.slice(-2)];
  const state = changed(firstRow(), (_, turn) => rebuild(turn, { boons: held }));
  const route = waysOf(content, LAST_NIGHT.seed, 1).map(([{ warden }]) => warden);
  const [foe] = route;
  const source = { kind: "move", id: `${foe}-${Object.keys(content.foes[foe].moves)[0]}` };
  const run = (outcome, at) => ({
    ...summaryOf(content, state, outcome),
    id: `run${at}`,
    at,
    route,
    hardest: { amount: 123_456, source: { kind: "boon", id: held[0] }, foe },
    killer: outcome === "lost" ? { foe, source } : null,
    unlocked: [Object.keys(unlocks)[0], Object.keys(unlocks).at(-1)],
  });
  return {
    pastRuns: [run("won", 1), run("won", 2), run("lost", 3)],
    nightsWon: { [LAST_NIGHT.walker]: nights.length - 1 },
    found: { boons: held.slice(0, 14), moves: [], keepsakes: [] },
  };
}
