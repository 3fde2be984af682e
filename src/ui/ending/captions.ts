import { passingOf } from "../../play/ending.ts";
import type { Recital } from "../../sim/story/queries.ts";
import type { Content } from "../../sim/types/index.ts";
import type { Text } from "../../text/text.ts";
import { speakerName } from "../game/speech/speaker.ts";

/** The words of one shot of the ending. */
export interface Caption {
  readonly shot: string;
  /** Who speaks, or who is passing in the credits. */
  readonly name: string;
  readonly words: string;
  readonly kind: "told" | "spoken" | "credit";
}

/** Milliseconds to take in a caption, and then to read each of its letters. */
const GLANCE = 1600;
const LETTER = 52;

export function readingTime({ kind, words }: Caption): number {
  return kind === "credit" ? 0 : GLANCE + words.length * LETTER;
}

export function captionsOf(text: Text, part: string, passages: readonly Recital[]): Caption[] {
  return passages.map(({ id, speaker, message }) => ({
    shot: `${part}.${id}`,
    name: speaker ? speakerName(text, speaker) : "",
    words: speaker ? text.say("fight-greeting", { words: text.say(message) }) : text.say(message),
    kind: speaker ? "spoken" : "told",
  }));
}

/** The walk home, past every Warden but the last. */
export function creditsOf(text: Text, { route }: Content): Caption[] {
  const credit = (shot: string | number, name: string, words: string): Caption => ({
    shot: `credits.${shot}`,
    name,
    words,
    kind: "credit",
  });
  return [
    credit("title", text.say("game-name"), text.say("finale.cast")),
    ...passingOf(route).map(({ warden }, index) =>
      credit(index, text.say(`foe-${warden}`), text.say(`farewell-${warden}`)),
    ),
    { ...credit("home", "", text.say("finale.home")), kind: "told" },
  ];
}
