import { MOST_ACTIONS, MOST_DAMAGE } from "../fixed.ts";
import { changeFlame } from "../growth/reward.ts";
import { withCount } from "../lookup.ts";
import { clamp, percent } from "../numbers.ts";
import { foeOf } from "../rivals/carried.ts";
import { fightOf, type Turn } from "../turn.ts";
import type { Fighter, FoeInFight, Moment, Operation, Source } from "../types/index.ts";
import { aim, type HitOccasion } from "./aim.ts";
import { hasHadItsGo, multiplied, readyTriggers } from "./bonuses.ts";
import { companionIn, order } from "./companions.ts";
import { factorOf, isAlive, isFoe } from "./fighter.ts";
import { loseCharge, summon } from "./muster.ts";
import { isRewritten, rewritesOf } from "./nature.ts";
import { amountOf, type Occasion, targetsOf } from "./occasion.ts";
import { afflict, changeEnergy, cleanse, heal, shield, spendShield, wound } from "./vitals.ts";

// Triggers run operations, and some operations (a hit, a kill, a break, a new phase) set off more triggers.

/** No trigger sets itself off, so every chain ends. These keep the hero's short enough to watch. */
const DEEPEST_CHAIN = 4;
const MOST_CHAINED = 80;

function mayFire(turn: Turn, { self }: Occasion, key: string): boolean {
  const { running } = turn;
  if (running.includes(key)) return false;
  if (running.length === 0 || isFoe(self)) return true;
  return running.length < DEEPEST_CHAIN && turn.chained++ < MOST_CHAINED;
}

export function fire(turn: Turn, moment: Moment, occasion: Occasion): void {
  const ready = readyTriggers(turn, moment, occasion);
  if (ready.length === 0) return;
  const fight = fightOf(turn);
  const echoes = isFoe(occasion.self) ? [] : rewritesOf(turn, "echo");
  const times = 1 << echoes.filter((echo) => echo.moment === moment).length;
  for (const armed of ready) {
    // An earlier trigger may have brought this moment about again, as a kill that causes a kill does.
    if (hasHadItsGo(turn, occasion, armed)) continue;
    const { trigger, source, element } = armed;
    const key = `${occasion.self.id}/${armed.key}`;
    for (let time = 0; time < times; time++) {
      if (!isAlive(occasion.self) && moment !== "death") return;
      if (!mayFire(turn, occasion, key)) break;
      if (time === 0 && trigger.once === "round") fight.spentInRound = [...fight.spentInRound, key];
      if (time === 0 && trigger.once === "fight") fight.spentInFight = [...fight.spentInFight, key];
      turn.emit({ type: "fired", who: occasion.self.id, source, element });
      turn.running.push(key);
      operate(turn, trigger.do, occasion, source);
      turn.running.pop();
    }
  }
}

function notch(turn: Turn, on: string, by: number): void {
  const { hero } = turn.state;
  const before = hero.notches[on] ?? 0;
  const change = clamp(before + by, 0, MOST_DAMAGE) - before;
  hero.notches = withCount(hero.notches, on, before + change);
  if (change !== 0) turn.emit({ type: "notched", on, change });
}

/** Damage that is no hit. Whatever the hero or an affliction does to a foe is multiplied as the hero's. */
function harm(
  turn: Turn,
  { self }: Occasion,
  target: Fighter,
  amount: number,
  source: Source,
): void {
  const { hero } = turn.state;
  if (isFoe(target) && (self === hero || source.kind === "status")) {
    const occasion = { self: hero, other: target, origin: source.kind };
    amount = multiplied(turn, occasion, amount);
    if (source.kind === "boon" && isRewritten(turn, "boonsHit"))
      return void land(turn, occasion, amount, source);
  }
  const { overkill } = wound(turn, target, self, amount, source);
  aftermath(turn, target, overkill);
}

type Aimed = Extract<Operation, { to: unknown }>;

function bite(
  turn: Turn,
  other: Fighter,
  { companion, percent: share }: Aimed & { do: "bite" },
): void {
  if (!companionIn(turn, companion)?.health) return;
  turn.emit({ type: "bit", companion, target: other.id });
  strike(turn, { self: turn.state.hero, other }, share, { kind: "companion", id: companion });
}

function operateOn(
  turn: Turn,
  target: Fighter,
  operation: Aimed,
  amount: number,
  occasion: Occasion,
  source: Source,
): void {
  const { self } = occasion;
  if (operation.do === "cleanse") return cleanse(turn, target, operation.status);
  if (operation.do === "hit")
    return strike(turn, { self, other: target }, operation.percent, source);
  if (operation.do === "bite") return bite(turn, target, operation);
  if (operation.do === "status") {
    const { status } = operation;
    const stacks = afflict(turn, target, status, amount);
    if (stacks > 0 && target !== self) fire(turn, "afflict", { self, other: target, status });
  } else if (amount <= 0) return;
  else if (operation.do === "shield") shield(turn, target, amount);
  else if (operation.do === "stagger") stagger(turn, target, amount);
  else if (operation.do === "damage") harm(turn, occasion, target, amount, source);
  else {
    const healed = heal(turn, target, amount, source);
    if (healed > 0) fire(turn, "heal", { self: target, healed });
  }
}

