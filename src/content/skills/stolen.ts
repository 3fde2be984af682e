import type { AttackMove, Foe, Operation, Rhythm, Skill, Table } from "../../sim/types/index.ts";
import { foes } from "../foes/index.ts";
import { rhythms } from "../rhythms.ts";
import { apply, energy, heal, maxHealth, power } from "../shorthand.ts";
import { heavy, skill } from "./skill.ts";

// Every attack that a foe has is also a skill, for whoever steals it. It keeps its number of blows
// and its afflictions. One from afar hits every foe, a held blow staggers, and a feint exposes.

/** A foe's 100% is this much of the hero's power, by how great the foe is. */
const FORCE = { swarm: 145, plain: 180, warden: 200 };
/** The share of that which is left to each foe when all are hit. */
const SPREAD = 0.8;
/** One energy for each so many percent of power, and more for the strongest afflictions. */
const PER_ENERGY = 65;
const STUN_COST = 5;

/** Statuses that would do nothing to a foe, or far too much, and what it is given instead. */
const INSTEAD: Table<string> = { hex: "weaken", doom: "exposed" };

function turned(operation: Operation): Operation {
  if (operation.do === "heal") return heal(maxHealth(3));
  if (operation.do !== "status") return energy(1);
  const { status, amount } = operation;
  if (status === "stun") return apply(status);
  if (typeof amount === "number") return apply(INSTEAD[status] ?? status, Math.max(2, amount));
  return "of" in amount ? apply(status, power(2 * amount.percent)) : operation;
}

function stolen({ archetype }: Foe, move: AttackMove, blows: Rhythm["blows"]): Skill {
  const has = (style: string): boolean => blows.some((blow) => blow.style === style);
  const all = !!move.ranged || has("beam");
  const force = FORCE[archetype === "swarm" || archetype === "warden" ? archetype : "plain"];
  const each = (move.percent * force) / 100;
  const afflicts = (move.afflicts ?? []).map(turned);
  const stuns = afflicts.some((operation) => "status" in operation && operation.status === "stun");
  const cost =
    Math.max(2, Math.round((each * blows.length) / PER_ENERGY)) + (stuns ? STUN_COST : 0);
  const hit = {
    percent: Math.round(all ? each * SPREAD : each),
    times: blows.length,
    all,
    stagger: has("held") ? Math.round(30 / blows.length) : 0,
  };
  const exposes = has("feint") && afflicts.length === 0 ? [apply("exposed", 2)] : [];
  const plain = skill(Math.min(8, cost), move.element ?? "fang", hit, ...afflicts, ...exposes);
  return move.charged ? heavy(plain) : plain;
}

export const stolenMoves: Table<Skill> = Object.fromEntries(
  Object.entries(foes).flatMap(([id, foe]) =>
    Object.entries(foe.moves).flatMap(([name, move]) => {
      if (move.intent !== "attack") return [];
      const rhythm = typeof move.rhythm === "string" ? rhythms[move.rhythm] : move.rhythm;
      const made = stolen(foe, move, rhythm?.blows ?? []);
      const stolenFrom = { foe: id, move: name };
      return [[`${id}-${name}`, { ...made, tags: [...made.tags, "stolen"], stolenFrom }]];
    }),
  ),
);
