import { settleFight } from "../../../src/sim/fight/ending.ts";
import { summon } from "../../../src/sim/fight/muster.ts";
import { isRewritten } from "../../../src/sim/fight/nature.ts";
import { beginFight } from "../../../src/sim/fight/round.ts";
import { windowsOf } from "../../../src/sim/fight/timing.ts";
import { rebuild } from "../../../src/sim/growth/build.ts";
import { listed } from "../../../src/sim/lookup.ts";
import {
  choicesOf,
  costOf,
  entry,
  heroStatsOf,
  intentOf,
  isFighting,
  livingFoes,
  nth,
  refusalOf,
  SAFE_FLAME,
  timesOf,
  type View,
} from "../../../src/sim/queries.ts";
import { carryOut } from "../../../src/sim/step.ts";
import { fightOf, Turn } from "../../../src/sim/turn.ts";
import type { Build, Command, State } from "../../../src/sim/types/index.ts";
import { knackOf } from "./hands.ts";
import { best, type Mind } from "./mind.ts";
import { bestAction } from "./tactics.ts";

// A build is judged as a player who has read the Warden's sheet would judge it: by imagining the fight.
// That finds boons that work together, whatever they are, with no list of combinations.

const ROUNDS = 6;
/** The hero's share of health in each round, so that boons for the hale and for the hurt both show. */
const HEALTH = [1, 0.85, 0.7, 0.6, 0.48, 0.38];
/** Notches that a boon which keeps them is expected to have gathered soon. */
const NOTCHES_TO_COME = 8;
/** No round is free: this share of full health. */
const ROUND_COST = 0.05;
/** By habit, hits are banked up to this many, and a wall is built up to this share of full health. */
const BANKED = 3;
const LOW_WALL = 0.08;
/** Stepping by this spreads any number of rolls evenly, so a short fight has its fair share of each grade. */
const GOLDEN = 0.618;

/** The leg's Warden with one small foe at its side. */
function ring(mind: Mind, build: Build): State {
  const turn = new Turn({ ...mind, state: { ...mind.state, mode: { kind: "practice" } } });
  const { content, state } = turn;
  rebuild(turn, build);
  state.flame = SAFE_FLAME;
  state.hero.health = state.hero.maxHealth;
  state.hero.supplies = {};
  const notches = { ...state.hero.notches };
  for (const { source, trait } of heroStatsOf(content, build).traits) {
    const done = (trait.triggers ?? []).flatMap((trigger) => trigger.do.map((it) => it.do));
    if (done.includes("notch") && !done.includes("clear"))
      notches[source.id] = (notches[source.id] ?? 0) + NOTCHES_TO_COME;
  }
  state.hero.notches = notches;
  beginFight(turn, "warden", { foes: [state.leg.warden] });
  const small = listed(content.foes).find(([, { archetype }]) => archetype === "swarm");
  if (small) summon(turn, small[0]);
  settleFight(turn);
  return state;
}

function isWallLow(view: View): boolean {
  const { shield, maxHealth } = view.state.hero;
  return isRewritten(view, "sparesShield") && shield < maxHealth * LOW_WALL;
}

/** A quick habit in place of thought: Brace against a threat, and otherwise the dearest skill to be had. */
function byHabit(view: View): Command {
  const { content, state } = view;
  const foes = livingFoes(view);
  const target = nth(foes, 0).id;
  const isThreatened = foes.some((foe) => intentOf(view, foe)?.rhythm?.unparryable);
  const open = heroStatsOf(content, state.hero.build).skills.filter(
    (skill) => !refusalOf(view, { type: "act", skill, target }),
  );
  const skill = best(open, (id) => {
    const { tags, hit } = entry(content.skills, id);
    if (tags.includes("brace")) return isThreatened || isWallLow(view) ? 100 : -100;
    if (hit?.per) return timesOf(view, entry(content.skills, id)) >= BANKED ? 50 : -50;
    return costOf(view, id) - (id === fightOf(view).lastSkill ? 2 : 0);
  });
  return { type: "act", skill: skill ?? "", target };
}

/** The press that these hands would make, for a roll from 0 to 1. */
function pressFor(mind: Mind, view: View, roll: number): Command {
  if (view.state.assists.noTiming) return nth(choicesOf(view), 0);
  const windows = windowsOf(view);
  const { perfect, parried } = knackOf(mind.hands, windows);
  return { type: "parry", offset: roll < perfect ? 0 : roll < parried ? windows.parry : null };
}

/**
 * Higher is better: the logarithm of the share of the Warden that full health would pay for.
 * A bot that `thinks` chooses each action as it would in earnest, which is slower.
 */
export function sparWith(mind: Mind, build: Build, thinks = false): number {
  const { content } = mind;
  let state = ring(mind, build);
  const { maxHealth } = state.hero;
  let [roll, lost, rounds] = [0.3, 0, 1];
  while (isFighting(state.phase) && fightOf({ state }).round <= ROUNDS) {
    const view = { content, state };
    const isTurn = state.phase.kind === "action";
    if (isTurn) rounds = fightOf(view).round;
    else roll = (roll + GOLDEN) % 1;
    // Health is set anew before each step, so that the fight is seen through however it goes.
    const health = (state.hero.health = Math.ceil(maxHealth * nth(HEALTH, rounds - 1)));
    const action = (): Command => (thinks ? bestAction({ ...mind, state }) : byHabit(view));
    state = carryOut(view, isTurn ? action() : pressFor(mind, view, roll)).state;
    lost += health - state.hero.health;
  }
  const { foes } = fightOf({ state });
  const done = 1.001 - nth(foes, 0).health / nth(foes, 0).maxHealth;
  return Math.log(done / (Math.max(0, lost) / maxHealth + ROUND_COST * rounds));
}
