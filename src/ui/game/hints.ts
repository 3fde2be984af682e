import {
  type Intent,
  intentOf,
  livingFoes,
  SAFE_FLAME,
  unspentTalents,
  type View,
} from "../../sim/queries.ts";

function fightHints(view: View): Record<string, boolean> {
  const { hero, fight, assists } = view.state;
  const foes = livingFoes(view);
  const intents = foes
    .flatMap((foe): Intent | [] => intentOf(view, foe) ?? [])
    .filter((intent) => !intent.postponed);
  const comes = (style: string): boolean =>
    !assists.noTiming &&
    intents.some(
      ({ rhythm }) => !rhythm?.unparryable && rhythm?.blows.some((blow) => blow.style === style),
    );
  return {
    intent: true,
    unparryable: intents.some(({ rhythm }) => rhythm?.unparryable),
    potion: hero.health * 3 < hero.maxHealth && Object.keys(hero.supplies).length > 0,
    charge: intents.some(({ move }) => move.intent === "charge"),
    feint: comes("feint"),
    held: comes("held"),
    rhythm: !assists.noTiming && intents.some(({ rhythm }) => (rhythm?.blows.length ?? 0) > 1),
    target: foes.length > 1,
    energy: true,
    stagger: foes.some((foe) => foe.stagger > 0),
    fury: !!fight?.fury,
  };
}

function roadHints({ state: { row, flame, leg, hero, ahead } }: View): Record<string, boolean> {
  const [next] = ahead;
  return {
    lane: true,
    dark: flame === 0,
    talents: unspentTalents(hero.build) > 0,
    flame: row > 0,
    reach: row > 1,
    elite: !!next?.some(({ kind }) => kind === "elite"),
    warden: flame < SAFE_FLAME && row >= leg.rows - 3 && row < leg.rows,
  };
}

/** The hints that would help at this decision, the most pressing first. */
export function hintsFor(view: View): string[] {
  const { kind } = view.state.phase;
  const needed = kind === "action" ? fightHints(view) : kind === "road" ? roadHints(view) : {};
  return Object.keys(needed).filter((hint) => needed[hint]);
}
