import type { Challenge } from "../../sim/types/index.ts";
import { wardenName } from "../../text/describe/foes.ts";
import type { Text } from "../../text/text.ts";
import { answerLine, valuesOf } from "../duel/wording.ts";

export function messageLines(text: Text, { manner, toBeat, answer }: Challenge): string[] {
  const warden = {
    name: wardenName(text, manner.name),
    greeting: text.say(`greeting-${manner.greeting}`),
  };
  return [
    answer && answerLine(text, "bySender", answer),
    answer && text.say("duel-message.rivalry", { ...answer.rivalry }),
    text.say(answer ? "duel-message.reply" : "duel-message", warden),
    toBeat && text.say("duel-message.mark", valuesOf(toBeat)),
    answer ? null : text.say("duel-message.about"),
  ].filter((line) => line !== null);
}
