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
export interface Scene {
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

function otherOf(view: View, scene: Scene): Fighter | undefined {
  return scene.other ?? enemiesOf(view, scene.self)[0];
}

const measures: Record<Measure, (view: View, of: Fighter, scene: Scene) => number> = {
  power: (view, of) => percent(statOf(view, of, "power"), factorOf(view, of, "damage")),
  health: (_, of) => of.health,
  maxHealth: (_, of) => of.maxHealth,
  missingHealth: (_, of) => of.maxHealth - of.health,
  healthPercent: (_, of) => Math.floor((100 * of.health) / of.maxHealth),
  shield: (_, of) => of.shield,
  damage: (_, __, scene) => scene.damage ?? 0,
  blow: (_, __, scene) => scene.blow ?? 0,
  overkill: (_, __, scene) => scene.overkill ?? 0,
  healed: (_, __, scene) => scene.healed ?? 0,
  spent: (_, __, scene) => scene.spent ?? 0,
  afflictions: ({ content }, of) =>
    Object.keys(of.statuses).filter((id) => entry(content.statuses, id).harmful).length,
  energy: (view) => fightOf(view).energy,
  flame: (view) => view.state.flame,
  round: (view) => fightOf(view).round,
  foes: (view) => livingFoes(view).length,
  streak: (view) => fightOf(view).streak,
};

function read(view: View, scene: Scene, quantity: Quantity): number {
  if ("notches" in quantity) return view.state.hero.notches[quantity.notches] ?? 0;
  const of = quantity.on ? otherOf(view, scene) : scene.self;
  if (!of) return 0;
  if ("stacks" in quantity) return of.statuses[quantity.stacks] ?? 0;
  return measures[quantity.of](view, of, scene);
}

/** A share of something is never rounded away to nothing, so a small trait works for a small hero. */
function shareOf(view: View, scene: Scene, share: Share, times: number): number {
  const whole = read(view, scene, share) * times;
  return percent(whole, share.percent) || (whole * share.percent > 0 ? 1 : 0);
}

export function amountOf(view: View, scene: Scene, amount: Amount): number {
  if (typeof amount === "number") return amount;
  if (!("each" in amount)) return shareOf(view, scene, amount, 1);
  const times = read(view, scene, amount.per);
  return typeof amount.each === "number"
    ? amount.each * times
    : shareOf(view, scene, amount.each, times);
}

export function holds(view: View, scene: Scene, condition: Condition): boolean {
  switch (condition.is) {
    case "grade":
      return scene.grade === condition.grade;
    case "stance":
      return fightOf(view).stance === condition.stance;
    case "skill":
      return !!scene.skill && entry(view.content.skills, scene.skill).tags.includes(condition.tag);
    case "broken":
      return [scene.self, scene.other].some((side) => side && isFoe(side) && side.broken);
    case "from":
      return scene.origin === condition.kind;
    case "status":
      return scene.status === condition.status;
    case "repeated":
    case "varied": {
      const { lastSkill } = fightOf(view);
      if (!scene.skill || !lastSkill) return false;
      return (scene.skill === lastSkill) === (condition.is === "repeated");
    }
    case "every":
      return fightOf(view).round % condition.rounds === 0;
    case "atLeast":
      return read(view, scene, condition) >= condition.value;
    case "below":
      return read(view, scene, condition) < condition.value;
  }
}

export function targetsOf(view: View, scene: Scene, whom: Whom): Fighter[] {
  const { self } = scene;
  const other = otherOf(view, scene);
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
