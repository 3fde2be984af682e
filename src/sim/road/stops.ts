import { KEPT_BOONS } from "../fixed.ts";
import { findItem } from "../growth/bag.ts";
import { evolutionsWokenBy } from "../growth/boons.ts";
import { rebuild } from "../growth/build.ts";
import { improve, raised } from "../growth/raise.ts";
import { grant } from "../growth/reward.ts";
import { roomPlan } from "../growth/selling.ts";
import { percent } from "../numbers.ts";
import type { Handler, View } from "../turn.ts";
import type { CommandOf, Phase } from "../types/index.ts";
import { walkOn } from "./walk-on.ts";

// The stops that take one choice, after which the hero walks on.

const PASSABLE: readonly Phase["kind"][] = [
  "reward",
  "told",
  "campfire",
  "shrine",
  "trader",
  "keep",
  "boon",
];

export const leave: Handler<CommandOf<"leave">> = {
  refuse(view) {
    const { kind } = view.state.phase;
    if (kind === "fullBag") return roomPlan(view).short > 0 ? "bagFull" : null;
    return PASSABLE.includes(kind) ? null : "notNow";
  },
  apply: walkOn,
};

export const rest: Handler<CommandOf<"rest">> = {
  refuse: ({ state }) => (state.phase.kind === "campfire" ? null : "notNow"),
  apply(turn) {
    turn.emit({ type: "rested" });
    grant(turn, { health: turn.content.tunables.road.campfireHeal });
    walkOn(turn);
  },
};

export const temper: Handler<CommandOf<"temper">> = {
  refuse(view, { uid }) {
    if (view.state.phase.kind !== "campfire") return "notNow";
    const item = findItem(view.state, uid);
    if (!item) return "noSuchThing";
    return raised(view, item) ? null : "atMost";
  },
  apply(turn, { uid }) {
    improve(turn, findItem(turn.state, uid));
    walkOn(turn);
  },
};

/** In health. */
function shrinePrice({ content, state }: View): number {
  return percent(state.hero.maxHealth, content.tunables.road.shrinePrice);
}

export const pray: Handler<CommandOf<"pray">> = {
  refuse(view) {
    if (view.state.phase.kind !== "shrine") return "notNow";
    return shrinePrice(view) >= view.state.hero.health ? "noHealth" : null;
  },
  apply(turn) {
    grant(turn, { health: -turn.content.tunables.road.shrinePrice, boons: 1 }, "shrine");
    walkOn(turn);
  },
};

export const boon: Handler<CommandOf<"boon">> = {
  refuse({ state: { phase } }, command) {
    if (phase.kind !== "boon") return "notNow";
    return phase.offers.includes(command.boon) ? null : "noSuchThing";
  },
  apply(turn, command) {
    const woken = evolutionsWokenBy(turn, command.boon);
    rebuild(turn, { boons: [...turn.state.hero.build.boons, command.boon] });
    turn.emit({ type: "boonTaken", boon: command.boon });
    for (const id of woken) turn.emit({ type: "evolved", boon: id });
    walkOn(turn);
  },
};

/** The next free slot while there is one, and after that any of them. */
export function keepSlots({ state }: View): number[] {
  const { kept } = state.hero.build;
  return kept.length < KEPT_BOONS ? [kept.length] : [...kept.keys()];
}

export const keep: Handler<CommandOf<"keep">> = {
  refuse(view, command) {
    if (view.state.phase.kind !== "keep") return "notNow";
    const held = view.state.hero.build.boons.includes(command.boon);
    return held && keepSlots(view).includes(command.slot) ? null : "noSuchThing";
  },
  apply(turn, command) {
    const kept = turn.state.hero.build.kept.toSpliced(command.slot, 1, command.boon);
    rebuild(turn, { kept, boons: [] });
    turn.emit({ type: "boonKept", boon: command.boon });
    walkOn(turn);
  },
};

export const ascend: Handler<CommandOf<"ascend">> = {
  refuse({ content, state }, { legacy }) {
    if (state.phase.kind !== "ascend") return "notNow";
    return Object.hasOwn(content.legacies, legacy) ? null : "noSuchThing";
  },
  apply(turn, { legacy }) {
    rebuild(turn, { legacies: [...turn.state.hero.build.legacies, legacy] });
    turn.emit({ type: "ascended" });
    walkOn(turn);
  },
};
