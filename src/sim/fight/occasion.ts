import { entry } from "../lookup.ts";
import { percent } from "../numbers.ts";
import { fightOf, type View } from "../turn.ts";
import type {
  Amount,
  Condition,
  Fighter,
  Grade,
  Measure,
  Quantity,
  Share,
  Source,
  Whom,
} from "../types/index.ts";
import { enemiesOf, factorOf, isAlive, isFoe, livingFoes, statOf } from "./fighter.ts";

/** What a trigger can see of the moment, from its owner's side. */
export interface Occasion {
  readonly self: Fighter;
  readonly other?: Fighter | undefined;
  readonly skill?: string | undefined;
  readonly grade?: Grade | undefined;
  readonly damage?: number;
  readonly blow?: number;
  readonly overkill?: number;
  readonly healed?: number;
  readonly spent?: number;
  readonly status?: string;
  readonly origin?: Source["kind"];
}

function otherOf(view: View, occasion: Occasion): Fighter | undefined {
  return occasion.other ?? enemiesOf(view, occasion.self)[0];
}

const measures: Record<Measure, (view: View, of: Fighter, occasion: Occasion) => number> = {
  power: (view, of) => percent(statOf(view, of, "power"), factorOf(view, of, "damage")),
  health: (_, of) => of.health,
  maxHealth: (_, of) => of.maxHealth,
  missingHealth: (_, of) => of.maxHealth - of.health,
  healthPercent: (_, of) => Math.floor((100 * of.health) / of.maxHealth),
  shield: (_, of) => of.shield,
  shieldPercent: (_, of) => Math.floor((100 * of.shield) / of.maxHealth),
  damage: (_, __, occasion) => occasion.damage ?? 0,
  blow: (_, __, occasion) => occasion.blow ?? 0,
  overkill: (_, __, occasion) => occasion.overkill ?? 0,
  healed: (_, __, occasion) => occasion.healed ?? 0,
  spent: (_, __, occasion) => occasion.spent ?? 0,
  afflictions: ({ content }, of) =>
    Object.keys(of.statuses).filter((id) => entry(content.statuses, id).harmful).length,
  energy: (view) => fightOf(view).energy,
  flame: (view) => view.state.flame,
  round: (view) => fightOf(view).round,
  foes: (view) => livingFoes(view).length,
  streak: (view) => fightOf(view).streak,
};

export function read(view: View, occasion: Occasion, quantity: Quantity): number {
  if ("notches" in quantity) return view.state.hero.notches[quantity.notches] ?? 0;
  const of = quantity.on ? otherOf(view, occasion) : occasion.self;
  if (!of) return 0;
  if ("stacks" in quantity) return of.statuses[quantity.stacks] ?? 0;
  return measures[quantity.of](view, of, occasion);
}

/** A share of something is never rounded away to nothing, so a small trait works for a small hero. */
function shareOf(view: View, occasion: Occasion, share: Share, times: number): number {
  const whole = read(view, occasion, share) * times;
  return percent(whole, share.percent) || (whole * share.percent > 0 ? 1 : 0);
}

export function amountOf(view: View, occasion: Occasion, amount: Amount): number {
  if (typeof amount === "number") return amount;
  if (!("each" in amount)) return shareOf(view, occasion, amount, 1);
  const times = read(view, occasion, amount.per);
  return typeof amount.each === "number"
    ? amount.each * times
    : shareOf(view, occasion, amount.each, times);
}

export function holds(view: View, occasion: Occasion, condition: Condition): boolean {
  switch (condition.is) {
    case "grade":
      return occasion.grade === condition.grade;
    case "stance":
      return fightOf(view).stance === condition.stance;
    case "skill":
      return (
        !!occasion.skill && entry(view.content.skills, occasion.skill).tags.includes(condition.tag)
      );
    case "action":
      return occasion.skill === condition.skill;
    case "broken":
      return [occasion.self, occasion.other].some((side) => side && isFoe(side) && side.broken);
    case "from":
      return occasion.origin === condition.kind;
    case "status":
      return occasion.status === condition.status;
    case "repeated":
    case "varied": {
      const { lastSkill } = fightOf(view);
      if (!occasion.skill || !lastSkill) return false;
      return (occasion.skill === lastSkill) === (condition.is === "repeated");
    }
    case "every":
      return fightOf(view).round % condition.rounds === 0;
    case "atLeast":
      return read(view, occasion, condition) >= condition.value;
    case "below":
      return read(view, occasion, condition) < condition.value;
  }
}

export function targetsOf(view: View, occasion: Occasion, whom: Whom): Fighter[] {
  const { self } = occasion;
  const other = otherOf(view, occasion);
  switch (whom) {
    case "self":
      return [self].filter(isAlive);
    case "other":
      return other ? [other].filter(isAlive) : [];
    case "enemies":
      return enemiesOf(view, self).filter(isAlive);
    case "rest":
      return enemiesOf(view, self).filter((enemy) => enemy !== other);
    case "allies":
      return isFoe(self) ? livingFoes(view).filter((foe) => foe !== self) : [];
  }
}
