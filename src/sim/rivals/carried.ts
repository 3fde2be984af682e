import { RIVAL_KINDS } from "../fixed.ts";
import { entry, remembered } from "../lookup.ts";
import type { View } from "../turn.ts";
import type { Content, Foe, Rival, RivalKind, State } from "../types/index.ts";
import { foeFrom } from "./foe.ts";

export function isRivalKind(kind: string): kind is RivalKind {
  return RIVAL_KINDS.some((known) => known === kind);
}

/** The hero who stands as this kind of foe in this run, if any does. */
export function rivalOf({ rivals }: Pick<State, "rivals">, kind: string): Rival | undefined {
  return isRivalKind(kind) ? rivals?.[kind] : undefined;
}

const made = new WeakMap<Content, WeakMap<Rival, Foe>>();

/** A kind of foe, whether the content holds it or the run does. */
export function foeOf({ content, state }: View, kind: string): Foe {
  const rival = content.foes[kind] ? undefined : rivalOf(state, kind);
  if (!rival) return entry(content.foes, kind);
  const known = remembered(made, content, () => new WeakMap());
  return remembered(known, rival, () => foeFrom(content, rival));
}
