import { findItem } from "../growth/bag.ts";
import { offerBoons, takeBoon } from "../growth/boons.ts";
import { rebuild } from "../growth/build.ts";
import { standardPay } from "../growth/pay.ts";
import { improve, tempered } from "../growth/raise.ts";
import { grant } from "../growth/reward.ts";
import { roomPlan } from "../growth/selling.ts";
import { entry } from "../lookup.ts";
import { modeOf } from "../modes/table.ts";
import { percent } from "../numbers.ts";
import { hardshipOf } from "../pilgrimage/nights.ts";
import { type Handler, Turn, type View } from "../turn.ts";
import type { CommandOf, Phase } from "../types/index.ts";
import { walkOn } from "./walk-on.ts";

// The stops that take one choice, after which the hero walks on.

const PASSABLE: readonly Phase["kind"][] = [
  "reward",
  "told",
  "campfire",
  "shrine",
  "trader",
  "triumph",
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

/** The percent of full health that a rest gives back. */
export function restHeal({ content, state }: View): number {
  return hardshipOf(content, state.mode).campfireHeal ?? content.tunables.road.campfireHeal;
}

export const rest: Handler<CommandOf<"rest">> = {
  refuse: ({ state }) => (state.phase.kind === "campfire" ? null : "notNow"),
  apply(turn) {
    turn.emit({ type: "rested" });
    grant(turn, { health: restHeal(turn) });
    walkOn(turn);
  },
};

export const temper: Handler<CommandOf<"temper">> = {
  refuse(view, { uid }) {
    if (view.state.phase.kind !== "campfire") return "notNow";
    const item = findItem(view.state, uid);
    if (!item) return "noSuchThing";
    return tempered(view, item) ? null : "atMost";
  },
  apply(turn, { uid }) {
    const item = findItem(turn.state, uid);
    improve(turn, item && tempered(turn, item));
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
    const { phase } = turn.state;
    if (phase.kind !== "boon") return;
    takeBoon(turn, command.boon, phase.from);
    walkOn(turn);
  },
};

/** In gold. It rises with each one bought on the leg. */
export function rerollPrice(view: View): number {
  const { rerollPrice: share } = view.content.tunables.boons;
  return standardPay(view, "gold", share * (view.state.hero.rerolls + 1));
}

export const reroll: Handler<CommandOf<"reroll">> = {
  refuse(view) {
    const { phase, hero } = view.state;
    if (phase.kind !== "boon" || !modeOf(view.state).hasPurse) return "notNow";
    if (rerollPrice(view) > hero.gold) return "noGold";
    return offerBoons(new Turn(view), phase.from, phase.offers).length > 0 ? null : "noneLeft";
  },
  apply(turn) {
    const { state } = turn;
    if (state.phase.kind !== "boon") return;
    const { from, offers } = state.phase;
    state.hero.gold -= rerollPrice(turn);
    state.hero.rerolls++;
    state.phase = { kind: "boon", from, offers: offerBoons(turn, from, offers) };
    turn.emit({ type: "rerolled" });
  },
};

export const fork: Handler<CommandOf<"fork">> = {
  refuse({ content, state: { phase } }, { into }) {
    if (phase.kind !== "fork") return "notNow";
    return entry(content.skills, phase.skill).forks?.includes(into) ? null : "noSuchThing";
  },
  apply(turn, { into }) {
    const { phase, hero } = turn.state;
    if (phase.kind !== "fork") return;
    rebuild(turn, { forks: { ...hero.build.forks, [phase.skill]: into } });
    turn.emit({ type: "forked", skill: phase.skill, into });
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
