import type { Start } from "../begin.ts";
import { modeOf } from "../modes/table.ts";
import type { Played } from "../records.ts";
import type { Handler, View } from "../turn.ts";
import type { CommandOf, Content, LastFight, Memory, Profile } from "../types/index.ts";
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

export const recall: Handler<CommandOf<"recall">> = {
  refuse: ({ state }) => (modeOf(state).hasStory && state.phase.kind !== "ended" ? null : "notNow"),
  apply(turn, { flags }) {
    raiseFlags(turn, flags);
    dealAgain(turn, (tale) => flags.includes(flagOf("told", tale)));
  },
};

/** The command that tells a run what has happened in others, or null if it knows it all. */
export function recallOf(view: View, profile: Profile): CommandOf<"recall"> | null {
  const flags = flagsOf(view.content, profile).filter((flag) => !view.state.flags.includes(flag));
  const command = { type: "recall", flags } as const;
  return flags.length > 0 && !recall.refuse(view, command) ? command : null;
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
  const raised =
    state.flags === before.flags ? [] : state.flags.filter((flag) => !memory.flags.includes(flag));
  const lastFights = lastFightsAfter(memory, played);
  const watches = watchesAfter(content, profile, played);
  const isSame =
    raised.length === 0 && lastFights === memory.lastFights && watches === memory.watches;
  return isSame ? memory : { ...memory, flags: [...memory.flags, ...raised], lastFights, watches };
}
