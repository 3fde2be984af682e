import { actionsOf } from "./fight/act.ts";
import { livingFoes } from "./fight/fighter.ts";
import { parryChoices } from "./fight/parry.ts";
import { LANES, GEAR_SLOTS, TALENTS } from "./fixed.ts";
import { ownedItems } from "./growth/bag.ts";
import { atEase } from "./growth/build.ts";
import { keepChoices } from "./growth/lasting.ts";
import { cheapestFirst, whyPrecious } from "./growth/selling.ts";
import { swapChoices, trophiesOf } from "./growth/trophies.ts";
import { entry } from "./lookup.ts";
import { twinsOf } from "./road/trader.ts";
import { refusalOf } from "./step.ts";
import type { View } from "./turn.ts";
import type { Command, Content, Item, State } from "./types/index.ts";

const LEAVE: Command = { type: "leave" };

/** A command that gives up something precious is listed as it is sent once the player has agreed. */
function agreeing(view: View, lost: Item): { confirmed?: true } {
  return whyPrecious(view, lost) ? { confirmed: true } : {};
}

function saleOf(view: View, item: Item): Command {
  return { type: "sell", uids: [item.uid], ...agreeing(view, item) };
}

function trophyChoices(view: View): Command[] {
  return [...new Set(view.state.hero.trophies)].flatMap((warden) => trophiesOf(view, warden));
}

function phaseCommands(view: View): Command[] {
  const { content, state } = view;
  const { phase } = state;
  switch (phase.kind) {
    case "road":
      return LANES.map((lane) => ({ type: "lane", lane }));
    case "action":
      return [
        ...actionsOf(view).flatMap((skill) =>
          livingFoes(view).map(({ id }): Command => ({ type: "act", skill, target: id })),
        ),
        { type: "flee" },
      ];
    case "parry":
      return parryChoices(view);
    case "reward":
    case "told":
      return [LEAVE];
    case "fullBag":
      return [LEAVE, ...cheapestFirst(view, state.hero.bag).map((item) => saleOf(view, item))];
    case "boon":
      return [
        ...phase.offers.map((boon): Command => ({ type: "boon", boon })),
        LEAVE,
        { type: "reroll" },
      ];
    case "triumph":
      return [...trophyChoices(view), ...keepChoices(view), LEAVE];
    case "fork":
      return (entry(content.skills, phase.skill).forks ?? []).map((into) => ({
        type: "fork",
        into,
      }));
    case "crossroads":
      return phase.ways.map((_, way) => ({ type: "way", way }));
    case "ascend":
      return Object.keys(content.legacies).map((legacy) => ({ type: "ascend", legacy }));
    case "campfire":
      return [
        { type: "rest" },
        ...ownedItems(state).map(({ uid }): Command => ({ type: "temper", uid })),
        LEAVE,
        { type: "unlearn" },
      ];
    case "shrine":
      return [{ type: "pray" }, LEAVE];
    case "tale":
      return entry(content.tales, phase.tale).choices.map(({ id }) => ({
        type: "choose",
        choice: id,
      }));
    case "trader":
      return [
        LEAVE,
        ...phase.wares.flatMap((_, ware): Command[] => [
          { type: "buy", ware, pay: "gold" },
          { type: "buy", ware, pay: "gems" },
        ]),
        { type: "widenBag" },
        ...phase.sales.map(({ item }): Command => ({ type: "buyBack", uid: item.uid })),
        ...ownedItems(state).flatMap((item) =>
          twinsOf(view, item).map((twin): Command => ({
            type: "upgrade",
            uid: item.uid,
            spare: twin.uid,
            ...agreeing(view, twin),
          })),
        ),
      ];
    case "ending":
      return Object.keys(content.story.endings).map((ending) => ({ type: "end", ending }));
    case "fallen":
      return [{ type: "wake" }, { type: "secondWind" }];
    case "ended":
      return [];
  }
}

function gearCommands(view: View): Command[] {
  const { hero, phase } = view.state;
  return [
    ...TALENTS.map((talent): Command => ({ type: "train", talent })),
    ...hero.bag.flatMap((item): Command[] => [
      { type: "equip", uid: item.uid },
      // A full bag's own choices are these sales.
      ...(phase.kind === "fullBag" ? [] : [saleOf(view, item)]),
    ]),
    ...GEAR_SLOTS.map((slot): Command => ({ type: "unequip", slot })),
    { type: "trainAgain" },
    ...(phase.kind === "triumph" ? [] : trophyChoices(view)),
    ...swapChoices(view),
  ];
}

/** The choices that the phase itself offers, without gear and talents. The first always moves on. */
export function choicesOf(view: View): Command[] {
  return phaseCommands(view).filter((command) => !refusalOf(view, command));
}

/** Every command that a player could give now. Empty only once the run has ended. */
export function legal(content: Content, state: State): Command[] {
  const view = { content, state };
  const gear = atEase(view) ? gearCommands(view) : [];
  return [...choicesOf(view), ...gear.filter((command) => !refusalOf(view, command))];
}
