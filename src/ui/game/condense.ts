import type { GameEvent } from "../../sim/types/index.ts";

/** What an event has in common with those that can be told with it, or null if it is told alone. */
function groupOf(event: GameEvent): string | null {
  const { type } = event;
  if (type === "hurt") return [type, event.who, event.source.kind, event.source.id].join();
  if (type === "afflicted") return [type, event.who, event.status].join();
  if (type === "healed" || type === "shielded") return [type, event.who].join();
  return type === "gained" || type === "flame" ? type : null;
}

function addedUp<Event extends GameEvent>(first: Event, next: Event): Event {
  const sum = { ...first };
  for (const key of ["amount", "blocked", "stacks", "gold", "xp", "gems", "change"]) {
    if (key in first)
      Reflect.set(sum, key, Number(Reflect.get(first, key)) + Number(Reflect.get(next, key)));
  }
  return sum;
}

const DEEDS: readonly GameEvent["type"][] = ["acted", "moved", "graded", "finisher", "roundBegun"];

/** Adds up the like consequences of each deed, in the place of the first, so that a long chain takes a few lines. */
export function condensed<Entry extends { readonly event: GameEvent }>(
  entries: readonly Entry[],
): Entry[] {
  const told: Entry[] = [];
  const places = new Map<string, number>();
  for (const entry of entries) {
    if (DEEDS.includes(entry.event.type)) places.clear();
    const group = groupOf(entry.event);
    const place = (group === null ? undefined : places.get(group)) ?? told.length;
    const first = told[place];
    told[place] = first ? { ...first, event: addedUp(first.event, entry.event) } : entry;
    if (group !== null) places.set(group, place);
  }
  return told;
}
