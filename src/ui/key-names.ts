import { signal } from "@preact/signals-core";
import type { Text } from "../text/text.ts";

type LayoutMap = ReadonlyMap<string, string>;

/** What is printed on each key, in the browsers that tell. */
const layout = signal<LayoutMap>(new Map());
const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<LayoutMap> } };
keyboard?.getLayoutMap?.().then(
  (map) => (layout.value = map),
  // A page inside a frame is refused, and keeps the names of the positions.
  () => {},
);

export function keyName(text: Text, code: string): string {
  if (code === "Space") return text.say("key-space");
  // A French keyboard prints its digits above other signs, and players know those keys by the digit.
  const printed = code.startsWith("Digit") ? undefined : layout.value.get(code);
  return printed?.toUpperCase() ?? code.replace(/^(Key|Digit)/, "");
}
