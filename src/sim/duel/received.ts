import { MOST_RECEIVED } from "../fixed.ts";
import type { Bout, Fought, Profile, Received } from "../types/index.ts";
import { compareBouts } from "./bout.ts";

/** The latest first. */
export function receivedIn({ received }: Profile): Received[] {
  return received
    .filter(({ removed }) => !removed)
    .toSorted((a, b) => b.order - a.order)
    .slice(0, MOST_RECEIVED);
}

/** `now` is the clock, by which devices agree on what came last. The order rises even if it is wrong. */
function withLatest(
  profile: Profile,
  fragment: string,
  now: number,
  change: Partial<Received>,
): Profile {
  const { received } = profile;
  const order = Math.max(now, ...received.map((it) => it.order + 1));
  const fought = foughtIn(profile, fragment);
  const others = received.filter((it) => it.fragment !== fragment);
  const next = {
    ...profile,
    received: [...others, { fragment, order, removed: false, fought, ...change }],
  };
  // One that has been pushed out counts as removed, or it would come back when another is.
  const kept = receivedIn(next);
  return { ...next, received: next.received.map((it) => ({ ...it, removed: !kept.includes(it) })) };
}

export function withReceived(profile: Profile, fragment: string, now: number): Profile {
  return withLatest(profile, fragment, now, {});
}

export function withRemoved(profile: Profile, fragment: string, now: number): Profile {
  return withLatest(profile, fragment, now, { removed: true });
}

export function foughtIn({ received }: Profile, fragment: string): Fought | null {
  return received.find((it) => it.fragment === fragment)?.fought ?? null;
}

/** Bouts that a duel counts as level are still told apart, so that every device keeps the same one. */
function better(a: Bout, b: Bout): Bout {
  const lead =
    compareBouts(a, b) ||
    Number(b.assisted) - Number(a.assisted) ||
    a.perfects - b.perfects ||
    a.rounds - b.rounds;
  return lead > 0 ? a : b;
}

/** What two devices know of one Warden. They may have counted the same tries, so those aren't added. */
export function bestOfBoth(a: Fought | null, b: Fought | null): Fought | null {
  return a && b ? { best: better(a.best, b.best), tries: Math.max(a.tries, b.tries) } : (a ?? b);
}

export function afterBout(before: Fought | null, bout: Bout): Fought {
  const best = before ? better(before.best, bout) : bout;
  return { best, tries: (before?.tries ?? 0) + 1 };
}

export function withBout(profile: Profile, fragment: string, bout: Bout, now: number): Profile {
  return withLatest(profile, fragment, now, {
    fought: afterBout(foughtIn(profile, fragment), bout),
  });
}
