import type { Text } from "../text/text.ts";
import { placeName } from "./place-name.ts";
import type { JourneyCard } from "./saves.ts";

/** What a sentence about a journey may name. */
export function factsOf(text: Text, card: JourneyCard): Record<string, string | number> {
  return {
    place: placeName(text, card),
    level: card.build.level,
    leg: card.leg,
    km: card.distance / 1000,
    slot: card.slot,
    time: timeOf(text, card.savedAt),
  };
}

export function timeOf(text: Text, time: number): string {
  const language = text.language.value;
  const regional = navigator.languages.find(
    (tag) => tag.startsWith(`${language}-`) && /^\w\w-\w\w$/.test(tag),
  );
  return new Date(time).toLocaleString(regional ?? language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}
