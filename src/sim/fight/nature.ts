import { type Bound, heroStatsOf } from "../growth/hero-stats.ts";
import { addStats } from "../growth/items.ts";
import { entry, remembered } from "../lookup.ts";
import { foeOf } from "../rivals/carried.ts";
import type { View } from "../turn.ts";
import type {
  Content,
  Element,
  FoeInFight,
  Moment,
  Rewrite,
  SkillTag,
  Source,
  Stats,
  Trait,
  Trigger,
} from "../types/index.ts";

// Every hit reads its fighters' traits several times over, so they are added up and sorted once.

export interface Armed {
  readonly trigger: Trigger;
  readonly source: Source;
  readonly element: Element | null;
  /** Tells it from its owner's other triggers. */
  readonly key: string;
}

/** Some traits taken together: their stats added up, and their triggers by moment, in firing order. */
export interface Nature {
  readonly stats: Stats;
  readonly triggers: ReadonlyMap<Moment, readonly Armed[]>;
  readonly rewrites: readonly Rewrite[];
}

function natureFrom(traits: readonly Bound[], stats: Stats): Nature {
  const triggers = new Map<Moment, Armed[]>();
  for (const { source, trait } of traits) {
    for (const trigger of trait.triggers ?? []) {
      const armed = remembered(triggers, trigger.on, () => []);
      const twins = armed.filter((other) => other.source.id === source.id).length;
      const key = `${source.kind}/${source.id}/${trigger.on}/${twins}`;
      armed.push({ trigger, source, element: trait.element ?? null, key });
    }
  }
  return { stats, triggers, rewrites: traits.flatMap(({ trait }) => trait.rewrites ?? []) };
}

function ruleTraits(content: Content, ids: readonly string[], side: "hero" | "foes"): Bound[] {
  return ids.flatMap((id) => {
    const trait = entry(content.rules, id)[side];
    return trait ? { source: { kind: "rule", id }, trait } : [];
  });
}

function statsOf(traits: readonly Bound[], base: Stats = {}): Stats {
  const stats = { ...base };
  for (const { trait } of traits) addStats(stats, trait.stats);
  return stats;
}

/** By the leg's rules, then by the hero's stats or the kind of foe, then by an elite's mark. */
const natures = new WeakMap<object, WeakMap<object, Map<string | null, Nature>>>();

function knownOf({ state }: View, owner: object): Map<string | null, Nature> {
  const onLeg = remembered(natures, state.leg.rules, () => new WeakMap());
  return remembered(onLeg, owner, () => new Map());
}

/** The build's traits, then the leg's rules. */
export function heroNature(view: View): Nature {
  const { content, state } = view;
  const hero = heroStatsOf(content, state.hero.build);
  return remembered(knownOf(view, hero), null, () => {
    const rules = ruleTraits(content, state.leg.rules, "hero");
    return natureFrom([...hero.traits, ...rules], statsOf(rules, hero.stats));
  });
}

/** Its passive or its boons, its mark, then the leg's rules. */
export function foeNature(view: View, { kind, mark }: FoeInFight): Nature {
  const { content, state } = view;
  const foe = foeOf(view, kind);
  return remembered(knownOf(view, foe), mark, () => {
    const source = { kind: "foe", id: kind } as const;
    const traits = [
      ...(foe.passive ? [{ source, trait: foe.passive }] : []),
      ...Object.entries(foe.boons ?? {}).map(([id, trait]): Bound => ({
        source: { kind: "boon", id },
        trait,
      })),
      ...ruleTraits(content, mark ? [mark, ...state.leg.rules] : state.leg.rules, "foes"),
    ];
    return natureFrom(traits, statsOf(traits));
  });
}

const ofTraits = new WeakMap<object, Nature>();

/** That of a trait which comes and goes within a fight. */
export function passingNature({ content }: View, kind: "status" | "companion", id: string): Nature {
  const trait = entry<Trait>(kind === "status" ? content.statuses : content.companions, id);
  return remembered(ofTraits, trait, () =>
    natureFrom([{ source: { kind, id }, trait }], trait.stats ?? {}),
  );
}

/** The hero's rewrites of one rule. Most heroes have none. */
export function rewritesOf<Rule extends Rewrite["rule"]>(
  view: View,
  rule: Rule,
): readonly (Rewrite & { rule: Rule })[] {
  const { rewrites } = heroNature(view);
  return rewrites.filter((rewrite): rewrite is Rewrite & { rule: Rule } => rewrite.rule === rule);
}

export function isRewritten(view: View, rule: Rewrite["rule"]): boolean {
  return heroNature(view).rewrites.some((rewrite) => rewrite.rule === rule);
}

/** Whether the hero may take no action with these tags. */
export function isBarred(view: View, tags: readonly SkillTag[]): boolean {
  return rewritesOf(view, "barred").some(({ tag }) => tags.includes(tag));
}
