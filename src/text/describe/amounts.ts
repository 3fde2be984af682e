import {
  entry,
  faceValue,
  hitValue,
  neverFades,
  stacksByRound,
  withBonus,
} from "../../sim/queries.ts";
import type { Fighter, Quantity, Share, Status } from "../../sim/types/index.ts";
import { type Bearer, holderOf, type Voice } from "./phrasing.ts";

function fighterOf({ foe, state }: Bearer): Fighter {
  return foe ?? state.hero;
}

export function measureOf(quantity: Quantity): string {
  return "stacks" in quantity ? "stacks" : "notches" in quantity ? "notches" : quantity.of;
}

/** What any message about a quantity may need: who holds it, and which status it counts. */
export function about({ text, side }: Voice, quantity: Quantity): { who: string; status: string } {
  const status = "stacks" in quantity ? text.say(`status-${quantity.stacks}`) : "";
  return { who: holderOf(quantity, side), status };
}

/** "30% power", for a share that can't be worked out. Some languages must say what it is for. */
export function portion(voice: Voice, share: Share, purpose: string): string {
  const values = { ...about(voice, share), percent: share.percent, purpose };
  return voice.text.say(`portion-${measureOf(share)}`, values);
}

/** The share in points if there is a bearer to work it out from, and otherwise as it is. */
export function inPoints({ bearer }: Voice, share: Share, purpose: string): number | Share {
  const points = bearer && faceValue(bearer, fighterOf(bearer), share);
  if (points === null || !bearer) return share;
  if (purpose !== "heal" && purpose !== "shield") return points;
  return withBonus(bearer, fighterOf(bearer), purpose === "heal" ? "healing" : purpose, points);
}

/** Whoever's trait adds it, stagger has the hero's bonus. */
export function staggerOf({ bearer }: Voice, amount: number): number {
  return bearer ? withBonus(bearer, bearer.state.hero, "stagger", amount) : amount;
}

/** "29 damage", or "120% power". */
export function force(voice: Voice, percent: number): string {
  const { text, bearer } = voice;
  if (!bearer) return portion(voice, { of: "power", percent }, "hit");
  return text.say("points-damage", { amount: hitValue(bearer, fighterOf(bearer), percent) });
}

/** What each stack does, for a status whose stacks are points of damage or of healing. */
function tickOf({ triggers = [] }: Status): { on: string; does: string; each: number } | null {
  for (const { on, do: operations } of triggers) {
    for (const operation of operations) {
      const amount = "amount" in operation && operation.amount;
      if (typeof amount === "object" && "each" in amount && typeof amount.each === "number")
        return { on, does: operation.do, each: amount.each };
    }
  }
  return null;
}

/** What so many stacks will come to, such as "9 damage in all". Empty if they are no such count. */
function outcome({ text, bearer, lasting }: Voice, id: string, stacks: number): string {
  const tick = bearer && tickOf(entry(bearer.content.statuses, id));
  if (!bearer || !tick) return "";
  const lasts = lasting.includes(id) || neverFades(bearer, id);
  const span = tick.on === "struck" ? "hit" : lasts ? "round" : "all";
  const rounds = span === "all" ? stacksByRound(bearer, id, stacks) : [stacks];
  const amount = rounds.reduce((total, left) => total + left * tick.each, 0);
  return text.say("say-outcome", { span, points: text.say(`points-${tick.does}`, { amount }) });
}

/** A status with its stacks: "Stun", "Chill ×2", "Burn ×6 (10 damage in all)" or "Burn (30% power)". */
export function dose(voice: Voice, id: string, amount: number | string, counted = false): string {
  const { text } = voice;
  const status = text.say(`status-${id}`);
  if (typeof amount === "string") return text.say("say-dose.portion", { status, amount });
  const comes = outcome(voice, id, amount);
  if (comes) return text.say("say-dose.outcome", { status, amount, outcome: comes });
  return amount === 1 && !counted ? status : text.say("say-dose", { status, amount });
}
