import { core } from "../../content/core.ts";
import { numbering } from "../../content/duel/numbering.ts";
import { challengeIn } from "../../sim/duel/link.ts";
import { foughtIn, receivedIn } from "../../sim/duel/received.ts";
import type { Profile } from "../../sim/types/index.ts";
import type { Challenger } from "../../ui/duel/controller.ts";

/** The profile keeps links and not what they hold, so an update replaces any stand-in with the real thing. */
export function challengerOf(profile: Profile, fragment: string): Challenger | null {
  const opened = challengeIn(core, numbering, fragment);
  return opened && { ...opened, fragment, fought: foughtIn(profile, fragment) };
}

export function challengersIn(profile: Profile): Challenger[] {
  return receivedIn(profile).flatMap(({ fragment }) => challengerOf(profile, fragment) ?? []);
}
