import type { Answer, Bout } from "../../sim/types/index.ts";
import { wardenName } from "../../text/describe/foes.ts";
import type { Text, Values } from "../../text/text.ts";

export function valuesOf({ won, rounds, left }: Bout): Values {
  return { outcome: won ? "won" : "lost", rounds, left };
}

/** "Won in 12 rounds, with 40% health left", or how near a loss came. */
export function boutLine(text: Text, bout: Bout): string {
  const line = text.say("duel-bout", valuesOf(bout));
  return bout.assisted ? text.say("duel-bout.assisted", { line }) : line;
}

/** What became of the Warden that a link answers, as told `toReceiver` on screen or `bySender` in a message. */
export function answerLine(text: Text, voice: "toReceiver" | "bySender", answer: Answer): string {
  const { to, bout, tries } = answer;
  return text.say(`duel-answer.${voice}`, { ...valuesOf(bout), tries, name: wardenName(text, to) });
}
