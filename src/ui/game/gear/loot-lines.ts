import type { Beat } from "../../../play/cue.ts";
import type { Phase } from "../../../sim/types/index.ts";
import type { PlayPart } from "../play-part.ts";
import { namesOf } from "./room-line.ts";

/** These stops show what was found themselves. */
const SHOW_FINDS: readonly Phase["kind"][] = ["reward", "triumph", "told", "trader"];

/** Says in a passing line what went into the bag with no stop to show it, what a full bag sold, and what was put on at a trader's. */
export function tellOfLoot({ shell, game }: PlayPart, { event, state }: Beat): void {
  const { notices, text } = shell;
  if (event.type === "sold" && event.toMakeRoom) {
    const values = { items: namesOf(text, event.items), gold: event.gold };
    notices.toast({ text: "gear-full.sold", values });
  }
  if (event.type === "equipped" && state.phase.kind === "trader")
    notices.toast({ text: "gear-donned", values: { item: namesOf(text, [event.item]) } });
  if (event.type !== "dropped" || !game.mode.hasBag) return;
  const { phase, hero } = game.state.peek();
  const stowed = hero.bag.filter(({ uid }) => state.spoils.drops.includes(uid));
  if (stowed.length > 0 && !SHOW_FINDS.includes(phase.kind))
    notices.toast({ text: "gear-stowed", values: { items: namesOf(text, stowed) } });
}
