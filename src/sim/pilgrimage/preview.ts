import { preview } from "../rehearsal.ts";
import type { View } from "../turn.ts";

/**
 * The hero at the head of the leg that a way leads to: its land, rules and bend, and the strength of
 * its Warden. The rows ahead and any offer there are for the dice, and must not be shown.
 */
export function previewWay(view: View, way: number): View {
  return { content: view.content, state: preview(view, { type: "way", way }).after };
}
