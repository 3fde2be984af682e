import type { Rule, Table, Visit } from "../../sim/types/index.ts";
import {
  atLeast,
  below,
  call,
  damage,
  every,
  gain,
  heal,
  HEALTH,
  maxHealth,
  on,
  once,
  power,
  ROUND,
  shield,
  stagger,
  trait,
  type TraitPart,
} from "../shorthand.ts";

// Each visit is paid once in a player's life, so that the story never makes a hero stronger for good.

const WOLF_COMES = on("fightStart", call("wolf"));

/** Who comes, the flag that brings them, and what they do. */
const VISITS: Table<readonly [traveller: string, flag: string, ...TraitPart[]]> = {
  "wolf-debt": ["wolf", "wolf-freed", WOLF_COMES],
  "wolf-supper": ["wolf", "wolf-fed", WOLF_COMES],
  "wolf-grudge": ["wolf", "wolf-driven", on("fightStart", gain("exposed", 3))],
  "wolf-family": ["wolf", "told/wolf-in-flood", WOLF_COMES, on("roundEnd", damage(power(20)))],
  "wolf-last-hunt": ["wolf", "told/wolf-with-mitten", WOLF_COMES],
  "tinker-crate": [
    "tinker",
    "tinker-pushed",
    once("fight", on("roundEnd", atLeast(2, ROUND), damage(power(200), "enemies"))),
  ],
  "tinker-plate": ["tinker", "tinker-saved", on("roundStart", every(2), shield(maxHealth(10)))],
  "tinker-bill": ["tinker", "tinker-crossed", on("fightStart", shield(maxHealth(8), "other"))],
  "tinker-hammer": ["tinker", "told/tinker-hook", on("roundStart", every(2), stagger(25))],
  "child-lookout": ["child", "child-led", { defence: 15 }],
  "child-hand": [
    "child",
    "step-lit",
    once("fight", on("roundStart", below(50, HEALTH), heal(maxHealth(25)))),
  ],
  "child-jar": ["child", "told/child-turn", on("roundStart", every(2), gain("focus"))],
};

const listed = Object.entries(VISITS);

export const visits: Table<Visit> = Object.fromEntries(
  listed.map(([id, [traveller, flag]]) => [id, { traveller, needs: { flags: [flag] } }]),
);

export const visitRules: Table<Rule> = Object.fromEntries(
  listed.map(([id, [, , ...parts]]) => [id, { hero: trait(...parts) }]),
);
