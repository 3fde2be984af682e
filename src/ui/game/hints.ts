import {
  bendOf,
  FINISHER_BLOWS,
  type Intent,
  intentOf,
  livingFoes,
  modeOf,
  refusalOf,
  SAFE_FLAME,
  unspentTalents,
  type View,
} from "../../sim/queries.ts";
import type { Stakes } from "../../sim/types/index.ts";
import { meterOf } from "./fight/meter-words.ts";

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
  const canUse = (skill: string): boolean =>
    !refusalOf(view, { type: "act", skill, target: foes[0]?.id ?? 0 });
  const mostBlows = Math.max(
    ...intents.map(({ rhythm }) => (rhythm && !rhythm.unparryable ? rhythm.blows.length : 0)),
  );
  return {
    intent: true,
    threat: intents.some(({ rhythm, resolve }) => rhythm?.unparryable && resolve > 0),
    unparryable: intents.some(({ rhythm, resolve }) => rhythm?.unparryable && resolve === 0),
    again: !!fight?.actions,
    beam: comes("beam"),
    potion: hero.health * 3 < hero.maxHealth && Object.keys(hero.supplies).some(canUse),
    charge: intents.some(({ move }) => move.intent === "charge"),
    feint: comes("feint"),
    held: comes("held"),
    rhythm: !assists.noTiming && mostBlows > 1,
    target: foes.length > 1,
    energy: !meterOf(view),
    stagger: foes.some((foe) => foe.stagger > 0),
    fury: !!fight?.fury,
    finisher: mostBlows >= FINISHER_BLOWS,
  };
}

function roadHints(view: View): Record<string, boolean> {
  const { row, flame, leg, hero, ahead } = view.state;
  const [next] = ahead;
  const offers = (stake: keyof Stakes): boolean =>
    !!next?.some((encounter) => "pack" in encounter && encounter.stakes?.[stake]);
  return {
    lane: true,
    terms: offers("terms"),
    bend: !!leg.bend,
    bounty: offers("bounty"),
    dark: flame === 0,
    talents: modeOf(view.state).hasTalents && unspentTalents(hero.build) > 0,
    flame: row > 0,
    reach: row > 1 && !bendOf(view).reach,
    elite: !!next?.some(({ kind }) => kind === "elite"),
    warden: flame < SAFE_FLAME && row >= leg.rows - 3 && row < leg.rows,
    prize: row > 2 && offers("prize"),
    build: leg.number > 1,
  };
}

/** The line that teaches the Walker's meter, which even a mode with no other hints gives. */
export function meterHints(view: View): string[] {
  const { phase, hero } = view.state;
  return phase.kind === "action" && meterOf(view) ? [`walker-${hero.build.walker}`] : [];
}

/** The hints that would help at this decision, the most pressing first. */
export function hintsFor(view: View): string[] {
  const { kind } = view.state.phase;
  const needed = kind === "action" ? fightHints(view) : kind === "road" ? roadHints(view) : {};
  return Object.keys(needed).filter((hint) => needed[hint]);
}
