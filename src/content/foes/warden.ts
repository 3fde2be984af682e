import type { Foe, FoePhase, Move, Operation, Table, Trait } from "../../sim/types/index.ts";

/** `script` is move ids parted by spaces. Two joined by a slash are one pick at random. */
export function phase(from: number, script: string, ...onEnter: Operation[]): FoePhase {
  const lines = script.split(" ").map((line) => (line.includes("/") ? line.split("/") : line));
  return { from, script: lines, onEnter };
}

export function warden(passive: Trait, moves: Table<Move>, ...phases: Foe["phases"]): Foe {
  return {
    archetype: "warden",
    health: 100,
    power: 100,
    speed: 4,
    poise: 100,
    passive,
    moves,
    phases,
  };
}
