import { isRewritten } from "../../../src/sim/fight/nature.ts";
import { clamp, sum } from "../../../src/sim/numbers.ts";
import {
  companionsOf,
  entry,
  heroStatsOf,
  MOST_FLAME,
  plunderOf,
  SAFE_FLAME,
  timesOf,
  type View,
} from "../../../src/sim/queries.ts";
import { fightOf } from "../../../src/sim/turn.ts";
import type { FoeInFight, Skill } from "../../../src/sim/types/index.ts";

// What the hero holds for later, by the Walkers' rules: banked hits, flame, a wall, a companion, a
// stolen move. Each is found from the rules in force, so a boon that does the same is valued too.

/** How the round that an action sets off should go. */
export interface Outlook {
  /** Rounds that the fight should last after this one's action. */
  readonly rounds: number;
  /** The odds that no blow is missed. */
  readonly unmissed: number;
  /** The damage that should get past the shield, and the shield that should be left. */
  readonly passed: number;
  readonly shield: number;
  /** Each attacker, with the odds that its move is parried whole. */
  readonly parried: readonly { readonly foe: FoeInFight; readonly whole: number }[];
}

export const FIGHT_WON: Outlook = { rounds: 0, unmissed: 1, passed: 0, shield: 0, parried: [] };

/** What is held is worth so many turns of the hero's, and so much health. */
export interface Worth {
  readonly turns: number;
  readonly health: number;
}

/** The percent of power in an average turn. */
const TURN = 140;
/** The share of what banked hits would do now that they are worth unspent. */
const HELD = 0.5;
/** What a flame is worth, as a share of full health, to a hero whose skills don't burn it. */
const FLAME = 0.08;
/** To one whose skills do: for each flame from the first, on the road, and in turns at the Warden. */
const LAMP = { road: [0.2, 0.17, 0.14, 0.09, 0.05], warden: 0.5 };
/** Each row before the Warden leaves this much of that, since flame comes and goes on the way. */
const CARRY = 0.93;
/** The health that a point of lasting shield is worth, or a point of a companion's. */
const WALL = 1;
const HIDE = 0.5;
/** The share of a turn that a companion's bites are. */
const BITES = 0.3;
/** The share of rounds in which a stolen move is played. */
const PLAYED = 0.4;

function forceOf({ hit }: Skill, times = hit?.times ?? 1): number {
  return hit ? times * (hit.percent + ((hit.rise ?? 0) * (times - 1)) / 2) : 0;
}

/** The share of a reserve that there is time left to use. One that outlasts the fight has until the Warden's end. */
function timeFor(view: View, { rounds }: Outlook, lingers: boolean): number {
  return lingers && fightOf(view).kind !== "warden" ? 1 : clamp(rounds - 1, 0, 1);
}

function banked(view: View, outlook: Outlook): number {
  const { content, state } = view;
  const forces = heroStatsOf(content, state.hero.build).skills.map((id) => {
    const skill = entry(content.skills, id);
    return skill.hit?.per ? forceOf(skill, timesOf(view, skill)) : 0;
  });
  return (HELD * outlook.unmissed * timeFor(view, outlook, true) * sum(forces)) / TURN;
}

function lantern(view: View, { rounds }: Outlook): Worth {
  const { flame, hero, leg, row } = view.state;
  if (!isRewritten(view, "flamePays")) return { turns: 0, health: flame * FLAME * hero.maxHealth };
  const { kind } = fightOf(view);
  if (kind === "warden") return { turns: LAMP.warden * clamp(rounds - 0.7, 0, flame), health: 0 };
  const after = Math.min(MOST_FLAME, flame + view.content.tunables.fights[kind].flame);
  const share = sum(LAMP.road.slice(0, after)) - sum(LAMP.road.slice(0, SAFE_FLAME));
  return { turns: 0, health: share * CARRY ** (leg.rows - row) * hero.maxHealth };
}

function beasts(view: View, outlook: Outlook): Worth {
  const later = Math.max(0, outlook.rounds - 1);
  const left = companionsOf(view).map(({ health, covers }) => {
    const taken = covers ? outlook.passed : 0;
    // Blows vary, so one that should leave a little may leave nothing.
    const stands = health > 0 ? clamp(1.3 - taken / health, 0, 1) : 0;
    return { stands, health: Math.max(0, health - taken) };
  });
  return {
    turns: BITES * Math.min(later, 2) * sum(left.map(({ stands }) => stands)),
    health: HIDE * timeFor(view, outlook, false) * sum(left.map(({ health }) => health)),
  };
}

/** What this round's thefts should add to the move in hand, or take from it. */
function plunder(view: View, { parried, rounds }: Outlook): number {
  const { content, state } = view;
  const worth = (id: string | null | undefined): number => {
    const skill = content.skills[id ?? ""];
    return skill ? forceOf(skill) / TURN - 0.17 * skill.cost : 0.5;
  };
  const gains = parried.map(({ foe, whole }) => {
    const skill = foe.move && plunderOf(view, foe, foe.move);
    return skill ? whole * (worth(skill) - worth(state.hero.build.stolen)) : 0;
  });
  return PLAYED * Math.min(rounds, 3) * (gains.at(-1) ?? 0);
}

export function reservesOf(view: View, outlook: Outlook): Worth {
  const [lamp, pack] = [lantern(view, outlook), beasts(view, outlook)];
  const wall = isRewritten(view, "shieldLasts") ? outlook.shield : 0;
  return {
    turns: banked(view, outlook) + plunder(view, outlook) + lamp.turns + pack.turns,
    health: WALL * wall * timeFor(view, outlook, false) + lamp.health + pack.health,
  };
}