export function operate(
  turn: Turn,
  operations: readonly Operation[],
  occasion: Occasion,
  source: Source,
): void {
  const fight = fightOf(turn);
  for (const operation of operations) {
    const amount = "amount" in operation ? amountOf(turn, occasion, operation.amount) : 0;
    if ("to" in operation) {
      // A companion whose quarry has fallen goes for the next.
      const movesOn = operation.do === "bite" && !occasion.other?.health;
      const from = movesOn ? { self: occasion.self } : occasion;
      for (const target of targetsOf(turn, from, operation.to)) {
        if (isAlive(target)) operateOn(turn, target, operation, amount, occasion, source);
      }
    } else if ("companion" in operation) order(turn, operation, amount);
    else if (operation.do === "spendShield") spendShield(turn, occasion.self);
    else if (operation.do === "summon") summon(turn, operation.foe);
    else if (operation.do === "energy") changeEnergy(turn, amount);
    else if (operation.do === "flame") changeFlame(turn, amount);
    else if (operation.do === "notch") notch(turn, operation.on, amount);
    else if (operation.do === "clear") notch(turn, operation.on, -MOST_DAMAGE);
    else if (operation.do === "again")
      fight.actionsOwed = Math.min(MOST_ACTIONS - 1, fight.actionsOwed + 1);
  }
}

/** Lands an aimed hit, for either side, and returns the health that it took. */
export function land(turn: Turn, occasion: HitOccasion, blow: number, source: Source): number {
  const { self, other, skill, grade } = occasion;
  const { damage, overkill, covered } = wound(turn, other, self, blow, source, grade);
  aftermath(turn, other, overkill);
  fire(turn, "hit", { self, other, skill, grade, damage, blow, origin: source.kind });
  if (covered > 0) fire(turn, "cover", { self: other, other: self, damage: covered, blow });
  // A killing blow draws no thorns, and nor does a trigger's, which the player never chose to make.
  if (isAlive(other) && turn.running.length === 0)
    fire(turn, "struck", { self: other, other: self, skill, grade, damage, blow });
  return damage;
}

/** Aims, lets the `aim` triggers spend what they need, and lands. */
export function strike(turn: Turn, given: HitOccasion, share: number, source: Source): void {
  const occasion = { ...given, origin: source.kind };
  const blow = aim(turn, occasion, share);
  fire(turn, "aim", occasion);
  if (turn.running.length === 0) fire(turn, "deal", occasion);
  if (isAlive(occasion.other) && isAlive(occasion.self)) land(turn, occasion, blow, source);
}

function falter(turn: Turn, foe: FoeInFight): void {
  const { move } = foe;
  if (move === null || foe.health > foe.faltersAt) return;
  foe.move = null;
  foe.faltersAt = 0;
  turn.log({ type: "faltered", who: foe.id, move });
}

/** What follows any loss of a foe's health: its death, a move given up, or its next phase. */
function aftermath(turn: Turn, who: Fighter, overkill = 0): void {
  if (!isFoe(who)) return;
  const { hero, tally } = turn.state;
  if (!isAlive(who)) {
    who.move = null;
    if (!who.summoned) tally.kills++;
    turn.log({ type: "slain", who: who.id });
    fire(turn, "death", { self: who, other: hero });
    fire(turn, "kill", { self: hero, other: who, overkill });
    return;
  }
  falter(turn, who);
  const next = foeOf(turn, who.kind).phases[who.phase + 1];
  if (!next || who.health * 100 > who.maxHealth * next.from) return;
  // The move already shown still comes; the new script starts with the round after.
  who.phase++;
  who.cursor = 0;
  turn.log({ type: "phased", who: who.id, phase: who.phase });
  operate(turn, next.onEnter ?? [], { self: who }, { kind: "foe", id: who.kind });
  if (isAlive(who)) aftermath(turn, who);
}

export function stagger(turn: Turn, foe: Fighter, offered: number): void {
  if (!isFoe(foe) || !isAlive(foe) || foe.broken) return;
  const { hero } = turn.state;
  const amount = percent(offered, factorOf(turn, hero, "stagger"));
  foe.stagger = Math.min(foe.poise, foe.stagger + amount);
  turn.emit({ type: "staggered", who: foe.id, amount });
  if (foe.stagger < foe.poise) return;

  foe.stagger = 0;
  foe.poise = percent(foe.poise, 100 + turn.content.tunables.combat.poiseGrowth);
  foe.broken = true;
  fightOf(turn).breaks++;
  foe.postponed = true;
  loseCharge(turn, foe);
  turn.log({ type: "broken", who: foe.id });
  fire(turn, "break", { self: hero, other: foe });
  fire(turn, "break", { self: foe, other: hero });
}
