import type { Text } from "../../../text/text.ts";

/** `speaker` is the id of a traveller, a Walker or a Warden. */
export function speakerName(text: Text, speaker: string): string {
  const named = [`traveller-${speaker}`, `walker-${speaker}`].find((id) => text.has(id));
  return text.say(named ?? `foe-${speaker}`);
}
