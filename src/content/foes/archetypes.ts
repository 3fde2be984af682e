import type { Archetype, Foe, Move, Table } from "../../sim/types/index.ts";
import { trait, type TraitPart } from "../shorthand.ts";
import { threat } from "./moves.ts";

type Body = Pick<Foe, "health" | "power" | "speed" | "poise">;

const BODIES: Readonly<Record<Archetype, Body>> = {
  stalker: { health: 95, power: 105, speed: 7, poise: 60 },
  brute: { health: 102, power: 100, speed: 2, poise: 50 },
  // On the first leg, one Strike fells a small foe.
  swarm: { health: 18, power: 52, speed: 8, poise: 20 },
  bulwark: { health: 80, power: 90, speed: 3, poise: 60 },
  caster: { health: 92, power: 105, speed: 5, poise: 50 },
  trickster: { health: 90, power: 100, speed: 6, poise: 60 },
  summoner: { health: 90, power: 75, speed: 4, poise: 60 },
  leech: { health: 90, power: 95, speed: 5, poise: 60 },
};

/** An elite's leader gets a threat of its own, unless it has an unparryable blow already. */
export function withOnslaught(leader: Foe): Foe {
  const isArmed = Object.values(leader.moves).some(
    (move) => "rhythm" in move && move.rhythm === "unparryable",
  );
  if (isArmed) return leader;
  return {
    ...leader,
    moves: { ...leader.moves, onslaught: threat(24, 115) },
    onslaught: "onslaught",
  };
}

/** A foe makes its moves in the order written, over and over, for about 100% of its power a round. */
export function foe(archetype: Archetype, moves: Table<Move>, ...passive: TraitPart[]): Foe {
  return {
    ...BODIES[archetype],
    archetype,
    moves,
    phases: [{ from: 100, script: Object.keys(moves) }],
    ...(passive.length > 0 && { passive: trait(...passive) }),
  };
}
