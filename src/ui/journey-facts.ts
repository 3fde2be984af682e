import type { Place, RunCard } from "../save/types.ts";
import type { Text } from "../text/text.ts";
import { placeName } from "./place-name.ts";

/** What a sentence about a journey may name. */
export function factsOf(text: Text, card: RunCard): Record<string, string | number> {
  return {
    place: placeName(text, card),
    level: card.build.level,
    leg: card.leg,
    km: card.distance / 1000,
    slot: card.place,
    time: timeOf(text, card.savedAt),
  };
}

/** A slot by its number, or a mode's own place by the mode's name. */
export function savedIn(text: Text, place: Place): string {
  return typeof place === "number"
    ? text.say("saves-slot", { slot: place })
    : text.say(`saves-mode-${place}`);
}

/** Says which run would make way for another. */
export function sayReplaces(text: Text, over: RunCard): string {
  const id = typeof over.place === "number" ? "saves-replaces" : "saves-replaces-run";
  return text.say(id, factsOf(text, over));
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
