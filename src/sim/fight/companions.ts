import { entry } from "../lookup.ts";
import { percent } from "../numbers.ts";
import { fightOf, type Turn, type View } from "../turn.ts";
import type { CompanionInFight, Fighter, Operation } from "../types/index.ts";

// Beasts that fight beside the hero. No foe aims at one: it is hurt only by the blows that it covers.

const NONE: readonly CompanionInFight[] = [];

export function companionsOf({ state }: Pick<View, "state">): readonly CompanionInFight[] {
  return state.fight?.companions ?? NONE;
}

export function companionIn(view: Pick<View, "state">, kind: string): CompanionInFight | undefined {
  return companionsOf(view).find((companion) => companion.kind === kind);
}

function change(turn: Turn, kind: string, to: Partial<CompanionInFight>): void {
  fightOf(turn).companions = companionsOf(turn).map((companion) =>
    companion.kind === kind ? { ...companion, ...to } : companion,
  );
}

function call(turn: Turn, kind: string): void {
  const share = entry(turn.content.companions, kind).health;
  const health = Math.max(1, percent(turn.state.hero.maxHealth, share));
  const companion = { kind, health, maxHealth: health, covers: false };
  fightOf(turn).companions = [...companionsOf(turn), companion];
  turn.log({ type: "joined", companion: kind });
}

function tend(turn: Turn, { kind, health, maxHealth }: CompanionInFight, offered: number): void {
  const amount = Math.min(offered, maxHealth - health);
  if (amount <= 0) return;
  change(turn, kind, { health: health + amount });
  turn.log({ type: "tended", companion: kind, amount });
}

type Order = Exclude<Extract<Operation, { companion: string }>, { do: "bite" }>;

/** An order that the companion is in no state to follow does nothing. */
export function order(turn: Turn, operation: Order, amount: number): void {
  const companion = companionIn(turn, operation.companion);
  if (!companion) {
    if (operation.do === "call") call(turn, operation.companion);
  } else if (operation.do === (companion.health > 0 ? "tend" : "rouse")) {
    tend(turn, companion, amount);
  } else if (operation.do === "cover" && companion.health > 0 && !companion.covers) {
    change(turn, companion.kind, { covers: true });
    turn.log({ type: "covering", companion: companion.kind });
  }
}

/** Gives a covering companion as much of the damage as it can bear, and returns that much. */
export function takeBlow(turn: Turn, by: Fighter, damage: number): number {
  const companion = companionsOf(turn).find(({ covers }) => covers);
  if (!companion || damage === 0) return 0;
  const amount = Math.min(damage, companion.health);
  const down = amount === companion.health;
  change(turn, companion.kind, { health: companion.health - amount, covers: !down });
  turn.log({ type: "covered", companion: companion.kind, by: by.id, amount, down });
  return amount;
}

export function standDown(turn: Turn): void {
  for (const { kind } of companionsOf(turn)) change(turn, kind, { covers: false });
}
