import type { Operation, Skill, Table } from "../../sim/types/index.ts";
import {
  apply,
  cover,
  damage,
  FLAME,
  maxHealth,
  own,
  per,
  power,
  remove,
  rouse,
  share,
  shield,
  SPEND_SHIELD,
  stacks,
  stagger,
  WALL,
} from "../shorthand.ts";
import { skill } from "./skill.ts";

const striking = (hit: number | Skill["hit"], ...operations: Operation[]): Skill => ({
  tags: ["strike"],
  cost: -1,
  stance: "steady",
  hit: typeof hit === "number" ? { percent: hit } : hit,
  operations,
});

const bracing = (how: Pick<Skill, "hit" | "blocks">, ...operations: Operation[]): Skill => ({
  tags: ["brace"],
  cost: -1,
  stance: "braced",
  ...how,
  operations,
});

/** The Walkers' basic actions, two to each. */
export const basics: Table<Skill> = {
  strike: striking(100),
  brace: bracing({ blocks: 40 }, shield(maxHealth(3))),

  thrust: striking(95, stagger(5)),
  flourish: skill(
    0,
    "storm",
    { percent: 110, per: stacks("tempo"), rise: 35, stagger: 12 },
    remove("tempo"),
  ),

  glare: striking(80, damage(per(power(9), FLAME))),
  shutter: bracing({ blocks: 35 }, shield(per(maxHealth(1), FLAME))),

  toll: striking(
    85,
    damage(share(160, own("shield")), "enemies"),
    stagger(per(2, WALL), "enemies"),
    SPEND_SHIELD,
  ),
  rampart: bracing({ hit: { percent: 30 } }, shield(maxHealth(9))),

  sic: striking(80),
  heel: bracing({ hit: { percent: 40 } }, cover("hound"), rouse("hound", maxHealth(12))),

  peck: striking({ percent: 45, times: 2 }),
  lure: bracing({ blocks: 30 }, apply("exposed", 2)),
};
