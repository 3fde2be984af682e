import type { View } from "../../../sim/queries.ts";
import type { Item } from "../../../sim/types/index.ts";
import { confirm } from "../../parts/confirm.ts";
import type { PlayPart } from "../play-part.ts";
import { isBetter } from "./comparison.ts";
import { namesOf } from "./room-line.ts";

const LEAVE = { type: "leave" } as const;

/** This row's finds that are not being worn. */
export function unwornFinds({ state: { hero, spoils } }: View): Item[] {
  return hero.bag.filter(({ uid }) => spoils.drops.includes(uid));
}

/** Walks on. With no bag that leaves the finds behind, so it asks first if one is an upgrade. */
export async function leaveFinds(part: PlayPart): Promise<void> {
  const { view, game, shell } = part;
  if (part.bars(LEAVE)) return;
  const better = game.mode.hasBag ? [] : unwornFinds(view).filter((item) => isBetter(view, item));
  const values = { items: namesOf(shell.text, better), count: better.length };
  const question = {
    heading: part.say("find-leave.ask"),
    text: part.say("find-leave.better", values),
    yes: part.say("find-leave"),
  };
  if (better.length === 0 || (await confirm(part, question))) part.send(LEAVE);
}
