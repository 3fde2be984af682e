import { HERO } from "../fixed.ts";
import { modeOf } from "../modes/table.ts";
import type { View } from "../turn.ts";
import type { GameEvent, Line, LineMoment, Profile } from "../types/index.ts";
import { isMet, standpointOf } from "./flags.ts";

// Speech decides nothing, so it is no part of a step. A screen asks for it as each event is played.

export interface Speech {
  /** What to pass to `withHeard` once it has been shown. */
  readonly line: string;
  readonly speaker: string;
  /** The speaker's id as a fighter, or null for a traveller. */
  readonly who: number | null;
  readonly message: string;
  /** The message of the hero's answer, if there is one. */
  readonly answer: string | null;
}

/** Whose turn it is to speak. */
interface Prompt extends Pick<Speech, "speaker" | "who">, Pick<Line, "at" | "phase" | "visit"> {}

function promptOf({ content, state }: View, event: GameEvent): Prompt | undefined {
  const warden = state.fight?.kind === "warden" ? state.fight.foes[0] : undefined;
  const wardenAt = (at: LineMoment): Prompt | undefined =>
    warden && { at, speaker: warden.kind, who: warden.id, phase: warden.phase };
  const heroAt = (at: LineMoment): Prompt | undefined =>
    modeOf(state).hasStory ? { at, speaker: state.hero.build.walker, who: HERO } : undefined;
  switch (event.type) {
    case "fightBegun":
      return wardenAt("meeting");
    case "phased":
      return event.who === warden?.id ? wardenAt("turning") : undefined;
    case "won":
      return wardenAt("falling");
    case "fell":
      return wardenAt("winning");
    case "rested":
      return heroAt("resting");
    case "legBegun":
      return heroAt("setting-out");
    case "roundBegun": {
      // The first round is the Warden's to speak in.
      const visit = state.leg.rules.find((rule) => rule in content.story.visits);
      const speaker = visit && content.story.visits[visit]?.traveller;
      return speaker && event.round === 2
        ? { at: "returning", speaker, who: null, visit }
        : undefined;
    }
    default:
      return undefined;
  }
}

/** What is said at an event, given the state just after it. An unheard line comes before any other. */
export function speechAt(view: View, { story }: Profile, event: GameEvent): Speech | null {
  const prompt = !modeOf(view.state).simplified && promptOf(view, event);
  if (!prompt) return null;
  const { at, speaker, who } = prompt;
  const last = story.lastFights.find(({ warden }) => warden === speaker)?.outcome;
  const heardAt = ({ id }: Line): number => story.heard[id] ?? 0;
  const fits = (line: Line): boolean =>
    line.speaker === speaker &&
    line.at === at &&
    line.visit === prompt.visit &&
    (line.phase ?? prompt.phase) === prompt.phase &&
    (line.after ?? last) === last &&
    isMet(standpointOf(view), line.needs);
  const [line] = view.content.story.lines.filter(fits).toSorted((a, b) => heardAt(a) - heardAt(b));
  // A Warden always has something to say. A Walker with nothing new keeps quiet.
  if (!line || (who === HERO && heardAt(line) > 0)) return null;
  const message = `line-${line.id}`;
  return {
    line: line.id,
    speaker,
    who,
    message,
    answer: line.answered ? `${message}-answer` : null,
  };
}

export function withHeard(profile: Profile, line: string): Profile {
  const { heard } = profile.story;
  const order = 1 + Math.max(0, ...Object.values(heard));
  return { ...profile, story: { ...profile.story, heard: { ...heard, [line]: order } } };
}
