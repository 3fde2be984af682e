import { buildFrom } from "../begin.ts";
import { hash } from "../dice.ts";
import { HERO } from "../fixed.ts";
import { heroStatsOf, wornItems } from "../growth/hero-stats.ts";
import type { Played } from "../records.ts";
import { isRivalKind } from "../rivals/carried.ts";
import { isKnownLikeness } from "../story/keeper.ts";
import type { Build, Content, Outcome, PastRun, Profile, State } from "../types/index.ts";
import { roadOf } from "./begin.ts";
import { highestWin, unlocksOf } from "./unlocks.ts";

export const MOST_PAST_RUNS = 50;

function killerIn({ fight }: State): PastRun["killer"] {
  const blow = fight?.log.findLast((line) => line.type === "hurt" && line.who === HERO);
  if (!fight || blow?.type !== "hurt") return null;
  const foe = fight.foes[blow.by - 1] ?? fight.foes[0];
  return foe ? { foe: foe.kind, source: blow.source } : null;
}

/** A run that has ended, without what only the profile knows of it. */
export function summaryOf(
  content: Content,
  state: State,
  outcome: Outcome,
): Omit<PastRun, "at" | "unlocked"> {
  const { chronicle, tally, row, dice } = state;
  const { build } = state.hero;
  const keeper = state.leg.warden === "keeper" && state.rivals?.keeper?.likeness;
  return {
    ...roadOf(content, state),
    // The same on any device that this run was carried to, and different for another try at its road.
    id: hash(JSON.stringify([state.seed, dice, tally, build])).toString(36),
    outcome,
    route: chronicle?.route.map(({ warden }) => warden) ?? [],
    ...(keeper && { keeper }),
    row,
    level: build.level,
    gear: wornItems(build).map(({ base }) => base),
    boons: [...build.kept, ...build.boons],
    skills: heroStatsOf(content, build).skills,
    keepsakes: build.carried,
    kills: tally.kills,
    perfects: tally.perfects,
    rounds: tally.rounds,
    hardest: chronicle?.hardest ?? null,
    killer: outcome === "lost" ? killerIn(state) : null,
  };
}

/** The unlocks that have opened since they were last noted. */
function newUnlocks(content: Content, profile: Profile): string[] {
  return unlocksOf(content, profile).flatMap(({ id, open }) =>
    open && !profile.unlocks.includes(id) ? id : [],
  );
}

function withUnlocks(profile: Profile, ids: readonly string[]): Profile {
  return ids.length > 0 ? { ...profile, unlocks: [...profile.unlocks, ...ids] } : profile;
}

/** Notes what was open before a Pilgrimage's first step, so that its end tells only of what came after. */
export function withSettingOut(content: Content, profile: Profile): Profile {
  return withUnlocks(profile, newUnlocks(content, profile));
}

/** Writes a Pilgrimage into the history at its last step. `now` is in milliseconds since 1970. */
export function withRunEnded(
  content: Content,
  profile: Profile,
  { events, state }: Played,
  now: number,
): Profile {
  const ended = events.find((event) => event.type === "ended");
  if (!ended || !state.chronicle) return profile;
  const summary = summaryOf(content, state, ended.outcome);
  const { walker, night, outcome } = summary;
  const won = Math.max(highestWin(profile, walker), outcome === "won" ? night : 0);
  const marked = {
    ...profile,
    nightsWon: { ...profile.nightsWon, ...(won > 0 && { [walker]: won }) },
  };
  const unlocked = newUnlocks(content, marked);
  const at = Math.max(now, ...profile.pastRuns.map((run) => run.at + 1));
  const others = profile.pastRuns.filter(({ id }) => id !== summary.id);
  const pastRuns = [...others, { ...summary, at, unlocked }].slice(-MOST_PAST_RUNS);
  return { ...withUnlocks(marked, unlocked), pastRuns };
}

/** Newest first. Whatever a newer version wrote and this one doesn't know is left out. */
export function pastRuns(content: Content, profile: Profile): PastRun[] {
  const known = (table: object, ids: readonly string[]): string[] =>
    ids.filter((id) => Object.hasOwn(table, id));
  const ifKnown = <Blow extends { foe: string }>(blow: Blow | null): Blow | null =>
    blow && (Object.hasOwn(content.foes, blow.foe) || isRivalKind(blow.foe)) ? blow : null;
  return profile.pastRuns
    .filter(({ walker, night }) => content.walkers[walker] && content.pilgrimage.nights[night - 1])
    .map(({ keeper, ...run }) => ({
      ...run,
      ...(keeper && isKnownLikeness(content, keeper) && { keeper }),
      pools: known(content.pools, run.pools),
      route: known(content.pilgrimage.wardens, run.route),
      gear: known(content.bases, run.gear),
      boons: known(content.boons, run.boons),
      skills: known(content.skills, run.skills),
      keepsakes: known(content.keepsakes, run.keepsakes),
      hardest: ifKnown(run.hardest),
      killer: ifKnown(run.killer),
      unlocked: known(content.pilgrimage.unlocks, run.unlocked),
    }))
    .toReversed();
}

/** Enough of a past hero's build to draw it and to list its powers. Its items' numbers were not kept. */
export function buildOfRun(content: Content, run: PastRun): Build {
  const { walker, gear, level, boons, keepsakes } = run;
  const bare = buildFrom(content, { walker, kit: { gear, supplies: {} } });
  return { ...bare, level, boons, keepsakes, carried: keepsakes };
}
