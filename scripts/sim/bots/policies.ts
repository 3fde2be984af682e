import { playAction } from "../../../src/sim/fight/act.ts";
import {
  actionsOf,
  choicesOf,
  entry,
  flameCostOf,
  livingFoes,
  nth,
  refusalOf,
  ROWS_IN_VIEW,
} from "../../../src/sim/queries.ts";
import { fightOf, Turn } from "../../../src/sim/turn.ts";
import type { Command, CommandOf, Encounter, SkillTag } from "../../../src/sim/types/index.ts";
import { LEAVE } from "./building.ts";
import { train, trainAndEquip } from "./gear.ts";
import { HANDS } from "./hands.ts";
import { best, type Mind, type Player, type Policy } from "./mind.ts";
import { bestLane, reach } from "./route.ts";
import { settle } from "./stops.ts";
import { bestAction, fightOrFlee } from "./tactics.ts";

function looking(sight: number): Policy {
  return {
    lane: (mind) => bestLane(mind, sight),
    turn: (mind) => fightOrFlee(mind),
    stop: (mind) => settle(mind, sight),
    tend: trainAndEquip,
  };
}

const planner = looking(ROWS_IN_VIEW);

function anyOf<Option>({ luck }: Mind, options: readonly Option[]): Option {
  return nth(options, Math.floor(luck() * options.length));
}

function isFight(encounter: Encounter): boolean {
  return "pack" in encounter || (encounter.kind === "chest" && encounter.mimic);
}

function tagged(mind: Mind, ...tags: SkillTag[]): string[] {
  return actionsOf(mind).filter((id) =>
    entry(mind.content.skills, id).tags.some((tag) => tags.includes(tag)),
  );
}

/** Brace, unless the terms or the build bar it. */
function idling(mind: Mind): string[] {
  const target = nth(livingFoes(mind), 0).id;
  const braces = tagged(mind, "brace").filter(
    (skill) => !refusalOf(mind, { type: "act", skill, target }),
  );
  return braces.length > 0 ? braces : [...actionsOf(mind)];
}

/** The figure on an action's card. */
function dealtBy(mind: Mind, command: CommandOf<"act">): number {
  const turn = new Turn(mind);
  playAction(turn, command);
  return fightOf(turn).dealt;
}

/** The actions that are left to one who ignores the Walker's rule, and never takes what it offers. */
function heedlessOfRule(mind: Mind): string[] {
  const { content, state } = mind;
  const { basics, meter } = entry(content.walkers, state.hero.build.walker);
  // The Wayfarer has no rule but to use a little of everything.
  if (!meter) return tagged(mind, "strike", "supply");
  const isOfRule = (id: string): boolean => {
    if (meter.shows === "flame") return flameCostOf(mind, id) > 0;
    return id === (meter.shows === "stolen" ? state.hero.build.stolen : basics[1]);
  };
  return actionsOf(mind).filter((id) => !isOfRule(id));
}

const FLEE: Command = { type: "flee" };
/** How many rounds the staller draws each fight out for. */
const STALLED_ROUNDS = 6;

/** Each differs from the planner in one habit, so that a gap between them has one cause. */
export const POLICIES = {
  planner,
  oneRow: looking(1),
  random: {
    ...planner,
    lane: (mind) => anyOf(mind, reach(mind)),
    turn: (mind) =>
      anyOf(
        mind,
        choicesOf(mind).filter(({ type }) => type === "act"),
      ),
    stop: (mind) => anyOf(mind, choicesOf(mind)),
  },
  alwaysFight: { ...planner, lane: (mind) => bestLane(mind, ROWS_IN_VIEW, isFight) },
  neverFight: {
    ...planner,
    lane: (mind) => bestLane(mind, ROWS_IN_VIEW, (lane) => !isFight(lane)),
  },
  strikeOnly: { ...planner, turn: (mind) => fightOrFlee(mind, tagged(mind, "strike", "supply")) },
  heedless: { ...planner, turn: (mind) => fightOrFlee(mind, heedlessOfRule(mind)) },
  biggestNumber: {
    ...planner,
    turn(mind) {
      const acts = choicesOf(mind).filter((command) => command.type === "act");
      const usual = planner.turn(mind);
      if (usual.type !== "act" || tagged(mind, "supply").includes(usual.skill)) return usual;
      const skills = acts.filter(({ skill }) => !tagged(mind, "supply").includes(skill));
      return best(skills, (command) => dealtBy(mind, command)) ?? usual;
    },
  },
  /** Takes any one of the boons on offer. */
  anyBoon: {
    ...planner,
    stop(mind) {
      const offers = choicesOf(mind).filter(({ type }) => type === "boon");
      return offers.length > 0 ? anyOf(mind, offers) : planner.stop(mind);
    },
  },
  /** Never changes gear or takes a boon. */
  ascetic: {
    ...planner,
    tend: train,
    stop(mind) {
      const { kind } = mind.state.phase;
      if (kind === "campfire") return { type: "rest" };
      return ["boon", "shrine", "trader", "triumph"].includes(kind) ? LEAVE : planner.stop(mind);
    },
  },
  staller: {
    ...planner,
    turn(mind) {
      const { kind, round } = fightOf(mind);
      const stalls = kind === "monster" && round <= STALLED_ROUNDS;
      return stalls ? fightOrFlee(mind, idling(mind)) : planner.turn(mind);
    },
  },
  fleer: { ...planner, turn: (mind) => (refusalOf(mind, FLEE) ? planner.turn(mind) : FLEE) },
  /** Reaps each leg's rows, then lets the Warden win so as to reap them again. */
  faller: {
    ...planner,
    turn: (mind) =>
      fightOf(mind).kind === "warden" ? bestAction(mind, idling(mind)) : planner.turn(mind),
    stop: (mind) => (mind.state.phase.kind === "fallen" ? { type: "wake" } : planner.stop(mind)),
  },
} satisfies Record<string, Policy>;

/** The player for whom the game is tuned. */
export const REFERENCE: Player = { hands: HANDS.casual, policy: planner };
