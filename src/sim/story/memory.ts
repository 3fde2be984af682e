import type { Start } from "../begin.ts";
import { modeOf } from "../modes/table.ts";
import type { Played } from "../records.ts";
import { Turn, type View } from "../turn.ts";
import type { Content, LastFight, Memory, Profile, State } from "../types/index.ts";
import { dealAgain } from "./deal.ts";
import { flagOf, raiseFlags } from "./flags.ts";
import { keeperOf, watchesAfter } from "./keeper.ts";

// A run carries its own copy of the flags. It takes them from the profile, and gives back what it raises.

/** Wardens beaten are read from the bestiary, which is older than the story. */
export function flagsOf(content: Content, { story, bestiary }: Profile): string[] {
  const beaten = content.route.filter(({ warden }) => bestiary[warden]?.kills);
  return [...new Set([...story.flags, ...beaten.map(({ warden }) => flagOf("beaten", warden))])];
}

/** What a player's own story adds to a new Pilgrimage. */
export function storySoFar(content: Content, profile: Profile): Partial<Start> {
  const likeness = keeperOf(content, profile);
  return {
    flags: flagsOf(content, profile),
    ...(likeness && { rivals: { keeper: { likeness } } }),
  };
}

/** The run once it knows what has happened in others. It is no step, so opening a save is not playing it. */
export function recalled(view: View, profile: Profile): State {
  const { content, state } = view;
  const flags = flagsOf(content, profile).filter((flag) => !state.flags.includes(flag));
  if (flags.length === 0 || !modeOf(state).hasStory) return state;
  const turn = new Turn(view);
  raiseFlags(turn, flags);
  dealAgain(turn, (tale) => flags.includes(flagOf("told", tale)));
  return turn.state;
}

function lastFightsAfter({ lastFights }: Memory, { events, state }: Played): readonly LastFight[] {
  const end = events.findLast(({ type }) => type === "won" || type === "fell");
  const warden = state.fight?.kind === "warden" && state.fight.foes[0]?.kind;
  if (!end || !warden) return lastFights;
  const order = 1 + Math.max(0, ...lastFights.map((fight) => fight.order));
  return [
    ...lastFights.filter((fight) => fight.warden !== warden),
    { warden, outcome: end.type === "won" ? "won" : "lost", order },
  ];
}

/** What the story remembers after a step, or the same object if nothing in it changed. */
export function memoryAfter(content: Content, profile: Profile, played: Played): Memory {
  const memory = profile.story;
  const { before, state } = played;
  // A run's flags only ever grow at their end.
  const raised = state.flags.slice(before.flags.length);
  const lastFights = lastFightsAfter(memory, played);
  const watches = watchesAfter(content, profile, played);
  const isSame =
    raised.length === 0 && lastFights === memory.lastFights && watches === memory.watches;
  if (isSame) return memory;
  return { ...memory, flags: [...new Set([...memory.flags, ...raised])], lastFights, watches };
}
