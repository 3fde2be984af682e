// What the pictures show. The builds in them are ones that a bot came by on a Pilgrimage.
import { numbering } from "../../src/content/duel/numbering.ts";
import { readyMade } from "../../src/content/duel/ready-made.ts";
import { content } from "../../src/content/index.ts";
import { newJourney, newPractice } from "../../src/sim/begin.ts";
import { namedDie } from "../../src/sim/dice.ts";
import { newDuel } from "../../src/sim/duel/begin.ts";
import { randomManner } from "../../src/sim/duel/draft.ts";
import { newPilgrimage } from "../../src/sim/pilgrimage/begin.ts";
import { carryOut } from "../../src/sim/step.ts";
import type { State } from "../../src/sim/types/index.ts";
import { Bot } from "../sim/bots/bot.ts";
import type { Player } from "../sim/bots/mind.ts";
import { play, type Played } from "../sim/bots/play.ts";
import { REFERENCE } from "../sim/bots/policies.ts";

const FLAWLESS: Player = { ...REFERENCE, hands: (impacts) => [...impacts] };
/** Between them, these roads pass the Wardens that look best. */
const SEEDS = ["s0", "s3", "s5"];

/** The steps of a Walker's Pilgrimages, with every blow met by a Perfect. Road's End is not given away. */
function stepsOf(walker: string): Played[] {
  const { linkPools: pools, legs } = content.pilgrimage;
  return SEEDS.flatMap((seed) => {
    const state = newPilgrimage(content, { walker, night: 1, seed, pools });
    return [...play({ content, state }, new Bot(FLAWLESS, seed))];
  }).filter(({ state }) => state.leg.number < legs.length);
}

function best<Each>(all: readonly Each[], worth: (each: Each) => number): Each {
  const [first] = all.toSorted((a, b) => worth(b) - worth(a));
  if (first === undefined) throw new Error("No run has such a scene. Try other seeds.");
  return first;
}

/** The triggers that a step sets off, if it is an action against a Warden alone. */
function cascadeOf(step: Played | undefined): number {
  const fight = step?.before.fight;
  if (step?.command.type !== "act" || fight?.kind !== "warden" || fight.foes.length > 1) return 0;
  return step.events.filter(({ type }) => type === "fired").length;
}

export function longestCascade(walker: string): Played {
  // The banner of a new phase would hide it.
  const plain = stepsOf(walker).filter(({ events }) =>
    events.every(({ type }) => type !== "phased"),
  );
  return best(plain, cascadeOf);
}

/** An action, the three blows that answer it, and the next action. */
export function bestExchange(walker: string): Played[] {
  const shape = ["act", "parry", "parry", "parry", "act"];
  const steps = stepsOf(walker);
  const exchanges = steps
    .map((_, at) => steps.slice(at, at + shape.length))
    .filter((each) => shape.every((type, at) => each[at]?.command.type === type));
  return best(exchanges, (each) => cascadeOf(each.at(-1)));
}

/** An offer that would complete an evolution, if there is one. */
export function boonPick(): State {
  const picks = stepsOf("lampwright").filter(({ command }) => command.type === "boon");
  return best(picks, ({ events }) => Number(events.some(({ type }) => type === "evolved"))).before;
}

/** The rows with the most kinds of lane in sight. */
export function lateRoad(): State {
  const roads = stepsOf("bell-bearer").filter(({ command }) => command.type === "lane");
  return best(roads, ({ before }) => new Set(before.ahead.flat().map(({ kind }) => kind)).size)
    .before;
}

export const DAILY_ROAD = newJourney(content, "lantern", "houndkeeper");

const firstWarden = newPractice(content, { seed: "", leg: 1, foes: [content.demo.warden] });
export const DEMO_WARDEN: State = {
  ...firstWarden,
  leg: { ...firstWarden.leg, biome: content.demo.biome },
};

export const DUEL = carryOut(
  {
    content,
    state: newDuel(content, {
      likeness: {
        walker: "wayfarer",
        gear: { weapon: "ember-brand", armour: "ember-scale", helm: "ember-crown" },
        skin: null,
        skills: [],
        boons: ["kindling", "sunburst", "pyre"],
      },
      manner: randomManner(namedDie("preview"), numbering, readyMade),
      land: { biome: "emberdeep", late: false },
      toBeat: null,
      answer: null,
    }),
  },
  { type: "lane", lane: 1 },
).state;
