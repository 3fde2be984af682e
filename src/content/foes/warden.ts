import type { Foe, FoePhase, Move, Operation, Table, Trait } from "../../sim/types/index.ts";

/** `script` is move ids parted by spaces. Two joined by a slash are one pick at random. */
export function phase(from: number, script: string, ...onEnter: Operation[]): FoePhase {
  const lines = script.split(" ").map((line) => (line.includes("/") ? line.split("/") : line));
  return { from, script: lines, onEnter };
}

type Body = Pick<Foe, "health" | "power"> & Partial<Pick<Foe, "poise">>;

/** A body's health sets how long the fight lasts, and its power how often it is won. */
export function warden(
  body: Body,
  passive: Trait,
  moves: Table<Move>,
  ...phases: Foe["phases"]
): Foe {
  return { archetype: "warden", speed: 4, poise: 100, ...body, passive, moves, phases };
}
